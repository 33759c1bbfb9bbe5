"""A small term-document table, rebuilt from its first k axes."""

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from lsa_core.analysis import Analysis
from lsa_core.stages.decomposition import decompose
from lsa_core.support.messages import InputError
from lsa_core.tables import document_table, frequent_rows

MOST_WORDS, MOST_DOCUMENTS = 12, 9


def small_table(analysis: Analysis) -> pd.DataFrame:
    """Counts of the most frequent words, in the documents that hold most of them."""
    rows = frequent_rows(analysis, MOST_WORDS)
    return document_table(analysis, rows, MOST_DOCUMENTS, weighted=False).astype(int)


class Factors:
    """X = U·S·Vᵀ, with every axis."""

    def __init__(self, table: pd.DataFrame) -> None:
        self.table = table
        self._axes = decompose(csr_array(table.to_numpy(float)), min(table.shape))
        self.rank = len(self._axes.singular_values)
        if self.rank < 2:
            raise InputError(
                "This lesson needs at least two documents with different words. "
                "Put each sentence on a line of its own, or add more text."
            )

    def first(self, k: int) -> tuple[pd.DataFrame, pd.DataFrame, pd.DataFrame]:
        """U, S and Vᵀ of shapes (words, k), (k, k) and (k, documents). Axes count from 1."""
        left, values, axes = self._axes.left[:, :k], self._axes.singular_values[:k], range(1, k + 1)
        return (
            pd.DataFrame(left, self.table.index, axes),
            pd.DataFrame(np.diag(values), axes, axes),
            pd.DataFrame(
                left.T @ self.table.to_numpy() / values[:, None], axes, self.table.columns
            ),
        )

    def rebuilt(self, k: int) -> pd.DataFrame:
        left, values, right = self.first(k)
        return left @ values @ right

    def difference(self, k: int) -> pd.DataFrame:
        return self.table - self.rebuilt(k)

    def error(self, k: int) -> float:
        """‖X − Xₖ‖_F, measured cell by cell."""
        return float(np.linalg.norm(self.difference(k)))

    def kept(self, k: int) -> float:
        """The share of the table's sum of squares that k axes hold."""
        return float(self._axes.shares[:k].sum())

    def needed(self, share: float) -> int:
        """The fewest axes that hold `share`."""
        return next(k for k in range(1, self.rank + 1) if self.kept(k) >= share - 1e-9)
