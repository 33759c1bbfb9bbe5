"""Hand freed memory back to the operating system."""

import ctypes
import sys

import pyarrow as pa

_M_ARENA_MAX = -8  # from glibc's malloc.h


def release_memory() -> None:
    """Arrow and glibc each keep what is freed for their own later use, so without this the
    temporary arrays of one stage would add to the peak of the next."""
    pa.default_memory_pool().release_unused()
    _glibc("malloc_trim", 0)


def share_one_heap() -> None:
    """For a server, whose many short-lived threads would each keep a heap of their own."""
    pa.set_memory_pool(pa.system_memory_pool())
    _glibc("mallopt", _M_ARENA_MAX, 1)


def _glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
