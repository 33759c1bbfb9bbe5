"""Room in memory for heavy work: a job says what it needs before it takes it.

Outside `guarded` this does nothing, so a program that uses the library is never refused. Inside,
a job that does not fit beside the running ones has memory given back, waits for them to end, or
is refused. A refusal is a MemoryError, like the real thing, and no InputError: code that falls
back on something simpler for an unusable text must not do so because the server is full.
"""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from lsa_core.support.free_memory import free_bytes
from lsa_core.support.limits import MB
from lsa_core.support.memory import release_memory
from lsa_core.support.messages import Message
from lsa_core.support.progress import report

NO_ROOM = Message(
    "There is not enough free memory for this. Try again in a few minutes, "
    "or use a shorter text, or fewer words or dimensions."
)
# Kept free for pages that only show finished results, and for estimates that are too low.
RESERVE = 40 * MB
_LENT_FROM_RESERVE = 25 * MB  # to an urgent job, which remakes a result that was dropped
_PAGES_TAKE = 100 * MB  # the most that running pages, which claim nothing, are likely to free
# How many seconds a job waits: when nothing else runs, for pages, and for other jobs.
_WAIT_ALONE, _WAIT_FOR_PAGES, _WAIT_FOR_JOBS = 2.0, 90.0, 120.0
_LOOK_EVERY = 0.1
_GIVE_BACK_EVERY = 1.0

# Ways to free memory, the least costly first. Each is told how many bytes are lacking.
Remedies = Sequence[Callable[[int], object]]


class NoRoomError(MemoryError):
    def __str__(self) -> str:
        return str(NO_ROOM)


@dataclass(eq=False)
class _Claim:
    size: int = 0  # 0 while the job waits
    free_at_start: int = 0
    credit: int = 0  # how much of the reserve it may use


_claims: set[_Claim] = set()
_at_work: set[int] = set()  # the guarded threads that are not waiting
_lock = threading.Lock()
_giving_back = threading.Lock()
_own: ContextVar[_Claim | None] = ContextVar("claim", default=None)
_remedies: ContextVar[Remedies | None] = ContextVar("remedies", default=None)


@contextmanager
def guarded(remedies: Remedies | None) -> Iterator[None]:
    """Within this, the work of this thread asks for room. With None, it does not."""
    token, thread = _remedies.set(remedies), threading.get_ident()
    is_outermost = thread not in _at_work
    _at_work.add(thread)
    try:
        yield
    finally:
        if is_outermost:
            _at_work.discard(thread)
        _remedies.reset(token)


@contextmanager
def claimed(size: int, urgent: bool = False) -> Iterator[None]:
    """Around a job that takes up to `size` bytes. An outer job's claim rests meanwhile.

    An `urgent` job may use a part of the reserve.
    """
    claim = _Claim(credit=_LENT_FROM_RESERVE if urgent else 0)
    with _resting():
        token = _own.set(claim)
        with _lock:
            _claims.add(claim)
        try:
            need(size)
            yield
        finally:
            with _lock:
                _claims.remove(claim)
            _own.reset(token)


def need(size: int) -> None:
    """The rest of this job takes up to `size` bytes more than it has now."""
    if (remedies := _remedies.get()) is None:
        return
    claim = _own.get() or _Claim()
    claim.size = 0
    if not _grant(claim, size):
        with _off_work():
            _wait_for_grant(claim, size, remedies)


def need_more(size: int) -> None:
    """The job takes `size` bytes besides what it has claimed."""
    need(size + (_own.get() or _Claim()).size)


def allowance(most: int) -> int:
    """For work that can be capped: claim all that is free now, up to `most`, and say how much."""
    if _remedies.get() is None or (claim := _own.get()) is None:
        return most
    with _lock:
        free = free_bytes()
        claim.size = min(most, claim.size + max(_spare(free), 0))
    return claim.size


@contextmanager
def waiting() -> Iterator[None]:
    """While a job waits for another, it claims nothing, or each could wait for the other."""
    with _resting(), _off_work():
        yield


def spare_bytes() -> int:
    """What a new job could have at once. Below 0, even the reserve is in use."""
    with _lock:
        return _spare(free_bytes())


def give_back(remedies: Remedies, size: int) -> None:
    """Free memory until a job of `size` bytes could start, or the remedies are used up."""
    with _giving_back:
        for remedy in (lambda _lacking: None, *remedies):  # at first, only what is free already
            if (lacking := size - spare_bytes()) <= 0:
                return
            remedy(lacking)
            release_memory()


@contextmanager
def _resting() -> Iterator[None]:
    claim = _own.get() or _Claim()
    size, claim.size = claim.size, 0
    try:
        yield
    finally:
        claim.size = size


@contextmanager
def _off_work() -> Iterator[None]:
    thread = threading.get_ident()
    was_at_work = thread in _at_work
    _at_work.discard(thread)
    try:
        yield
    finally:
        if was_at_work:
            _at_work.add(thread)


def _wait_for_grant(claim: _Claim, size: int, remedies: Remedies) -> None:
    """Refuses once there has been no prospect of enough memory for _WAIT_ALONE seconds."""
    started = hopeful = time.monotonic()
    next_giving_back = started
    while True:
        if time.monotonic() >= next_giving_back:
            give_back(remedies, size - claim.credit)
            next_giving_back = time.monotonic() + _GIVE_BACK_EVERY
        if _grant(claim, size):
            return
        now = time.monotonic()
        if _may_come_free(size - claim.credit, waited=now - started):
            hopeful = now
        elif now - hopeful >= _WAIT_ALONE:
            raise NoRoomError
        report(Message("Waiting in the queue: the server is short of memory"))
        time.sleep(_LOOK_EVERY)


def _may_come_free(size: int, waited: float) -> bool:
    """Whether `size` bytes may be free once the running jobs and pages have ended."""
    with _lock:
        claims = sum(claim.size for claim in _claims)
    lacking = size + RESERVE - free_bytes()
    if claims and lacking <= claims:
        return waited < _WAIT_FOR_JOBS
    return bool(_at_work) and lacking <= claims + _PAGES_TAKE and waited < _WAIT_FOR_PAGES


def _grant(claim: _Claim, size: int) -> bool:
    with _lock:
        free = free_bytes()
        if fits := size - claim.credit <= _spare(free):
            claim.size, claim.free_at_start = size, free
        return fits


def _spare(free: int) -> int:
    """`free` less the reserve and what the running jobs have yet to take.

    What a job has taken already is missing from `free`, and should not count again in its claim.
    Nothing tells who took what, so it is put down to the largest job.
    """
    largest = max(_claims, key=lambda claim: claim.size, default=_Claim())
    taken = min(max(largest.free_at_start - free, 0), largest.size)
    return free - RESERVE - sum(claim.size for claim in _claims) + taken
