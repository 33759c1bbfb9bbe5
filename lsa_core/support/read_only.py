"""Values that many callers share, and that none of them can change."""

import copy
import sys
from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from itertools import islice
from types import MappingProxyType
from typing import Any, TypeVar

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy.sparse import csr_array

T = TypeVar("T")
_SIZE_SAMPLE = 200  # items of a long tuple or mapping that stand for the rest


class Unchangeable:
    """A base for classes that have nothing a caller could change."""


_UNCHANGEABLE = (str, bytes, int, float, type(None), np.generic, pa.Array, pa.Table, Unchangeable)


def frozen(value: T) -> T:
    """The value with everything in it made read-only. A list or the like raises TypeError.

    A sparse matrix or a DataFrame cannot be locked whole, so it may only be the value itself,
    never a part of it. `lent` then gives each caller an object of their own.
    """
    if isinstance(value, csr_array):
        value.sum_duplicates()  # SciPy would otherwise do this in place later
        for name in ("data", "indices", "indptr"):
            setattr(value, name, _frozen_part(getattr(value, name)))
        return value
    return value if isinstance(value, pd.DataFrame) else _frozen_part(value)


def lent(value: T) -> T:
    """A frozen value for one caller. No numbers are copied."""
    shared: Any = value
    if isinstance(shared, np.ndarray):
        shared = shared.view()
    elif isinstance(shared, csr_array):
        shared = copy.copy(shared)
    elif isinstance(shared, pd.DataFrame):
        shared = shared.copy(deep=False)  # pandas copies a column when it is first written to
    return shared


def size_of(value: Any) -> int:
    """About how many bytes a frozen value holds."""
    if isinstance(value, pd.DataFrame):
        return int(value.memory_usage(deep=True).sum())
    if isinstance(value, csr_array):
        return sum(map(size_of, (value.data, value.indices, value.indptr)))
    if hasattr(value, "nbytes"):
        return int(value.nbytes)
    if is_dataclass(value):
        return sum(size_of(getattr(value, field.name)) for field in fields(value))
    if isinstance(value, Mapping | tuple) and value:
        items = value.items() if isinstance(value, Mapping) else value
        sample = list(islice(items, 0, None, 1 + len(value) // _SIZE_SAMPLE))
        return sys.getsizeof(value) + sum(map(size_of, sample)) * len(value) // len(sample)
    return sys.getsizeof(value)


def _frozen_part(value: Any) -> Any:
    if isinstance(value, _UNCHANGEABLE):
        return value
    if isinstance(value, np.ndarray):
        value.flags.writeable = False
        return value.view()  # unlike the array itself, a view cannot be made writable again
    if isinstance(value, tuple):
        parts = map(_frozen_part, value)
        return type(value)(*parts) if hasattr(value, "_fields") else tuple(parts)
    if isinstance(value, Mapping):
        return MappingProxyType({key: _frozen_part(item) for key, item in value.items()})
    if is_dataclass(type(value)) and value.__dataclass_params__.frozen:
        return replace(
            value, **{f.name: _frozen_part(getattr(value, f.name)) for f in fields(value)}
        )
    raise TypeError(
        f"A {type(value).__name__} cannot be shared. Use a tuple or a frozen dataclass."
    )
