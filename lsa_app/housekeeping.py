"""Forget visitors who have left, and give their memory back."""

import gc
import threading
import time
from typing import Any

from streamlit import runtime

from lsa_core.memory import release_memory, share_one_heap
from lsa_core.once import once

_EVERY = 5  # seconds
_used = threading.Event()


def keep_house() -> None:
    """Call on every run."""
    _used.set()
    if runtime.exists() and (sessions := vars(runtime.get_instance()).get("_session_mgr")):
        _start(sessions)


@once
def _start(sessions: Any) -> None:
    share_one_heap()
    threading.Thread(target=_sweep, args=(sessions,), name="housekeeping", daemon=True).start()


def _sweep(sessions: Any) -> None:
    """Streamlit drops an expired session only when another one ends, so the last visitor's text
    would stay for ever. It has no public way to do this sooner.

    Collecting garbage here, when the server falls quiet, replaces Streamlit's collection after
    every run (runner.postScriptGC), which costs more than most runs do.
    """
    waiting, busy_rounds = 0, 0
    while True:
        time.sleep(_EVERY)
        with sessions._storage_lock:
            stored = sessions._session_storage._cache
            stored.expire()
            left, waiting = len(stored) < waiting, len(stored)
        busy = _used.is_set()
        _used.clear()
        busy_rounds += busy
        if left or busy_rounds >= (3 if busy else 1):
            gc.collect()
            release_memory()
            busy_rounds = 0
