"""Forget visitors who have left, and give their memory back.

Streamlit drops an expired session only when another one ends, and its main loop goes on referring
to the last one that it served, so a visitor's text could stay for ever. It has no public way to
let go sooner, hence the private names here; tests/browser/test_hosting.py guards them.
"""

import gc
import threading
import time
from typing import Any
from weakref import WeakValueDictionary

from streamlit import runtime
from streamlit.runtime.scriptrunner import get_script_run_ctx

from lsa_core.support.memory import release_memory, share_one_heap
from lsa_core.support.once import once
from lsa_core.support.threads import keep_blas_single_threaded

_EVERY = 3  # seconds
_used = threading.Event()
_sessions: WeakValueDictionary[str, Any] = WeakValueDictionary()
_lock = threading.Lock()


def keep_house() -> None:
    """Call on every run."""
    context = get_script_run_ctx()
    manager = runtime.exists() and vars(runtime.get_instance()).get("_session_mgr")
    if context and manager and (info := manager.get_session_info(context.session_id)):
        _start(manager)
        _used.set()
        with _lock:
            _sessions[context.session_id] = info.session


@once
def _start(manager: Any) -> None:
    share_one_heap()
    keep_blas_single_threaded()
    threading.Thread(target=_sweep, args=(manager,), name="housekeeping", daemon=True).start()


def _sweep(manager: Any) -> None:
    """Collecting garbage here, when the server falls quiet, replaces Streamlit's collection after
    every run (runner.postScriptGC), which costs more than most runs do."""
    known: set[str] = set()
    missing: set[str] = set()
    busy_rounds = 0
    while True:
        time.sleep(_EVERY)
        with _lock:
            known |= set(_sessions)
        # Missing twice in a row, since a session that reconnects is briefly nowhere.
        before, missing = missing, {key for key in known if not manager.get_session_info(key)}
        left = before & missing
        known -= left
        for key in left:
            _empty(key)
        busy = _used.is_set()
        _used.clear()
        busy_rounds += busy
        if left or busy_rounds >= (5 if busy else 1):
            gc.collect()
            release_memory()
            busy_rounds = 0


def _empty(key: str) -> None:
    with _lock:
        session = _sessions.pop(key, None)
    if session:
        session.shutdown()
        if "visitor" in session.session_state:  # the last run's globals stay on as __main__
            vars(session.session_state["visitor"]).clear()
        session._session_state = type(session._session_state)()
        session._client_state = type(session._client_state)()
