"""Forget visitors who have left, and give their memory back.

Streamlit drops an expired session only when another one ends, and its main loop goes on referring
to the last one that it served, so a visitor's text could stay for ever.
"""

import gc
import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from streamlit.runtime.scriptrunner import get_script_run_ctx

from lsa_app.server.file_desk import FileDesk
from lsa_app.server.plotly_route import plotly_path, send_plotly
from lsa_app.server.streamlit_internals import Server, running_runtime, skip_check_for_a_console
from lsa_core.support import dictionaries
from lsa_core.support.free_memory import free_bytes
from lsa_core.support.memory import release_memory, share_one_heap
from lsa_core.support.memory_guard import restore_reserve
from lsa_core.support.once import once
from lsa_core.support.threads import keep_blas_single_threaded

_EVERY = 3  # seconds
_MOST_BUSY_ROUNDS = 5  # after these, garbage is collected although the server is not quiet
_DICTIONARIES_KEPT_FOR = 10  # seconds unused, on a quiet server


def keep_house() -> None:
    """Call at the start of every run, before anything is drawn."""
    context, runtime = get_script_run_ctx(), running_runtime()
    if context and runtime:
        _start(runtime).note_run(context.session_id)


def discard_downloads() -> None:
    """Stop serving the files that were made for this run's visitor."""
    context, runtime = get_script_run_ctx(), running_runtime()
    if context and runtime:
        _start(runtime).desk.discard_files({context.session_id})


@once
def _start(runtime: Any) -> "Housekeeper":
    skip_check_for_a_console()
    server = Server(runtime)
    desk = FileDesk(server)
    server.route_downloads(desk.offer, desk.make)
    share_one_heap(free_bytes())
    keep_blas_single_threaded()
    keeper = Housekeeper(server, desk)
    threading.Thread(target=keeper.work, name="housekeeping", daemon=True).start()
    return keeper


class Housekeeper:
    def __init__(self, server: Server, desk: FileDesk) -> None:
        self._server, self.desk = server, desk
        self._sessions: dict[str, Any] = {}
        self._lock = threading.Lock()  # for _sessions
        self._used = threading.Event()
        self._busy_rounds = 0
        self._serves_plotly = False
        # As the previous round found them. A session must be so twice in a row, since one that
        # reconnects is briefly nowhere.
        self._disconnected: set[str] = set()
        self._expired: set[str] = set()

    def note_run(self, session_id: str) -> None:
        self._used.set()
        if not self._serves_plotly:
            self._serves_plotly = self._server.add_route(session_id, plotly_path(), send_plotly)
        self.desk.withdraw_offers(session_id)  # this run makes its own
        if session_id not in self._sessions and (session := self._server.session(session_id)):
            with self._lock:
                self._sessions[session_id] = session

    def work(self) -> None:
        while True:
            time.sleep(_EVERY)
            with _logging_errors():
                self.sweep()

    def sweep(self) -> None:
        with self._lock:
            known = list(self._sessions)
        disconnected = {key for key in known if not self._server.is_connected(key)}
        expired = {key for key in disconnected if self._server.session(key) is None}
        absent, left = disconnected & self._disconnected, expired & self._expired
        self._disconnected, self._expired = disconnected, expired
        for key in left:
            with _logging_errors():  # the next round tries this one again
                self._forget(key)
        discarded = self.desk.discard_files(absent)
        unloaded = not self._used.is_set() and dictionaries.unload(_DICTIONARIES_KEPT_FOR)
        self._collect_garbage(at_once=discarded or unloaded or bool(left))
        restore_reserve()

    def _forget(self, session_id: str) -> None:
        self.desk.withdraw_offers(session_id)
        self._server.empty(self._sessions[session_id])
        with self._lock:
            del self._sessions[session_id]

    def _collect_garbage(self, at_once: bool) -> None:
        """Doing so here, when the server falls quiet, replaces Streamlit's collection after every
        run (runner.postScriptGC), which costs more than most runs do."""
        busy = self._used.is_set()
        self._used.clear()
        self._busy_rounds += busy
        if at_once or self._busy_rounds >= (_MOST_BUSY_ROUNDS if busy else 1):
            gc.collect()
            release_memory()
            self._busy_rounds = 0


@contextmanager
def _logging_errors() -> Iterator[None]:
    try:
        yield
    except Exception:
        logging.getLogger(__name__).exception("Clean-up failed, and will be tried again.")
