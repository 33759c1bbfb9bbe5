"""Values from a notebook (numbers, dates, gaps) to cells of text, as a person would write them."""

import datetime
from collections.abc import Iterable, Iterator, Mapping, Set
from decimal import Decimal, InvalidOperation
from itertools import islice
from numbers import Number
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from lsa_core.support.messages import InputError
from lsa_core.support.naming import group_key, unused_name

_LARGEST_EXACT_FLOAT = 2**53


def as_text(value: Any) -> str:
    """A missing value is "", 3.0 is "3", and a date has no time of 00:00."""
    if isinstance(value, str):
        return str(value)  # NumPy's strings are a subclass
    if isinstance(value, list | tuple | np.ndarray):
        return ", ".join(map(as_text, value))
    if pd.isna(value) is True or value is np.ma.masked:
        return ""
    if isinstance(value, float | np.floating):
        if value.is_integer() and abs(float(value)) <= _LARGEST_EXACT_FLOAT:
            return str(int(value))
        return f"{float(str(value)):.15g}"  # through str, or a 32-bit 0.1 would be 0.10000000149
    if isinstance(value, np.datetime64):
        value = pd.Timestamp(value)
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    return value.decode(errors="replace") if isinstance(value, bytes) else str(value)


def given_columns(columns: Any, count: int) -> Iterator[tuple[str, Iterator[str]]]:
    """The columns of a mapping or DataFrame under distinct names, each of `count` cells."""
    if not hasattr(columns, "items"):
        raise InputError("Give the columns as a DataFrame, or as a dict of names and values.")
    taken: set[str] = set()
    for key, values in columns.items():
        name = unused_name(as_text(key), taken)
        taken.add(name)
        listed = list(islice(_each(values), count + 1)) if _is_sequence(values) else None
        if listed is None or len(listed) != count:
            raise InputError(
                "The column {column} must be a list with one value for each document: {count:,}.",
                column=name,
                count=count,
            )
        yield name, map(as_text, listed)


def one_or_several(values: Any) -> list[object]:
    several = isinstance(values, Set) or _is_sequence(values)
    return list(_each(values)) if several else [values]


def matching(cells: Iterable[str], values: list[object]) -> set[str]:
    """The cells that spell one of the values. The number 2 is also spelled 2.0 and 02."""
    keys = {group_key(as_text(value).strip()) for value in values}
    numbers = {_number(as_text(value)) for value in values if isinstance(value, Number)} - {None}
    return {
        cell
        for cell in cells
        if group_key(cell.strip()) in keys or (numbers and _number(cell) in numbers)
    }


def _number(text: str) -> Decimal | None:
    try:
        number = Decimal(text)
    except InvalidOperation:
        return None
    return number if number.is_finite() else None


def _is_sequence(values: object) -> bool:
    if isinstance(values, str | bytes | Mapping | Set):
        return False
    return isinstance(values, Iterable) and getattr(values, "ndim", 1) == 1


def _each(values: Any) -> Iterable[object]:
    if isinstance(values, pa.Array | pa.ChunkedArray):
        return values.to_pylist()
    return getattr(values, "array", values)  # a Series itself would widen its 32-bit floats
