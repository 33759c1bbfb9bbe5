"""The truncated SVD, X ≈ U·S·Vᵀ, by way of the eigenvectors of the smaller of XXᵀ and XᵀX."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from lsa_core.stages.lanczos import FINDING, lanczos, largest_eigenpairs
from lsa_core.stages.weighting import row_sums
from lsa_core.support import needs, room
from lsa_core.support.arrays import NOISE, BoolArray, FloatArray, row_lengths, with_values
from lsa_core.support.progress import report
from lsa_core.support.threads import single_threaded_blas

_DENSE_UP_TO = 500  # rows of the Gram matrix that LAPACK takes whole
_ZERO = 1e-6  # relative to the largest singular value; the Gram matrix squares rounding errors
# A row of U is surely no rounding error from this length, or from this share of the longest row.
_CLEAR_LENGTH, _CLEAR_SHARE = 0.01, 1 / 20
_LONGEST_CHAIN = 50  # of shared columns; rows still unreached after so many count as linked
_TIE = 1e-6  # entries that differ by a smaller share are equally large
_SINGLE_PRECISION_FROM = 50_000  # numbers in U; a large one is kept in half the memory
_SINGLE_PRECISION_RANGE = 100  # largest / smallest singular value that float32 resolves


@dataclass(frozen=True)
class Decomposition:
    left: FloatArray  # U, shape (rows, dimensions)
    singular_values: FloatArray  # descending, all positive
    shares: FloatArray  # sᵢ² / ‖X‖²_F
    converged: bool  # false if the iteration ran out of room, and the last axes are approximate


def decompose(matrix: csr_array, dimensions: int) -> Decomposition:
    """At most `dimensions` axes: fewer if the rank is lower. No cell may be negative, nor all 0.

    The largest entry of each column of U is positive, so signs are the same in every run.
    """
    room.need(needs.svd(matrix, dimensions))
    report(FINDING)
    with single_threaded_blas:
        return _decompose(matrix, dimensions)


def _decompose(matrix: csr_array, dimensions: int) -> Decomposition:
    tall = matrix.shape[0] > matrix.shape[1]
    wide = csr_array(matrix.T) if tall else matrix
    if wide.shape[0] <= max(_DENSE_UP_TO, 3 * dimensions):
        wide = wide.astype(np.float64, copy=False)
        squares, vectors, converged = largest_eigenpairs((wide @ wide.T).toarray(), dimensions)
    else:
        squares, vectors, converged = lanczos(wide.astype(np.float32, copy=False), dimensions)
        if squares[-1] * _SINGLE_PRECISION_RANGE**2 < squares[0]:
            squares, vectors, converged = lanczos(wide.astype(np.float64, copy=False), dimensions)

    rank = np.count_nonzero(squares > squares[0] * _ZERO**2)
    values, left = np.sqrt(squares[:rank]), np.ascontiguousarray(vectors[:, :rank])
    if tall:
        left = matrix.astype(left.dtype, copy=False) @ left
        left /= values.astype(left.dtype)
    left *= fixed_signs(left)
    row_squares = row_sums(with_values(matrix, matrix.data**2))
    # A row that has no part in these axes holds only rounding errors, whose direction is random.
    lengths = row_lengths(left)
    linked = _linked_to(matrix, lengths >= min(_CLEAR_LENGTH, lengths.max() * _CLEAR_SHARE))
    left[~linked | (lengths * values[-1] <= NOISE * np.sqrt(row_squares))] = 0
    if left.size >= _SINGLE_PRECISION_FROM and values[0] <= values[-1] * _SINGLE_PRECISION_RANGE:
        left = left.astype(np.float32, copy=False)
    # The total comes from the matrix, since a truncated SVD has lost the smaller values.
    return Decomposition(left, values, values**2 / row_squares.sum(), converged)


def _linked_to(matrix: csr_array, rows: BoolArray) -> BoolArray:
    """The rows that a chain of shared columns links to `rows`.

    Rows that share no column, even indirectly, form separate blocks of the matrix. An exact axis
    is 0 outside its own block, but Lanczos leaves small errors there.
    """
    for _step in range(_LONGEST_CHAIN):
        if rows.all():
            break
        columns = matrix.T @ rows.astype(matrix.dtype) > 0
        before, rows = rows, matrix @ columns.astype(matrix.dtype) > 0
        if (before == rows).all():
            return rows
    return np.ones_like(rows)


def fixed_signs(columns: FloatArray) -> FloatArray:
    """±1 for each column, to make its largest entry positive; near-ties go to the first."""
    sizes = np.abs(columns)
    first = np.argmax(sizes >= sizes.max(axis=0) * (1 - _TIE), axis=0)
    return np.where(columns[first, np.arange(columns.shape[1])] < 0, -1, 1).astype(columns.dtype)
