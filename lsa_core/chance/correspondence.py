"""Correspondence analysis: the rows and columns of a table of counts as points on one map."""

from typing import NamedTuple

import numpy as np

from lsa_core.support.arrays import NOISE, FloatArray, IntArray


class Correspondence(NamedTuple):
    rows: FloatArray  # principal coordinates, shape (rows, 2)
    columns: FloatArray
    kept: FloatArray  # each axis's share of the table's inertia


def correspondence(counts: IntArray) -> Correspondence:
    """The SVD of (P − r cᵀ) / √(r cᵀ), where P = counts / their sum, with margins r and c.

    No row or column may be empty. An axis that the table lacks is all zeros.
    """
    shares = counts / counts.sum()
    r, c = shares.sum(axis=1, keepdims=True), shares.sum(axis=0, keepdims=True)
    left, values, right = np.linalg.svd((shares - r * c) / np.sqrt(r * c), full_matrices=False)
    values[values < NOISE] = 0
    signs = np.where(right[:, 0] > 0, -1, 1)  # the first column lies to the left and below
    rows, columns = left / np.sqrt(r) * values * signs, (right / np.sqrt(c)).T * values * signs
    kept = values**2 / ((values**2).sum() or 1)

    def two(axes: FloatArray) -> FloatArray:
        return np.concatenate([axes, np.zeros_like(axes)], axis=-1)[..., :2]

    return Correspondence(two(rows), two(columns), two(kept))
