"""Word vectors, and the questions one asks of them."""

import re
from collections.abc import Callable, Hashable
from typing import TypeVar

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from lsa_core.analysis import Analysis
from lsa_core.settings import SCALINGS
from lsa_core.stages.decomposition import decompose
from lsa_core.stages.query import find_word
from lsa_core.support.arrays import FloatArray, IntArray, frozen, largest, reciprocal, row_lengths
from lsa_core.support.messages import InputError, Message

T = TypeVar("T")
KINDS = ("ppmi", "lsa")
_POWERS = dict(zip(SCALINGS, (0.0, 0.5, 1.0), strict=True))
_OPERATOR = re.compile(r"(?:^|\s)([-−+＋])\s*|\s*([−＋]|(?<!\+)\+(?!\+))\s*")


class Space:
    """The truncated SVD of the PPMI matrix (`ppmi`) or of the term-document matrix (`lsa`)."""

    def __init__(self, analysis: Analysis, kind: str) -> None:
        if kind not in KINDS:
            raise InputError("The space must be one of: {choices}.", choices=", ".join(KINDS))
        self.analysis = analysis
        self.kind = kind
        dimensions = analysis.setting("dimensions")
        self.axes = analysis.stage(
            f"{kind}-axes", "axes", lambda: decompose(self._usable_matrix(), dimensions)
        )
        self.singular_values = self.axes.singular_values
        self.shares = self.axes.shares
        self.dimensions = len(self.singular_values)
        self.power = _POWERS[analysis.setting(f"{kind}_scaling")]

    def stage(self, name: Hashable, compute: Callable[[], T]) -> T:
        return self.analysis.stage(f"{self.kind}-vectors", name, compute)

    @property
    def matrix(self) -> csr_array:
        return self.analysis.ppmi if self.kind == "ppmi" else self.analysis.term_document

    @property
    def notices(self) -> list[Message]:
        """What is less than was asked for, or would mislead, and why."""
        notices = []
        if self.dimensions < (wanted := self.analysis.setting("dimensions")):
            notices.append(
                Message(
                    "Dimensions: {found}, not {wanted}. "
                    "The table has no more independent directions.",
                    found=self.dimensions,
                    wanted=wanted,
                )
            )
        if self.power == 0 and self.dimensions == len(self.lengths):
            notices.append(
                Message(
                    "With as many dimensions as words, unscaled U makes every similarity 0. "
                    "Use fewer dimensions, or scale the vectors by S."
                )
            )
        return notices

    @property
    def word_vectors(self) -> FloatArray:
        """U, U·√S or U·S. Shape (words, dimensions); rows follow the vocabulary."""
        left = self.axes.left
        if self.power == 0:
            return left
        scale = (self.singular_values**self.power).astype(left.dtype)
        return self.stage("vectors", lambda: frozen(left * scale))

    @property
    def lengths(self) -> FloatArray:
        return self.stage("lengths", lambda: row_lengths(self.word_vectors))

    def directions(self, rows: IntArray) -> FloatArray:
        """The words' vectors at length 1."""
        return self.word_vectors[rows] * reciprocal(self.lengths[rows])[:, None]

    def row(self, word: str) -> int:
        """The row of a word that has a vector. InputError says why it has none."""
        row = find_word(self.analysis, word)
        if self.lengths[row]:
            return row
        if self.matrix.indptr[row] == self.matrix.indptr[row + 1]:
            raise InputError(
                "{word} has no context: no word occurs near it more often than by chance.",
                word=word,
            )
        raise InputError(
            "{word} has no weight on the axes that were kept. Raise the number of dimensions.",
            word=word,
        )

    def example_word(self, preferred: str = "") -> str:
        """`preferred` if it has a vector, or else the most telling word that has one."""
        placed = self.lengths > 0
        if preferred and placed[self.analysis.numbers[preferred]]:
            return preferred
        return self.analysis.names(largest(placed * (self.analysis.salience + 1), 1))[0]

    def cosines(self, direction: FloatArray) -> FloatArray:
        """The cosine of every word with a unit vector; -inf for a word without a vector."""
        cosines = np.clip(self.word_vectors @ direction * reciprocal(self.lengths), -1, 1)
        return np.where(self.lengths > 0, cosines, -np.inf)

    def similarity(self, first: str, second: str) -> float:
        a, b = self.directions(np.array([self.row(first), self.row(second)]))
        return float(np.clip(a @ b, -1, 1))

    def neighbours(self, word: str, top: int = 10) -> pd.DataFrame:
        """The most similar other words. Columns: word, similarity."""
        return self._nearest([(1, word)], top)

    def arithmetic(self, expression: str, top: int = 10) -> pd.DataFrame:
        """The words nearest to a sum of unit vectors such as `king - man + woman`."""
        return self._nearest(signed_words(expression), top)

    def axis_ends(self, axis: int, top: int = 5) -> tuple[list[str], list[str]]:
        """The words furthest out on the negative and the positive side of an axis."""
        values = self.axes.left[:, axis]
        ends = ((side, largest(side, top)) for side in (-values, values))
        low, high = (self.analysis.names(rows[side[rows] > 1e-9]) for side, rows in ends)
        return low, high

    def _nearest(self, terms: list[tuple[int, str]], top: int) -> pd.DataFrame:
        rows = np.array([self.row(word) for _sign, word in terms])
        total = np.array([sign for sign, _word in terms], np.int8) @ self.directions(rows)
        if (length := np.linalg.norm(total)) < 1e-6:
            raise InputError("These words cancel each other out. Try other words.")
        return ranked_words(self.analysis, self.cosines(total / length), rows, top)

    def _usable_matrix(self) -> csr_array:
        self.analysis.require_two_words()
        if self.kind == "ppmi":
            check_ppmi(self.analysis)
        elif np.count_nonzero(np.diff(self.analysis.kept.starts)) < 2:
            raise InputError(
                "LSA compares documents, and there is only one. Put each sentence on a line of "
                "its own, add more text, or use the PPMI space."
            )
        return self.matrix


