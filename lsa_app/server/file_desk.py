"""Makes the file at a click on a download button, and keeps it while the browser fetches it.

Streamlit's own bookkeeping for such files has three faults, so this takes its place. It names a
button anew in each run, so a click just after typing gets the previous run's file, or none. It
deletes a file after any two runs of any visitors, before a slow browser has asked for it. And if
nobody runs anything, it serves the file for ever.
"""

import threading
import time
from collections.abc import Callable
from typing import NamedTuple

from streamlit.runtime.media_file_storage import MediaFileKind
from streamlit.runtime.scriptrunner import get_script_run_ctx

from lsa_app.server.privacy import private_errors
from lsa_app.server.streamlit_internals import Server

KEPT_FOR = 60  # seconds in which a browser must begin to fetch its file; it may then take any time
# Seconds. After a tap, the browser sends what was typed a moment later than the tap itself.
_TYPING_LAGS_BY = 0.2
_LOOK_EVERY = 0.05  # seconds, while a click waits for a run to end


class _Offer(NamedTuple):
    make: Callable[[], bytes | str]
    mimetype: str
    file_name: str | None


class _Kept(NamedTuple):
    file_id: str  # the same for equal files, whoever asked for them
    session_id: str
    since: float


class FileDesk:
    """Safe on any thread but the event loop's."""

    def __init__(self, server: Server) -> None:
        self._server = server
        self._offers: dict[str, dict[str, _Offer]] = {}  # by session, then by button
        self._kept: list[_Kept] = []
        self._lock = threading.Lock()

    def offer(
        self,
        make: Callable[[], bytes | str],
        mimetype: str | None,
        _place_on_page: str,
        file_name: str | None = None,
        *,
        element_id: str,
    ) -> str:
        """Returns the ticket that a click will bring, which is the same in every run. Nobody else
        can guess it, as it holds the session's id."""
        context = get_script_run_ctx()
        assert context is not None, "buttons are drawn only in a run"
        offer = _Offer(make, mimetype or "application/octet-stream", file_name)
        with self._lock:
            self._offers.setdefault(context.session_id, {})[element_id] = offer
        return f"{context.session_id}/{element_id}"

    def withdraw_offers(self, session_id: str) -> None:
        with self._lock:
            self._offers.pop(session_id, None)

    def make(self, ticket: str) -> str:
        """Returns the file's address. An error here appears beneath the button."""
        session_id, _slash, button = ticket.partition("/")
        # What was typed before the click starts a run, which will renew the offer.
        time.sleep(_TYPING_LAGS_BY)
        while self._server.is_running(session_id):
            time.sleep(_LOOK_EVERY)
        with self._lock:
            offer = self._offers.get(session_id, {}).get(button)
        if offer is None:
            raise LookupError("The download button is no longer on the page.")
        with private_errors():
            content = offer.make()
            data = content.encode() if isinstance(content, str) else content
        storage, kind = self._server.file_storage, MediaFileKind.DOWNLOADABLE
        with self._lock:
            file_id = storage.load_and_get_id(data, offer.mimetype, kind, offer.file_name)
            self._kept.append(_Kept(file_id, session_id, time.monotonic()))
            return str(storage.get_url(file_id))

    def discard_files(self, absent: set[str]) -> bool:
        """Those of these sessions, and all that are old. Returns whether there were any."""
        oldest = time.monotonic() - KEPT_FOR
        with self._lock:
            before = {file.file_id for file in self._kept}
            self._kept = [f for f in self._kept if f.since > oldest and f.session_id not in absent]
            unwanted = before - {file.file_id for file in self._kept}
            for file_id in unwanted:
                self._server.file_storage.delete_file(file_id)
        return bool(unwanted)
