"""The truncated SVD, X ≈ U·S·Vᵀ, by way of the eigenvectors of the smaller of XXᵀ and XᵀX."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Any

import numpy as np
from scipy.sparse import csc_array, csr_array
from threadpoolctl import ThreadpoolController

from lsa_core.arrays import THREADS, FloatArray, frozen, row_lengths, with_values
from lsa_core.messages import Message
from lsa_core.progress import report
from lsa_core.weighting import row_sums

_DENSE_UP_TO = 500  # rows of the Gram matrix that LAPACK takes whole
_BLOCK = 32
_TOLERANCE = 5e-4  # on the relative growth of any singular value in one step
_ZERO = 1e-6  # relative to the largest singular value; the Gram matrix squares rounding errors
_SINGLE_PRECISION_RANGE = 100  # largest / smallest singular value that float32 resolves
_FINDING = Message("Finding the main axes (SVD)")


@dataclass(frozen=True)
class Decomposition:
    left: FloatArray  # U, shape (rows, dimensions)
    singular_values: FloatArray  # descending, all positive
    shares: FloatArray  # sᵢ² / ‖X‖²_F


def decompose(matrix: csr_array, dimensions: int) -> Decomposition:
    """At most `dimensions` axes: fewer where the rank is lower. The matrix must not be all zero.

    The largest entry of each column of U is positive, so signs are the same in every run.
    """
    report(_FINDING)
    tall = matrix.shape[0] > matrix.shape[1]
    wide = csr_array(matrix.T) if tall else matrix
    if wide.shape[0] <= max(_DENSE_UP_TO, 3 * dimensions):
        wide = wide.astype(np.float64, copy=False)
        squares, vectors = _largest_eigenpairs((wide @ wide.T).toarray(), dimensions)
    else:
        squares, vectors = _lanczos(wide.astype(np.float32, copy=False), dimensions)
        if squares[-1] * _SINGLE_PRECISION_RANGE**2 < squares[0]:
            squares, vectors = _lanczos(wide.astype(np.float64, copy=False), dimensions)

    rank = np.count_nonzero(squares > squares[0] * _ZERO**2)
    values, left = np.sqrt(squares[:rank]), np.ascontiguousarray(vectors[:, :rank])
    if tall:
        left = matrix.astype(left.dtype, copy=False) @ left
        left /= values.astype(left.dtype)
    left *= fixed_signs(left)
    # A row that has no part in these axes holds only rounding noise, whose direction is random.
    energies = row_sums(with_values(matrix, matrix.data**2))
    noise = 1e-9 if left.dtype == np.float64 else 1e-4
    left[row_lengths(left) * values[-1] <= noise * np.sqrt(energies)] = 0
    # The total comes from the matrix, since a truncated SVD has lost the tail.
    return Decomposition(frozen(left), frozen(values), frozen(values**2 / energies.sum()))


def fixed_signs(columns: FloatArray) -> FloatArray:
    """±1 for each column, to make its largest entry positive; near-ties go to the first."""
    sizes = np.abs(columns)
    first = np.argmax(sizes >= sizes.max(axis=0) * (1 - 1e-6), axis=0)
    return np.where(columns[first, np.arange(columns.shape[1])] < 0, -1, 1).astype(columns.dtype)


def _largest_eigenpairs(symmetric: FloatArray, count: int) -> tuple[FloatArray, FloatArray]:
    values, vectors = np.linalg.eigh(symmetric, UPLO="U")
    return values[::-1][:count], vectors[:, ::-1][:, :count]


def _lanczos(matrix: csr_array, count: int, width: int = _BLOCK) -> tuple[FloatArray, FloatArray]:
    """Block Lanczos on XXᵀ, fully reorthogonalized, until the singular values settle."""
    size, dtype = matrix.shape[0], matrix.dtype
    most = min(size // width, max((4 * count + 40 * _BLOCK) // width, 8)) * width
    basis = np.empty((most, size), dtype)  # memory is touched only as far as it is used
    projected = np.zeros((most, most))
    random = np.random.default_rng(0)
    squares: FloatArray
    before: FloatArray = np.full(count, np.inf)
    with ThreadPoolExecutor(THREADS) as pool, _single_threaded_blas:
        gram = _gram_product(matrix, pool)
        block = _orthonormal(random.standard_normal((size, width), dtype))
        for end in range(width, most + 1, width):
            report(_FINDING, end / (2.5 * count + 8 * width))
            basis[end - width : end] = block.T
            block = gram(block)
            overlaps = _remove_overlap(block, basis[:end], pool, max(end - 2 * width, 0))
            projected[:end, end - width : end] = overlaps
            if end >= 2 * count:
                squares = np.linalg.eigvalsh(projected[:end, :end], UPLO="U")[::-1][:count]
                floor = squares[0] * np.finfo(dtype).eps * 100
                if (np.abs(squares - before) <= 2 * _TOLERANCE * squares + floor).all():
                    break
                before = squares
            # Where the matrix has nothing new to give, this noise starts a fresh direction.
            scale = np.abs(projected[:width, :width]).max() * np.finfo(dtype).eps
            if np.linalg.eigvalsh(_inner(block))[0] < (1e3 * scale) ** 2:
                block += random.standard_normal(block.shape, dtype) * dtype.type(scale)
                for _again in range(2):
                    block = np.linalg.qr(block)[0]
                    _remove_overlap(block, basis[:end], pool, 0)
            block = _orthonormal(block)
    squares, vectors = _largest_eigenpairs(projected[:end, :end], count)
    # A block finds at most `width` copies of a repeated value, so that many may hide more.
    tied = squares[width - 1 :] >= squares[: max(count - width + 1, 0)] * (1 - 2 * _TOLERANCE)
    if (tied & (squares[width - 1 :] > squares[-1] * (1 + _TOLERANCE) + floor)).any():
        return _lanczos(matrix, count, count)
    return squares, basis[:end].T @ vectors.astype(dtype)


def _gram_product(
    matrix: csr_array, pool: ThreadPoolExecutor
) -> Callable[[FloatArray], FloatArray]:
    """block ↦ X·Xᵀ·block. SciPy releases the GIL, so each thread takes a band of X's rows."""
    edges = np.searchsorted(matrix.indptr, np.linspace(0, matrix.nnz, THREADS + 1))
    edges[-1] = matrix.shape[0]
    bands = [slice(a, b) for a, b in pairwise(edges)]
    parts, transposes = zip(*(_band(matrix, band) for band in bands), strict=True)

    def product(block: FloatArray) -> FloatArray:
        half, *others = pool.map(lambda part, band: part @ block[band], transposes, bands)
        for other in others:
            half += other
        return np.concatenate(list(pool.map(lambda part: part @ half, parts)))

    return product


