"""Long work says how far it is. A listener may raise to stop the work."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from lsa_core.support.messages import Message

Listener = Callable[[Message, float], None]
_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


def report(stage: Message, done: float = 0.0) -> None:
    """Tell this thread's listener that the share `done` of `stage` is finished."""
    if listener := _listener.get():
        listener(stage, min(done, 1.0))


@contextmanager
def listening(listener: Listener) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


@contextmanager
def step(stage: Message, done: float) -> Iterator[None]:
    """Within this, whatever is reported reads as `stage` at `done`."""
    outer = _listener.get() or (lambda _stage, _done: None)
    outer(stage, done)
    with listening(lambda _stage, _done: outer(stage, done)):
        yield
