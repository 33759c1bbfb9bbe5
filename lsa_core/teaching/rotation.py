"""PCA in two dimensions, where the eigenvectors can be seen as a rotation."""

import math

import numpy as np
import pandas as pd

from lsa_core.analysis import Analysis
from lsa_core.support.arrays import FloatArray
from lsa_core.support.messages import InputError
from lsa_core.tables import frequent_rows

MOST_WORDS = 10


def counts_by_half(analysis: Analysis) -> pd.DataFrame:
    """The most frequent words' counts in each half of the text. Shape (words, 2)."""
    rows, size = frequent_rows(analysis, MOST_WORDS), len(analysis.stages.vocabulary)
    halves = np.array_split(analysis.stages.vocabulary.sequence.tokens, 2)
    counts = np.column_stack([np.bincount(half, minlength=size)[rows] for half in halves])
    if len(rows) < 3 or not np.ptp(counts, axis=0).all():
        raise InputError(
            "This lesson needs three or more words whose counts differ in each half of the text. "
            "Add more text."
        )
    return pd.DataFrame(counts, analysis.stages.vocabulary.names(rows))


class Cloud:
    """Points X of shape (n, 2), centred or not, and the eigenvectors of XᵀX / n."""

    def __init__(self, table: pd.DataFrame, centred: bool) -> None:
        points = table.to_numpy(float)
        self.points = points - points.mean(axis=0) if centred else points
        (across, both), (_both, up) = self.covariance(0)
        self.angle = math.atan2(2 * both, across - up) / 2  # of the first eigenvector

    def rotation(self, turned: float) -> FloatArray:
        """The share `turned` of the way from the identity to the eigenvectors, as columns."""
        cos, sin = math.cos(turned * self.angle), math.sin(turned * self.angle)
        return np.array([[cos, -sin], [sin, cos]])

    def turned(self, turned: float) -> FloatArray:
        return self.points @ self.rotation(turned)

    def eigenvectors(self, turned: float) -> FloatArray:
        """As rows, in the coordinates of the turned points."""
        return self.rotation(1).T @ self.rotation(turned)

    def covariance(self, turned: float) -> FloatArray:
        """XᵀX / n of the turned points: their covariance if they are centred."""
        points = self.points @ self.rotation(turned) if turned else self.points
        return points.T @ points / len(points)

    @property
    def degrees(self) -> float:
        return abs(math.degrees(self.angle))

    @property
    def first_share(self) -> float:
        """The share of the sum of squares that lies along the first eigenvector."""
        variances = np.diag(self.covariance(1))
        return float(variances[0] / variances.sum())

    def spectra(self) -> pd.DataFrame:
        """Eigenvalues and squared singular values, each computed on its own; NaN where none."""
        x = self.points
        found = {
            "XᵀX": np.linalg.eigvalsh(x.T @ x)[::-1],
            "XXᵀ": np.linalg.eigvalsh(x @ x.T)[::-1],
            "S²": np.linalg.svd(x, compute_uv=False) ** 2,
        }
        table = pd.DataFrame({name: pd.Series(values) for name, values in found.items()}).T
        return table.rename(columns=lambda number: number + 1)
