"""Hand freed memory back to the operating system."""

import ctypes
import sys

import pyarrow as pa


def release_memory() -> None:
    """Arrow and glibc each keep what is freed for their own later use, so without this the
    temporary arrays of one stage would add to the peak of the next."""
    pa.default_memory_pool().release_unused()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
