"""Finished results, shared by everyone who analyses the same texts.

A result is computed once, however many threads ask for it. It then lives for as long as anything
refers to its `Entry`: whoever is using it, or the list of recent results. Every living result
counts towards `limits.cache_bytes()`. Over that budget the list gives up its oldest, so results
that are in use are not lost, and leave less room for the others.

Only when memory runs short are results in use dropped too, by their `Worth`. Whoever asks for one
again has it computed again.
"""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar
from enum import Enum, auto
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


class Worth(Enum):
    """When a result that is in use may be dropped, should memory run short."""

    CHEAP = auto()  # at any time: it is large, and is made again in a moment
    USUAL = auto()  # once its text has long been idle
    BASIC = auto()  # never: no page opens without it


class Entry:
    """One result, which is counted in the budget until this object is freed or emptied."""

    def __init__(self, value: Any, worth: Worth) -> None:
        self.value, self.worth = frozen(value), worth
        self.size = size_of(self.value) + _ENTRY_BYTES
        self.last_used = time.monotonic()
        _count(self.size)
        self._uncount = finalize(self, _count, -self.size)

    def empty(self) -> None:
        self.value = None
        self._uncount()


class Shelf(Unchangeable):
    """The results for one set of texts. Those not in use are dropped with the shelf."""

    def __init__(self, digest: str, size: int) -> None:
        self.digest = digest
        self.size = size
        finalize(self, _forget, digest)

    def entry(
        self,
        key: Hashable,
        compute: Callable[[], Any],
        quick: bool = False,
        worth: Worth = Worth.USUAL,
    ) -> tuple[Entry, Any]:
        """The entry under `key`, computed if need be. `quick` work waits in no queue.

        Its value comes beside it, since the entry may be emptied at any moment.
        """
        place = (self.digest, key)
        entry, value = _find_or_claim(place) or self._compute(place, compute, quick, worth)
        if (used := _used.get()) is not None:
            used.add(entry)
        return entry, value

    def _compute(
        self, place: _Place, compute: Callable[[], Any], quick: bool, worth: Worth
    ) -> tuple[Entry, Any]:
        large = self.size > scheduling.LARGE_TEXT_BYTES
        if large and worth is Worth.CHEAP:  # a full server would have no room to make it again
            worth = Worth.USUAL
        try:
            with nullcontext() if quick else scheduling.turn(self.size, worth is Worth.CHEAP):
                entry = Entry(compute(), worth)
            value = entry.value
            _remember(place, entry)
        finally:
            with _lock:
                _being_computed.pop(place).set()
        if large and not quick:
            release_memory()
        return entry, value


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


def drop_recent() -> None:
    """Give up the results that nobody is using."""
    with _lock:
        _recent.clear()


def drop_cheap(size: int, unused_for: float) -> None:
    """Give up `size` bytes of cheap results that were not asked for in so many seconds."""
    with _lock:
        cheap = {place: e.last_used for place, e in _living.items() if e.worth is Worth.CHEAP}
        _drop_oldest(cheap, size, unused_for)


def drop_idle(size: int, unused_for: float) -> None:
    """Give up `size` bytes of the results of texts that nobody has worked on for so long."""
    with _lock:
        entries = dict(_living)
        text_used: dict[str, float] = {}
        for (digest, _key), entry in entries.items():
            text_used[digest] = max(text_used.get(digest, entry.last_used), entry.last_used)
        places = (place for place, entry in entries.items() if entry.worth is not Worth.BASIC)
        _drop_oldest({place: text_used[place[0]] for place in places}, size, unused_for)


def _drop_oldest(last_used: dict[_Place, float], size: int, unused_for: float) -> None:
    now = time.monotonic()
    for place in sorted(last_used, key=last_used.__getitem__):
        if size <= 0 or now - last_used[place] < unused_for:
            return
        if entry := _living.pop(place, None):
            _recent.pop(place, None)
            entry.empty()
            size -= entry.size


def _find_or_claim(place: _Place) -> tuple[Entry, Any] | None:
    """The result, once any thread that is computing it has finished.

    None means that it is this thread's job, and that others will wait for it.
    """
    while True:
        with _lock:
            if entry := _living.get(place):
                _remember(place, entry)
                return entry, entry.value
            if place not in _being_computed:
                _being_computed[place] = threading.Event()
                return None
            finished = _being_computed[place]
        scheduling.wait_for(finished)


def _remember(place: _Place, entry: Entry) -> None:
    with _lock:
        _living[place] = _recent[place] = entry
        _recent.move_to_end(place)
        entry.last_used = time.monotonic()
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
