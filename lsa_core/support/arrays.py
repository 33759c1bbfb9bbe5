"""Array types and the few array operations that several stages share."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import chain, islice, pairwise
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

FloatArray = NDArray[np.floating[Any]]
IntArray = NDArray[np.integer[Any]]
BoolArray = NDArray[np.bool_]
T = TypeVar("T")
R = TypeVar("R")

THREADS = min(os.cpu_count() or 1, 4)
_IDS_AT_ONCE = 100_000  # so that the working arrays fit the processor's cache
NOISE = 1e-9  # a length or coordinate below this is 0 but for rounding


def in_threads(work: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
    """`map` for work that releases the GIL. It reads only a few items ahead, to bound memory."""
    items = iter(items)
    first = list(islice(items, 2))
    if len(first) < 2:  # starting a thread would cost more than small work does
        yield from map(work, first)
        return
    with ThreadPoolExecutor(THREADS) as pool:
        running: deque[Future[R]] = deque()
        for item in chain(first, items):
            running.append(pool.submit(work, item))
            if len(running) > THREADS:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()


def offsets(lengths: Iterable[int] | IntArray) -> IntArray:
    """Where each run starts, and where the last one ends: [2, 3] gives [0, 2, 5]."""
    return np.concatenate([[0], np.cumsum(np.asarray(lengths), dtype=np.int64)])


def owners(starts: IntArray) -> IntArray:
    """The run that each item belongs to: [0, 2, 5] gives [0, 0, 1, 1, 1]."""
    return np.repeat(np.arange(len(starts) - 1, dtype=np.int32), np.diff(starts))


def ranges(starts: IntArray, chosen: IntArray) -> IntArray:
    """The items of the chosen runs, in turn: [0, 2, 5] and [1, 0] give [2, 3, 4, 0, 1]."""
    lengths = np.diff(starts)[chosen]
    return np.arange(lengths.sum()) + np.repeat(starts[chosen] - offsets(lengths)[:-1], lengths)


def bands(starts: IntArray, items: int, most_runs: int | None = None) -> list[range]:
    """Runs in bands of about `items`; no run is cut: [0, 2, 5, 6] and 4 give 0 to 2, and 2 to 3."""
    runs = len(starts) - 1
    by_items = np.searchsorted(starts, np.arange(0, starts[-1], items)).tolist()
    edges = sorted({0, *by_items, *range(0, runs, most_runs or runs + 1), runs})
    return [range(a, b) for a, b in pairwise(edges)] or [range(0)]


def places_of(marked: BoolArray, ids: IntArray) -> IntArray:
    """Where `ids` has a marked number: [True, False] and [1, 0, 0] give [1, 2]."""

    def find(start: int) -> IntArray:
        part = ids[start : start + _IDS_AT_ONCE]
        return np.flatnonzero(marked.take(part)).astype(np.int32) + start

    return np.concatenate(list(in_threads(find, range(0, len(ids) or 1, _IDS_AT_ONCE))))


def largest(values: NDArray[Any], count: int) -> IntArray:
    """Indices of the `count` largest values, largest first; ties go to the earlier one."""
    count = max(count, 0)
    chosen = np.arange(len(values))
    if 0 < count < len(values):
        chosen = np.flatnonzero(values >= np.partition(values, -count)[-count])
    return chosen[np.argsort(-values[chosen], kind="stable")[:count]]


def row_lengths(vectors: FloatArray) -> FloatArray:
    return np.sqrt(np.einsum("ij,ij->i", vectors, vectors))


def reciprocal(values: FloatArray) -> FloatArray:
    """1 / x, and 0 where x is 0."""
    return np.divide(1, values, out=np.zeros_like(values), where=values != 0)


def unit_rows(vectors: FloatArray) -> FloatArray:
    """Rows scaled to length 1; a row of zeros stays as it is."""
    return vectors * reciprocal(row_lengths(vectors))[:, None]


def with_values(matrix: csr_array, values: FloatArray) -> csr_array:
    """A matrix that has `values` in the stored cells of `matrix`, sharing its indices."""
    return csr_array((values, matrix.indices, matrix.indptr), shape=matrix.shape)


def stacked(
    parts: Iterable[csr_array], shape: tuple[int, int], most_cells: int, dtype: Any
) -> csr_array:
    """The parts one below the other. Unlike SciPy's `vstack`, it never holds them all at once."""
    # Only as much of these is touched as is filled.
    values, columns = np.empty(most_cells, dtype), np.empty(most_cells, np.int32)
    starts = np.zeros(shape[0] + 1, np.int32)
    row = 0
    for part in parts:
        first, end = row, row + part.shape[0]
        starts[first : end + 1] = starts[first] + part.indptr
        values[starts[first] : starts[end]] = part.data
        columns[starts[first] : starts[end]] = part.indices
        row = end
    values.resize(starts[-1], refcheck=False)
    columns.resize(starts[-1], refcheck=False)
    return csr_array((values, columns, starts), shape=shape)
