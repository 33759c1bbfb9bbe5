"""Hand freed memory back to the operating system."""

import ctypes
import mmap
import sys
from functools import cache
from pathlib import Path
from typing import Any

import pyarrow as pa

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8  # from glibc's malloc.h
# A block of so many bytes goes back to the system when it is freed. That is slower than using it
# again, but the lower figure keeps results from being strewn over a heap full of holes.
_OWN_MAPPING_FROM, _IN_LITTLE_MEMORY_FROM = 4 << 20, 128 << 10
_LITTLE_MEMORY = 1_500_000_000  # free bytes


class _HeapFigures(ctypes.Structure):
    """glibc's struct mallinfo2, of which only `fordblks`, the ninth figure, is wanted."""

    _fields_ = (
        ("before", ctypes.c_size_t * 8),
        ("free", ctypes.c_size_t),
        ("last", ctypes.c_size_t),
    )


def release_memory() -> None:
    """Arrow and glibc each keep what is freed for their own later use, so without this the
    temporary arrays of one stage would add to the peak of the next."""
    pa.default_memory_pool().release_unused()
    if trim := _glibc("malloc_trim"):
        trim(0)


def share_one_heap(free_bytes: int) -> None:
    """For a server, whose many short-lived threads would each keep a heap of their own."""
    pa.set_memory_pool(pa.system_memory_pool())
    if set_option := _glibc("mallopt"):
        set_option(_M_ARENA_MAX, 1)
        # Left alone, glibc raises these to 32 and 64 MB. Each heap that was made before this call
        # would then keep so much at its end, where malloc_trim does not reach.
        is_little = free_bytes < _LITTLE_MEMORY
        set_option(_M_MMAP_THRESHOLD, _IN_LITTLE_MEMORY_FROM if is_little else _OWN_MAPPING_FROM)
        set_option(_M_TRIM_THRESHOLD, 2 * _OWN_MAPPING_FROM)


def release_mapped_files(folder: Path) -> None:
    """Stop holding the pages of this folder's files that a library has mapped for reading.

    This is safe while they are in use, since the system brings back each page that is read again.
    """
    if not (advise := _glibc("madvise")):
        return
    inside = f"{folder.resolve()}/"
    for line in Path("/proc/self/maps").read_text(errors="replace").splitlines():
        addresses, permissions, *_rest, path = line.split(maxsplit=5)
        if path.startswith(inside) and permissions == "r--s":  # read only, and never copied
            start, end = (int(address, 16) for address in addresses.split("-"))
            advise(ctypes.c_void_p(start), ctypes.c_size_t(end - start), mmap.MADV_DONTNEED)


def reusable_bytes() -> int:
    """The free parts of the heap, which the process has but does not use. 0 where unknown."""
    if figures := _glibc("mallinfo2"):
        figures.restype = _HeapFigures
        return figures().free
    return 0


@cache
def _glibc(name: str) -> Any:
    """The C function, or None on a system that lacks it."""
    return getattr(ctypes.CDLL(None), name, None) if sys.platform == "linux" else None