def usable_space(analysis: Analysis, wanted: str) -> tuple[Space, Message | None]:
    """The wanted space or, with the reason, the other one where the text has only that."""
    try:
        return Space(analysis, wanted), None
    except InputError as error:
        try:
            other = Space(analysis, "lsa" if wanted == "ppmi" else "ppmi")
        except InputError:
            raise error from None
        name = other.kind.upper()
        return other, Message("{why} Shown instead: {space}.", why=error.message, space=name)


def check_ppmi(analysis: Analysis) -> None:
    if not analysis.cooccurrence.nnz:
        raise InputError(
            "No words co-occur: no document has two kept words near each other. "
            "Use longer documents, or the LSA space."
        )
    if not analysis.ppmi.nnz:
        raise InputError(
            "No pair of words occurs together more often than by chance, so every PPMI is 0. "
            "Add text, or lower the shift."
        )


def ranked_words(analysis: Analysis, cosines: FloatArray, skip: IntArray, top: int) -> pd.DataFrame:
    """The `top` words by cosine, without those in `skip` and those at -inf."""
    cosines[skip] = -np.inf
    rows = largest(cosines.round(12), min(top, int(np.isfinite(cosines).sum())))
    return pd.DataFrame({"word": analysis.names(rows), "similarity": cosines[rows].astype(float)})


def signed_words(expression: str) -> list[tuple[int, str]]:
    """`a - b + c` as [(1, a), (-1, b), (1, c)]. A hyphen inside a word is no minus."""
    first, *rest = _OPERATOR.split(" ".join(expression.split()))
    terms = [(1, first)] + [
        (-1 if (spaced or close) in "-−" else 1, word)
        for spaced, close, word in zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    ]
    return [(sign, word) for sign, word in terms if word] or [(1, "")]
