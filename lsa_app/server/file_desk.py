"""Makes the file at a click on a download button, and keeps it while the browser fetches it.

This takes the place of Streamlit's own bookkeeping for such files, which
- names a button anew in each run, so a click just after typing gets the previous file, or none;
- deletes a file after any two runs of any visitors, before a slow browser has asked for it;
- serves the file for ever if nobody runs anything;
- would keep a copy of Plotly's script for each report.
"""

import secrets
import threading
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from streamlit.runtime.media_file_storage import MediaFileKind
from streamlit.runtime.scriptrunner import get_script_run_ctx

from lsa_app.server.privacy import private_errors
from lsa_app.server.streamlit_internals import Server

KEPT_FOR = 60  # seconds in which a browser must begin to fetch its file; it may then take any time
# Seconds. After a tap, the browser sends what was typed a moment later than the tap itself.
_TYPING_LAGS_BY = 0.2
_LOOK_EVERY = 0.05  # seconds, while a click waits for a run to end
_ID_BYTES = 16  # of a file's address, which nobody else must guess

Content = bytes | str | Sequence[bytes]  # a file in parts can share the large ones with others


class _Offer(NamedTuple):
    make: Callable[[], Content]
    mimetype: str
    file_name: str | None


class _File(NamedTuple):
    """Stands in for Streamlit's MemoryFile, and is joined only while it is being sent."""

    parts: Sequence[bytes]
    mimetype: str
    filename: str | None
    kind: MediaFileKind = MediaFileKind.DOWNLOADABLE

    @property
    def content(self) -> bytes:
        return b"".join(self.parts)


class _Kept(NamedTuple):
    file_id: str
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
        make: Callable[[], Content],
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
            try:
                parts = _in_parts(offer.make())
            except MemoryError:  # Streamlit's error names no cause, so the page has to
                self._server.rerun(session_id)
                raise
        file_id = secrets.token_hex(_ID_BYTES)
        with self._lock:
            self._kept.append(_Kept(file_id, session_id, time.monotonic()))
            return self._server.publish(file_id, _File(parts, offer.mimetype, offer.file_name))

    def discard_files(self, absent: set[str]) -> bool:
        """Those of these sessions, and all that are old. Returns whether there were any."""
        oldest = time.monotonic() - KEPT_FOR
        with self._lock:
            unwanted = [f for f in self._kept if f.since <= oldest or f.session_id in absent]
            for file in unwanted:
                self._kept.remove(file)
                self._server.withdraw(file.file_id)
        return bool(unwanted)


def _in_parts(content: Content) -> Sequence[bytes]:
    if isinstance(content, str):
        return [content.encode()]
    return [content] if isinstance(content, bytes) else content
