"""`functools.cache` for loads that are too heavy to repeat in each of many threads."""

import threading
from collections.abc import Callable
from functools import cache, wraps
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


def once(load: Callable[P, T]) -> Callable[P, T]:
    """Callers that arrive during the first call wait for its result."""
    cached: Any = cache(load)
    lock = threading.Lock()

    @wraps(load)
    def call(*arguments: P.args, **named: P.kwargs) -> T:
        with lock:
            return cached(*arguments, **named)

    return call
