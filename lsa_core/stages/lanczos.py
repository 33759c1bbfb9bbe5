"""The leading eigenpairs of XXᵀ for a large sparse X."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from typing import Any

import numpy as np
from scipy.sparse import csc_array, csr_array

from lsa_core.support.arrays import THREADS, FloatArray
from lsa_core.support.memory import release_memory
from lsa_core.support.messages import Message
from lsa_core.support.progress import report
from lsa_core.support.threads import single_threaded_blas

FINDING = Message("Finding the main axes (SVD)")
_BLOCK = 32
_LARGE_BYTES = 50_000_000
_TOLERANCE = 5e-4  # on the relative growth of any singular value in one step


def largest_eigenpairs(symmetric: FloatArray, count: int) -> tuple[FloatArray, FloatArray]:
    values, vectors = np.linalg.eigh(symmetric, UPLO="U")
    return values[::-1][:count], vectors[:, ::-1][:, :count]


def lanczos(matrix: csr_array, count: int, width: int = _BLOCK) -> tuple[FloatArray, FloatArray]:
    """Block Lanczos on XXᵀ, fully reorthogonalized, until the singular values settle."""
    size, dtype = matrix.shape[0], matrix.dtype
    most = min(size // width, max((4 * count + 40 * _BLOCK) // width, 8)) * width
    basis = np.empty((most, size), dtype)  # memory is touched only as far as it is used
    projected = np.zeros((most, most))
    random = np.random.default_rng(0)
    squares: FloatArray
    before: FloatArray = np.full(count, np.inf)
    with ThreadPoolExecutor(THREADS) as pool, single_threaded_blas:
        gram = _gram_product(matrix, pool)
        block = _orthonormal(random.standard_normal((size, width), dtype))
        for end in range(width, most + 1, width):
            report(FINDING, end / (2.5 * count + 8 * width))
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
    if basis[:end].nbytes > _LARGE_BYTES:  # what follows is the peak of the whole analysis
        release_memory()
    squares, vectors = largest_eigenpairs(projected[:end, :end], count)
    # A block finds at most `width` copies of a repeated value, so that many may hide more.
    tied = squares[width - 1 :] >= squares[: max(count - width + 1, 0)] * (1 - 2 * _TOLERANCE)
    if (tied & (squares[width - 1 :] > squares[-1] * (1 + _TOLERANCE) + floor)).any():
        return lanczos(matrix, count, count)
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
