"""The truncated SVD, X ≈ U·S·Vᵀ, by way of the eigenvectors of the smaller of XXᵀ and XᵀX."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from lsa_core.arrays import FloatArray, frozen, row_lengths, with_values
from lsa_core.lanczos import FINDING, lanczos, largest_eigenpairs
from lsa_core.progress import report
from lsa_core.weighting import row_sums

_DENSE_UP_TO = 500  # rows of the Gram matrix that LAPACK takes whole
_ZERO = 1e-6  # relative to the largest singular value; the Gram matrix squares rounding errors
_SINGLE_PRECISION_RANGE = 100  # largest / smallest singular value that float32 resolves


@dataclass(frozen=True)
class Decomposition:
    left: FloatArray  # U, shape (rows, dimensions)
    singular_values: FloatArray  # descending, all positive
    shares: FloatArray  # sᵢ² / ‖X‖²_F


def decompose(matrix: csr_array, dimensions: int) -> Decomposition:
    """At most `dimensions` axes: fewer where the rank is lower. The matrix must not be all zero.

    The largest entry of each column of U is positive, so signs are the same in every run.
    """
    report(FINDING)
    tall = matrix.shape[0] > matrix.shape[1]
    wide = csr_array(matrix.T) if tall else matrix
    if wide.shape[0] <= max(_DENSE_UP_TO, 3 * dimensions):
        wide = wide.astype(np.float64, copy=False)
        squares, vectors = largest_eigenpairs((wide @ wide.T).toarray(), dimensions)
    else:
        squares, vectors = lanczos(wide.astype(np.float32, copy=False), dimensions)
        if squares[-1] * _SINGLE_PRECISION_RANGE**2 < squares[0]:
            squares, vectors = lanczos(wide.astype(np.float64, copy=False), dimensions)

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
