"""Keeps the visitor's work in her browser, and takes it back when the server has lost it.

Every run hands static/keeper.js the present state. A tab that meets a new visit, after a reload or
a restart, first offers what it kept, and stores nothing until the server has answered. A server
that is short of memory does not answer, and the tab asks again.
"""

import secrets
from typing import Any

import streamlit as st

from lsa_app.i18n.language import speak
from lsa_app.state.browser_copy import BrowserCopy
from lsa_app.state.visitor import Visitor
from lsa_app.state.work import Work
from lsa_app.ui.components import mount
from lsa_core import InputError
from lsa_core.support.messages import _

_KEEPER = "keeper"  # in the session state


class Keeper:
    def __init__(self) -> None:
        self._visit = secrets.token_hex(8)
        self._copy = BrowserCopy()
        self._sent: set[str] = set()
        self._sending: set[str] = set()
        self._offer: dict[str, Any] | None = None
        self._answered = ""  # the last offer's token
        self._instead: Work | None = None  # shown in place of work that could not be restored
        self._times_forgotten = 0

    def take_offer(self, guest: Visitor) -> None:
        """A run that is interrupted, or finds no memory, leaves the offer for the next one."""
        if not (offer := self._offer):
            return
        copy = BrowserCopy(str(offer.get("key")))
        try:
            copy.restore(guest, offer.get("state", ""), offer.get("parts", {}))
        except InputError as error:
            guest.problem, self._instead = error.message, guest.work
        except MemoryError:
            return
        else:
            self._copy, self._sent = copy, set(offer.get("parts", ()))
            speak(guest.language)
        self._offer, self._answered = None, str(offer.get("token"))

    def keep(self, guest: Visitor) -> None:
        data: dict[str, Any] = {
            "visit": self._visit,
            "answered": self._answered,
            "timesForgotten": self._times_forgotten,
            "postponed": self._offer is not None,
            "matters": guest.work.is_own or bool(guest.shelf),
            "words": {
                "restoring": _("Restoring your work…"),
                "waiting": _(
                    "The server has too little free memory to restore your work. It is safe in "
                    "this tab, which keeps trying. To start something else, open another tab."
                ),
                "failed": _(
                    "This browser cannot keep your work, so a reload would lose it. "
                    "Download a project file from Export."
                ),
                "close": _("Close"),
            },
        }
        # A copy that was refused stays in the browser until there is new work to keep.
        if guest.work is not self._instead and not self._offer:
            state, names = self._copy.state_of(guest)
            try:
                parts = {name: self._copy.part(name) for name in names if name not in self._sent}
            except (InputError, MemoryError):  # too large to open again, or to pack just now
                data["failed"] = True
            else:
                data |= {"key": self._copy.key, "state": state, "names": names, "parts": parts}
        mount(
            "keeper", "work", data, offer=self._receive, missing=self._send_again, reconnected=None
        )
        self._sending = set(data.get("names", self._sent))

    def confirm(self) -> None:
        """Call at the end of a run. Streamlit may drop the parts of one that was cut short."""
        self._sent = self._sending

    def forget(self) -> None:
        """A new key makes anything that the browser still holds unreadable."""
        self._copy, self._sent, self._instead = BrowserCopy(), set(), None
        self._offer = None
        self._times_forgotten += 1

    def _receive(self, offer: dict[str, Any]) -> None:
        self._offer = offer

    def _send_again(self, missing: dict[str, Any]) -> None:
        if isinstance(names := missing.get("names"), list):
            self._sent -= set(map(str, names))


def keeper() -> Keeper:
    if _KEEPER not in st.session_state:
        st.session_state[_KEEPER] = Keeper()
    return st.session_state[_KEEPER]
