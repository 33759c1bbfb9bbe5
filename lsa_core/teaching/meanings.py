"""What LSA does to two words with one meaning, and to one word with two."""

from dataclasses import dataclass

import numpy as np

from lsa_core.space import Space
from lsa_core.stages.stage import cached
from lsa_core.stages.word_vectors import Svd
from lsa_core.support.arrays import FloatArray, IntArray, largest, unit_rows
from lsa_core.support.messages import InputError
from lsa_core.teaching.angles import offered_rows

_COMPANY = 12
_CANDIDATES = 20


@dataclass(frozen=True)
class Uses:
    """A word's documents in two groups. The groups' vectors add up to the word's row of U·S."""

    documents: tuple[IntArray, IntArray]  # the most typical first
    vectors: FloatArray  # shape (2, dimensions)


def scaled(space: Space, rows: IntArray, k: int) -> FloatArray:
    """Rows of U·S on the first k axes, whatever scaling the settings ask for."""
    return space.axes.left[rows, :k] * space.singular_values[:k]


def closest_strangers(space: Space, k: int) -> IntArray:
    """The two most similar offered words that share no document."""
    rows = offered_rows(space)
    counts, directions = space.vocabulary.term_counts[rows], unit_rows(scaled(space, rows, k))
    placed = directions.any(axis=1)
    apart = np.triu((counts @ counts.T).toarray() == 0) & np.outer(placed, placed)
    if not apart.any():
        raise InputError(
            "All the frequent words share a document with each other. "
            "This lesson needs shorter documents, such as titles or sentences."
        )
    cosines = np.where(apart, directions @ directions.T, -np.inf).round(9)
    return rows[list(np.unravel_index(cosines.argmax(), cosines.shape))]


def company(space: Space, vectors: FloatArray, skip: IntArray) -> IntArray:
    """The offered words whose direction is nearest to one of `vectors`, the same number each."""
    rows = offered_rows(space)
    rows = rows[~np.isin(rows, skip)]
    cosines = unit_rows(vectors) @ unit_rows(scaled(space, rows, vectors.shape[1])).T
    each = len(rows) if len(rows) <= _COMPANY else _COMPANY // len(vectors)
    return rows[np.unique([largest(line, each) for line in cosines])]


def repeated_rows(space: Space) -> IntArray:
    """The offered words that occur in more than one document."""
    rows = offered_rows(space)
    rows = rows[np.diff(space.matrix.indptr)[rows] > 1]
    if not len(rows):
        raise InputError("No word occurs in two documents. Add more text.")
    return rows


def split_uses(svd: Svd, row: int, k: int) -> Uses:
    """Divide a word's documents across the direction in which they differ most."""
    cells = svd.table.matrix[[row]]
    places = svd.table.matrix[:, cells.indices].T @ svd.axes.left[:, :k]  # V·S
    directions = unit_rows(places)
    left = np.linalg.svd(directions - directions.mean(axis=0), full_matrices=False)[0][:, 0]
    order = np.argsort(left if left[0] < 0 else -left, kind="stable")
    cut = np.clip(np.count_nonzero(left * left[0] > 0), 1, len(order) - 1)
    first, second = order[:cut], order[cut:][::-1]
    parts = cells.data[:, None] * places / svd.axes.singular_values[:k]
    return Uses(
        (cells.indices[first], cells.indices[second]),
        np.array([parts[first].sum(axis=0), parts[second].sum(axis=0)]),
    )


def most_divided(space: Space, k: int) -> int:
    """Of the most frequent words, the one whose two groups of uses point furthest apart."""
    return _most_divided(space.stage.svd, repeated_rows(space)[:_CANDIDATES], k)


@cached
def _most_divided(svd: Svd, rows: IntArray, k: int) -> int:
    def cosine(row: int) -> float:
        first, second = unit_rows(split_uses(svd, row, k).vectors)
        return float(first @ second) if first.any() and second.any() else np.inf

    return min(rows.tolist(), key=cosine)