def _band(matrix: csr_array, rows: slice) -> tuple[csr_array, csc_array]:
    """Some rows and their transpose, as views. Slicing and the constructors would copy them."""
    starts = matrix.indptr[rows.start : rows.stop + 1]
    cells, shape = slice(starts[0], starts[-1]), (len(starts) - 1, matrix.shape[1])
    views = csr_array(shape, dtype=matrix.dtype), csc_array(shape[::-1], dtype=matrix.dtype)
    for view in views:
        view.data, view.indices = matrix.data[cells], matrix.indices[cells]
        view.indptr = starts - starts[0]
    return views


def _remove_overlap(
    block: FloatArray, basis: FloatArray, pool: ThreadPoolExecutor, recent: int
) -> FloatArray:
    """Subtract from `block` its parts along the rows of `basis`, and return their sizes.

    Nearly all lies along the rows from `recent` on. Those go first, so that one pass over the
    whole basis leaves only rounding errors.
    """
    edges = np.linspace(0, len(block), THREADS + 1).astype(int)
    bands = [slice(a, b) for a, b in pairwise(edges)]

    def subtract(rows: FloatArray) -> FloatArray:
        found: Any = sum(pool.map(lambda band: rows[:, band] @ block[band], bands))
        list(pool.map(lambda b: np.subtract(block[b], rows[:, b].T @ found, out=block[b]), bands))
        return found

    near = subtract(basis[recent:])
    overlaps = subtract(basis)
    overlaps[recent:] += near
    return overlaps


def _inner(block: FloatArray) -> FloatArray:
    precise = block.astype(np.float64, copy=False)
    return precise.T @ precise


def _orthonormal(block: FloatArray) -> FloatArray:
    """Cholesky QR, which for a tall block is far quicker than Householder's."""
    return block @ np.linalg.inv(np.linalg.cholesky(_inner(block))).T.astype(block.dtype)


@cache
def _thread_pools() -> ThreadpoolController:
    return ThreadpoolController()


class _SingleThreadedBlas:
    """Idle BLAS threads spin and would slow our own. The limit is process-wide, so it is set by
    the first job to enter and lifted by the last to leave."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._jobs = 0

    def __enter__(self) -> None:
        with self._lock:
            if not self._jobs:
                self._limit = _thread_pools().limit(limits=1, user_api="blas")
            self._jobs += 1

    def __exit__(self, *_error: object) -> None:
        with self._lock:
            self._jobs -= 1
            if not self._jobs:
                self._limit.restore_original_limits()


_single_threaded_blas = _SingleThreadedBlas()


def single_threaded(api: str) -> Any:
    """A context that limits a library loaded since the first SVD; OpenMP's limit is per thread."""
    return ThreadpoolController().select(user_api=api).limit(limits=1)
