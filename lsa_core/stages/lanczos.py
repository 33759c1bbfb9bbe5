"""The leading eigenpairs of XXᵀ for a large sparse X, by block Lanczos.

A block of random vectors is multiplied by XXᵀ again and again. Each product, made orthogonal to
those before it, extends a basis. XXᵀ projected onto that basis is a small matrix whose largest
eigenvalues soon match the true ones.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import reduce
from itertools import pairwise
from operator import iadd
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from scipy.sparse import csc_array, csr_array

from lsa_core.support.arrays import THREADS, FloatArray
from lsa_core.support.memory import release_memory
from lsa_core.support.messages import Message
from lsa_core.support.progress import report

FINDING = Message("Finding the main axes (SVD)")
# Narrow blocks need fewer vectors in all. Far down a spectrum, where the eigenvalues lie close
# together, wide ones tell them apart better.
_NARROW_BLOCK, _WIDE_BLOCK, _WIDE_FROM_PAIRS = 16, 32, 400
# A pair has settled when ‖XXᵀv − λv‖ is at most this share of λ. The error of its singular value
# is then about twice the square of that share: 0.02%.
_RESIDUAL = 0.01
_NEIGHBOURS = 12  # nor may the residual exceed the gap to the eigenvalue so many places higher
_NEARLY_EQUAL = 0.004  # eigenvalues within this share are as hard to tell apart as equal ones
_NEGLIGIBLE = 0.0005  # an eigenvalue that is too small by this share does no harm
_LARGE_BASIS_BYTES = 50_000_000
# The basis may grow to so many vectors for each eigenpair, plus the spare ones.
_MOST_VECTORS_A_PAIR, _SPARE_VECTORS, _FEWEST_BLOCKS = 4, 1280, 8
# A check costs several steps, so it waits until the pairs may well have settled.
_BLOCKS_BEFORE_CHECKS = 7  # beyond two vectors a pair
_VECTORS_TO_SETTLE_A_PAIR = 3
_LEAST_GROWTH = 1.05  # of the basis, from one check to the next
_THREADS_FROM_CELLS = 50_000
# Each strip costs a pass over the rows, so there are fewer where they would be nearly empty.
_STRIP_COLUMNS, _STRIP_CELLS_A_ROW, _MOST_STRIPS = 2_500, 20, 12
_UNEVEN_BLOCK = 1e3  # its longest axis over its shortest
# In multiples of the rounding error:
_EIGENVALUE_NOISE, _EXHAUSTED_BLOCK = 100, 1e3

Map: TypeAlias = Callable[..., Iterator[Any]]  # the built-in one, or that of some threads


class Eigenpairs(NamedTuple):
    values: FloatArray  # descending
    vectors: FloatArray  # as columns
    converged: bool = True


def largest_eigenpairs(symmetric: FloatArray, count: int) -> Eigenpairs:
    values, vectors = np.linalg.eigh(symmetric, UPLO="U")
    # Copies, so that the other eigenvectors can be freed.
    return Eigenpairs(values[::-1][:count].astype(float), vectors[:, ::-1][:, :count].copy())


def lanczos(matrix: csr_array, count: int) -> Eigenpairs:
    """`count` eigenpairs. X needs over 3 × `count` rows."""
    width = _WIDE_BLOCK if count >= _WIDE_FROM_PAIRS else _NARROW_BLOCK
    with ThreadPoolExecutor(THREADS) as threads:
        in_parallel: Map = threads.map if matrix.nnz >= _THREADS_FROM_CELLS else map
        basis, small = _grow_basis(matrix, count, width, in_parallel)
        if _may_lack_copies(small.values, width, matrix.dtype):
            del basis
            basis, small = _grow_basis(matrix, count, count, in_parallel)
        if basis.nbytes > _LARGE_BASIS_BYTES:
            release_memory()
        mixes = small.vectors.astype(matrix.dtype)
        found = np.empty((basis.shape[1], len(small.values)), matrix.dtype)

        def fill(band: slice) -> None:
            np.matmul(basis[:, band].T, mixes, out=found[band])

        list(in_parallel(fill, _even_bands(len(found))))
    return Eigenpairs(small.values, found, small.converged)


def _grow_basis(
    matrix: csr_array, count: int, width: int, in_parallel: Map
) -> tuple[FloatArray, Eigenpairs]:
    """The basis as rows, grown by `width` at a time, and the eigenpairs of XXᵀ projected on it."""
    size, dtype = matrix.shape[0], matrix.dtype
    blocks = max((_MOST_VECTORS_A_PAIR * count + _SPARE_VECTORS) // width, _FEWEST_BLOCKS)
    most = min(size // width, blocks) * width
    basis = np.empty((most, size), dtype)  # memory is touched only as far as it is used
    projected = np.zeros((most, most), dtype)
    random = np.random.default_rng(0)
    times_gram = _gram_product(matrix, in_parallel)
    block = random.standard_normal((size, width), dtype)
    inner = _inner(block)
    next_check: float = 2 * count + _BLOCKS_BEFORE_CHECKS * width
    for end in range(width, most + 1, width):
        report(FINDING, end / (next_check + count))
        block = _orthonormal(block, inner)
        basis[end - width : end] = block.T
        block = times_gram(block)
        overlaps = _remove_overlap(block, basis[:end], in_parallel, max(end - 2 * width, 0))
        projected[:end, end - width : end] = overlaps
        inner = _inner(block)
        if end >= min(next_check, most):
            if basis[:end].nbytes > _LARGE_BASIS_BYTES:  # this is the peak of the whole analysis
                release_memory()
            pairs = largest_eigenpairs(projected[:end, :end], count)
            unsettled = _count_unsettled(pairs, inner, dtype)
            if not unsettled:
                return basis[:end], pairs
            next_check = max(end + _VECTORS_TO_SETTLE_A_PAIR * unsettled, end * _LEAST_GROWTH)
        # Where the matrix has nothing new to give, noise starts a fresh direction. Such a block,
        # or a very uneven one, needs more care to be made orthogonal.
        rounding = float(np.abs(projected[:width, :width]).max() * np.finfo(dtype).eps)
        weakest, strongest = np.linalg.eigvalsh(inner)[[0, -1]]
        if weakest < max((_EXHAUSTED_BLOCK * rounding) ** 2, strongest / _UNEVEN_BLOCK**2):
            block += random.standard_normal(block.shape, dtype) * dtype.type(rounding)
            for _again in range(2):
                block = np.linalg.qr(block)[0]
                _remove_overlap(block, basis[:end], in_parallel, 0)
            inner = _inner(block)
    return basis, pairs._replace(converged=False)


def _count_unsettled(pairs: Eigenpairs, inner: FloatArray, dtype: Any) -> int:
    """`inner` is BᵀB, for B the part of the latest product that lies outside the basis.

    All earlier products lie inside it, so a vector's residual is B times its last entries.
    """
    last = pairs.vectors[-len(inner) :]
    squared_residuals = np.sum(last * (inner @ last), axis=0)
    # Where the eigenvalues crowd together, only a smaller residual tells them apart.
    values = pairs.values
    above = np.concatenate([np.full(_NEIGHBOURS, np.inf), values])[: len(values)]
    allowed = np.clip(above - values, _NEGLIGIBLE * values, _RESIDUAL * values)
    allowed += _noise(values, dtype)
    return int(np.count_nonzero(squared_residuals > allowed**2))


def _noise(values: FloatArray, dtype: Any) -> float:
    """The rounding error of eigenvalues, which the largest one sets for all."""
    return values[0] * np.finfo(dtype).eps * _EIGENVALUE_NOISE


def _may_lack_copies(values: FloatArray, width: int, dtype: Any) -> bool:
    """Whether a repeated eigenvalue may have more copies than were found.

    A block finds at most `width` copies of one value, so a run of that many may be longer in
    truth. That matters only if smaller values follow, in places that the missing copies deserve.
    """
    run_ends = values[width - 1 :]
    run_starts = values[: len(run_ends)]
    is_full_run = run_ends >= run_starts * (1 - _NEARLY_EQUAL)
    smaller_ones_follow = run_ends > values[-1] * (1 + _NEGLIGIBLE) + _noise(values, dtype)
    return bool((is_full_run & smaller_ones_follow).any())


def _gram_product(matrix: csr_array, in_parallel: Map) -> Callable[[FloatArray], FloatArray]:
    """block ↦ X·Xᵀ·block, as a sum over strips of X's columns.

    SciPy releases the GIL, so threads share the strips. And the product that passes between a
    strip's two halves of the work is small enough to stay in the processor's cache.
    """
    edges = pairwise(_strip_edges(matrix))
    strips = list(in_parallel(lambda columns: matrix[:, slice(*columns)], edges))
    shares = [[(one, one.T) for one in strips[n::THREADS]] for n in range(THREADS)]

    def product(block: FloatArray) -> FloatArray:
        def of_share(share: list[tuple[csr_array, csc_array]]) -> FloatArray:
            return reduce(iadd, (strip @ (turned @ block) for strip, turned in share))

        return reduce(iadd, in_parallel(of_share, filter(None, shares)))

    return product


def _strip_edges(matrix: csr_array) -> list[int]:
    """Strips with equally many cells, and the same number of strips for each thread."""
    rows, columns = matrix.shape
    if matrix.nnz < _THREADS_FROM_CELLS:
        return [0, columns]
    count = min(columns // _STRIP_COLUMNS, matrix.nnz // (rows * _STRIP_CELLS_A_ROW), _MOST_STRIPS)
    count = max(count - count % THREADS, THREADS)
    some_cells = matrix.indices[:: 1 + matrix.nnz // _THREADS_FROM_CELLS]
    return sorted({0, *map(int, np.quantile(some_cells, np.arange(1, count) / count)), columns})


def _remove_overlap(
    block: FloatArray, basis: FloatArray, in_parallel: Map, recent: int
) -> FloatArray:
    """Subtract from `block` its parts along the rows of `basis`, and return their sizes.

    Nearly all lies along the rows from `recent` on. Those go first, so that one pass over the
    whole basis leaves only rounding errors.
    """
    bands = _even_bands(len(block))

    def subtract(rows: FloatArray) -> FloatArray:
        found: Any = sum(in_parallel(lambda band: rows[:, band] @ block[band], bands))
        list(
            in_parallel(lambda b: np.subtract(block[b], rows[:, b].T @ found, out=block[b]), bands)
        )
        return found

    near = subtract(basis[recent:])
    overlaps = subtract(basis)
    overlaps[recent:] += near
    return overlaps


def _even_bands(rows: int) -> list[slice]:
    """One for each thread."""
    return [slice(a, b) for a, b in pairwise(np.linspace(0, rows, THREADS + 1).astype(int))]


def _inner(block: FloatArray) -> FloatArray:
    precise = block.astype(np.float64, copy=False)
    return precise.T @ precise


def _orthonormal(block: FloatArray, inner: FloatArray) -> FloatArray:
    """Cholesky QR, which for a tall block is far quicker than Householder's."""
    return block @ np.linalg.inv(np.linalg.cholesky(inner)).T.astype(block.dtype)
