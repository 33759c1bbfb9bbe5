"""Finished stages, shared by everyone who analyses the same texts.

A result is computed once however many threads ask for it. All results together stay within
`limits.cache_bytes()`, the least recently used going first. Work on large corpora takes turns.
"""

import sys
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar
from itertools import islice
from typing import Any, TypeVar
from weakref import WeakValueDictionary, finalize

from lsa_core.support import limits
from lsa_core.support.memory import release_memory
from lsa_core.support.messages import Message
from lsa_core.support.progress import report

T = TypeVar("T")

HEAVY_BYTES = 1_000_000
_ENTRY_BYTES = 2_000  # a key and its bookkeeping, so that tiny results are bounded too

# Re-entrant, because the garbage collector may free a shelf while the lock is held.
_lock = threading.RLock()
_results: OrderedDict[tuple[str, Hashable], tuple[Any, int]] = OrderedDict()
_held = 0
_shelves: WeakValueDictionary[str, "Shelf"] = WeakValueDictionary()
_computing: WeakValueDictionary[Hashable, Any] = WeakValueDictionary()
_heavy_turn = threading.Semaphore(1)
_light_turns = threading.Semaphore(3)
_has_turn: ContextVar[bool] = ContextVar("has_turn", default=False)


class Shelf:
    """The results for one set of texts. A result must not refer to its corpus."""

    def __init__(self, digest: str, size: int) -> None:
        self._digest = digest
        self._size = size
        finalize(self, _forget, digest)

    def get(self, key: Hashable, compute: Callable[[], T], quick: bool = False) -> T:
        entry = (self._digest, key)
        if found := _look_up(entry):
            return found[0]
        if quick:
            return _store(entry, compute())
        with _lock:
            gate = _computing.setdefault(entry, threading.Semaphore(1))
        # The turn comes first: whoever holds a gate can then always finish.
        with turn(self._size), _waiting_for(gate):
            found = _look_up(entry)
            if found:
                return found[0]
            result = _store(entry, compute())
        if self._size > HEAVY_BYTES:
            release_memory()
        return result


def shelf_for(digest: str, size: int) -> Shelf:
    with _lock:
        if (shelf := _shelves.get(digest)) is None:
            shelf = _shelves[digest] = Shelf(digest, size)
        return shelf


@contextmanager
def turn(size: int) -> Iterator[None]:
    """Queue for work on `size` bytes of text. Small jobs never wait for large ones."""
    queue = _heavy_turn if size > HEAVY_BYTES else _light_turns
    with nullcontext() if _has_turn.get() else _waiting_for(queue):
        token = _has_turn.set(True)
        try:
            yield
        finally:
            _has_turn.reset(token)


def held_bytes() -> int:
    return _held


@contextmanager
def _waiting_for(gate: threading.Semaphore) -> Iterator[None]:
    while not gate.acquire(timeout=0.25):
        report(Message("Waiting in the queue: the server is busy with another analysis"))
    try:
        yield
    finally:
        gate.release()


def _look_up(entry: tuple[str, Hashable]) -> tuple[Any, int] | None:
    with _lock:
        if found := _results.get(entry):
            _results.move_to_end(entry)
        return found


def _store(entry: tuple[str, Hashable], result: T) -> T:
    global _held
    size, budget = _size_of(result) + _ENTRY_BYTES, limits.cache_bytes()
    if size > budget:
        return result
    with _lock:
        _drop(entry)
        _results[entry] = (result, size)
        _held += size
        while _held > budget:
            _drop(next(iter(_results)))
    return result


def _drop(entry: tuple[str, Hashable]) -> None:
    global _held
    # Freeing a result can free another corpus and come back here, so it waits until the end.
    _result, size = _results.pop(entry, (None, 0))
    _held -= size


def _forget(digest: str) -> None:
    with _lock:
        for entry in list(_results):
            if entry[0] == digest:
                _drop(entry)


def _size_of(value: object) -> int:
    """Bytes held by arrays, frames, containers and plain objects; long containers are sampled."""
    if hasattr(value, "memory_usage") and hasattr(value, "columns"):
        return int(value.memory_usage(deep=True).sum())
    if hasattr(value, "nbytes"):
        return int(value.nbytes)
    own = sys.getsizeof(value)
    if isinstance(value, dict | list | tuple | frozenset) and value:
        items = value.items() if isinstance(value, dict) else value
        sample = list(islice(items, 0, None, 1 + len(value) // 200))
        return own + sum(map(_size_of, sample)) * len(value) // len(sample)
    if hasattr(value, "__dict__") and not callable(value):
        return own + sum(map(_size_of, vars(value).values()))
    return own
