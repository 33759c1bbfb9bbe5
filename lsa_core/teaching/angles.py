"""Two vectors of any length, drawn without distortion in the plane that they span."""

import math
from dataclasses import dataclass

import numpy as np

from lsa_core.space import Space
from lsa_core.support.arrays import FloatArray, IntArray, largest, row_lengths, unit_rows
from lsa_core.support.messages import InputError

OFFERED_WORDS = 300


@dataclass(frozen=True)
class Plane:
    """The first vector points to the right, and the second lies above it."""

    basis: FloatArray  # shape (dimensions, 2); the second column is 0 for parallel vectors
    tips: FloatArray  # shape (2, 2)

    @property
    def lengths(self) -> FloatArray:
        return row_lengths(self.tips)

    @property
    def dot(self) -> float:
        return float(self.tips[0] @ self.tips[1])

    @property
    def degrees(self) -> float:
        return math.degrees(math.atan2(abs(self.tips[1, 1]), self.tips[1, 0]))

    @property
    def cosine(self) -> float:
        return math.cos(math.radians(self.degrees))


def plane_of(vectors: FloatArray, unit: bool = False) -> Plane:
    """`vectors` has shape (2, dimensions). With `unit`, both get length 1."""
    vectors = vectors.astype(float)
    if row_lengths(vectors).min() < 1e-9:
        raise InputError(
            "One of the arrows has no length in these dimensions. "
            "Keep more dimensions, or choose another word."
        )
    first, second = directions = unit_rows(vectors)
    rest = second - (second @ first) * first
    basis = unit_rows(np.array([first, rest * (np.linalg.norm(rest) > 1e-7)])).T
    return Plane(basis, (directions if unit else vectors) @ basis)


def offered_rows(space: Space) -> IntArray:
    """The most frequent words that have a vector."""
    rows = np.flatnonzero(space.lengths)
    if len(rows) < 3:
        raise InputError("This lesson needs at least three words with a vector. Add more text.")
    return rows[largest(space.vocabulary.counts[rows], OFFERED_WORDS)]


def near_and_far(space: Space, word: str) -> list[str]:
    """Of the offered words: the nearest, a middling one and the furthest."""
    row, rows = space.row(word), offered_rows(space)
    rows = rows[rows != row]
    cosines = space.directions(rows) @ space.directions(np.array([row]))[0]
    order = largest(cosines.round(9), len(rows))
    return space.vocabulary.names(rows[order[sorted({0, len(rows) // 3, len(rows) - 1})]])
