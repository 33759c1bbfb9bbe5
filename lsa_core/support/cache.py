"""Finished results, shared by everyone who analyses the same texts.

A result is computed once, however many threads ask for it. It then lives for as long as anything
refers to its `Entry`: whoever is using it, or the list of recent results. Every living result
counts towards `limits.cache_bytes()`. Over that budget the list gives up its oldest, so results
that are in use are never lost, and leave less room for the others.
"""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar
from typing import Any
from weakref import WeakValueDictionary, finalize

from lsa_core.support import limits, scheduling
from lsa_core.support.memory import release_memory
from lsa_core.support.read_only import Unchangeable, frozen, size_of

_Place = tuple[str, Hashable]  # the digest of the texts, and the result's key
_ENTRY_BYTES = 2_000  # a key and its bookkeeping, so that tiny results are bounded too

# Re-entrant, because the garbage collector may free an entry while the lock is held.
_lock = threading.RLock()
_living: WeakValueDictionary[_Place, "Entry"] = WeakValueDictionary()
_living_bytes = 0
_recent: OrderedDict[_Place, "Entry"] = OrderedDict()
_being_computed: dict[_Place, threading.Event] = {}
_shelves: WeakValueDictionary[str, "Shelf"] = WeakValueDictionary()
_used: ContextVar[set["Entry"] | None] = ContextVar("used", default=None)


class Entry:
    """One result, which is counted in the budget until this object is freed."""

    def __init__(self, value: Any) -> None:
        self.value = frozen(value)
        size = size_of(self.value) + _ENTRY_BYTES
        _count(size)
        finalize(self, _count, -size)


class Shelf(Unchangeable):
    """The results for one set of texts. Those not in use are dropped with the shelf."""

    def __init__(self, digest: str, size: int) -> None:
        self.digest = digest
        self._size = size
        finalize(self, _forget, digest)

    def entry(self, key: Hashable, compute: Callable[[], Any], quick: bool = False) -> Entry:
        """The result under `key`, computed if need be. `quick` work waits in no queue."""
        place = (self.digest, key)
        entry = _find_or_claim(place) or self._compute(place, compute, quick)
        if (used := _used.get()) is not None:
            used.add(entry)
        return entry

    def _compute(self, place: _Place, compute: Callable[[], Any], quick: bool) -> Entry:
        try:
            with nullcontext() if quick else scheduling.turn(self._size):
                entry = Entry(compute())
            _remember(place, entry)
        finally:
            with _lock:
                _being_computed.pop(place).set()
        if self._size > scheduling.LARGE_TEXT_BYTES and not quick:
            release_memory()
        return entry


class Hold:
    """Keeps the results that one piece of work used, such as a page, until it is done again."""

    def __init__(self) -> None:
        self._entries: set[Entry] = set()

    @contextmanager
    def renewed(self) -> Iterator[None]:
        used: set[Entry] = set()
        token = _used.set(used)
        try:
            yield
        except BaseException:  # interrupted work will need the old results as well as the new
            used |= self._entries
            raise
        finally:
            _used.reset(token)
            self._entries = used


def shelf_for(digest: str, size: int) -> Shelf:
    with _lock:
        if (shelf := _shelves.get(digest)) is None:
            shelf = _shelves[digest] = Shelf(digest, size)
        return shelf


def held_bytes() -> int:
    """The size of all living results."""
    return _living_bytes


def _find_or_claim(place: _Place) -> Entry | None:
    """The result, once any thread that is computing it has finished.

    None means that it is this thread's job, and that others will wait for it.
    """
    while True:
        with _lock:
            if entry := _living.get(place):
                _remember(place, entry)
                return entry
            if place not in _being_computed:
                _being_computed[place] = threading.Event()
                return None
            finished = _being_computed[place]
        scheduling.wait_for(finished)


def _remember(place: _Place, entry: Entry) -> None:
    with _lock:
        _living[place] = _recent[place] = entry
        _recent.move_to_end(place)
        while _recent and _living_bytes > limits.cache_bytes():
            _recent.popitem(last=False)


def _count(size: int) -> None:
    global _living_bytes
    with _lock:
        _living_bytes += size


def _forget(digest: str) -> None:
    with _lock:
        for place in list(_recent):
            if place[0] == digest:
                _recent.pop(place, None)
