"""The stages that make a table with a row for each word: co-occurrence, PPMI, word × document.

`resampled` gives the same table for a list of documents in which some may occur several times.
`counts`, `contexts` and `weigh_cells` let `strewing` change a few cells without counting anew.
"""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from lsa_core.settings import Weighting
from lsa_core.stages import counting, weighting
from lsa_core.stages.stage import Stage, cached, cached_cheap
from lsa_core.stages.vocabulary import Vocabulary
from lsa_core.support import needs, room
from lsa_core.support.arrays import FloatArray, IntArray, offsets, owners, ranges, reciprocal
from lsa_core.support.messages import InputError

# What some places of the text add to their words' rows: which of the places, a column, an amount.
Contexts = tuple[IntArray, IntArray, FloatArray]


@dataclass(frozen=True, eq=False)
class Cooccurrence(Stage):
    vocabulary: Vocabulary
    window: int
    distance_weighting: bool
    cross_sentences: bool

    @property
    @cached_cheap
    def segments(self) -> IntArray:
        """A number for each kept token. A window holds only tokens of the same number."""
        return self._segments()

    def _segments(self) -> IntArray:
        """Not cached, so that counting a long text does not leave them in memory."""
        stream = self.vocabulary.words.tokens.stream
        return counting.segments(self.vocabulary.sequence, stream, self.cross_sentences)

    @property
    @cached_cheap
    def matrix(self) -> csr_array:
        """Shape (words, words), symmetric."""
        return self._count(self.vocabulary.sequence.tokens, self._segments())

    @property
    @cached
    def sums(self) -> FloatArray:
        return weighting.row_sums(self.matrix)

    def resampled(self, documents: IntArray) -> csr_array:
        sequence = self.vocabulary.sequence
        originals = ranges(sequence.starts, documents)
        lengths = np.diff(sequence.starts)[documents]
        draws = owners(offsets(lengths))  # for each token of the new text
        new_draw = np.diff(draws, prepend=0) != 0
        new_segment = np.diff(self.segments[originals], prepend=0) != 0
        return self._count(sequence.tokens[originals], np.cumsum(new_draw | new_segment))

    def _count(self, tokens: IntArray, segments: IntArray) -> csr_array:
        room.need(needs.cooccurrence(len(tokens), self.window, len(self.vocabulary)))
        return counting.count_cooccurrence(
            tokens, segments, len(self.vocabulary), self.window, self.distance_weighting
        )


@dataclass(frozen=True, eq=False)
class Ppmi(Stage):
    cooccurrence: Cooccurrence
    smoothing: float
    shift: float

    @property
    def vocabulary(self) -> Vocabulary:
        return self.cooccurrence.vocabulary

    @property
    @cached_cheap
    def matrix(self) -> csr_array:
        """Shape (words, contexts)."""
        return self.weigh(self.cooccurrence.matrix)

    def resampled(self, documents: IntArray) -> csr_array:
        return self.weigh(self.cooccurrence.resampled(documents))

    @property
    def counts(self) -> csr_array:
        return self.cooccurrence.matrix

    def contexts(self, places: IntArray) -> Contexts:
        """The words in the window of each place."""
        window, segments = self.cooccurrence.window, self.cooccurrence.segments
        weighted = self.cooccurrence.distance_weighting
        gaps = [gap for gap in range(-window, window + 1) if gap]
        amounts = np.array([counting.distance_weight(abs(gap), window, weighted) for gap in gaps])
        near = places[:, None] + gaps
        in_text = (near >= 0) & (near < len(segments))
        meets = in_text & (segments.take(near, mode="clip") == segments[places, None])
        which, gap = np.nonzero(meets)
        return which, self.vocabulary.sequence.tokens[near[meets]], amounts[gap]

    def weigh_cells(self, rows: IntArray, columns: IntArray, counts: FloatArray) -> FloatArray:
        """What `matrix` would hold for these counts, if all sums stayed as they are.

        The last axis of `counts` goes over the cells.
        """
        of_row, of_column = self._cell_factors
        values = np.log2(np.maximum(counts * (of_row.take(rows) * of_column.take(columns)), 1))
        return values * (values > weighting.PMI_ROUNDING)

    @property
    @cached
    def _cell_factors(self) -> tuple[FloatArray, FloatArray]:
        return weighting.ppmi_factors(self.cooccurrence.sums, self.smoothing, self.shift)

    def require_content(self) -> None:
        if not self.cooccurrence.matrix.nnz:
            raise InputError(
                "No words co-occur: no document has two kept words near each other. "
                "Use longer documents, or the LSA space."
            )
        if not self.matrix.nnz:
            raise InputError(
                "No pair's count exceeds the expected one by enough, so every PPMI is 0. "
                "Add text, or lower the shift."
            )

    def weigh(self, counts: csr_array) -> csr_array:
        room.need(needs.weighting(counts))
        return weighting.ppmi(counts, self.smoothing, self.shift)


@dataclass(frozen=True, eq=False)
class TermDocument(Stage):
    vocabulary: Vocabulary
    weighting: Weighting
    unit_length: bool

    @property
    @cached
    def word_weights(self) -> FloatArray:
        return weighting.global_weights(self.vocabulary.term_counts, self.weighting)

    @property
    @cached_cheap
    def matrix(self) -> csr_array:
        """Weighted counts. Shape (words, documents)."""
        return self.weigh(self.vocabulary.term_counts, self.word_weights)

    def resampled(self, documents: IntArray) -> csr_array:
        counts = self.vocabulary.term_counts[:, documents]
        return self.weigh(counts, weighting.global_weights(counts, self.weighting))

    @property
    def counts(self) -> csr_array:
        return self.vocabulary.term_counts

    def contexts(self, places: IntArray) -> Contexts:
        """The document of each place."""
        documents = np.searchsorted(self.vocabulary.sequence.starts, places, "right") - 1
        return np.arange(len(places)), documents, np.ones(len(places))

    def weigh_cells(self, rows: IntArray, columns: IntArray, counts: FloatArray) -> FloatArray:
        """What `matrix` would hold for these counts, if word weights and lengths stayed."""
        # As the one column of a table, each count has a row and so a weight of its own.
        cells = csr_array(counts.reshape(-1, 1))
        weights = np.broadcast_to(self.word_weights[rows], counts.shape).ravel()
        weighted = weighting.weight_terms(cells, weights, self.weighting, unit=False)
        values = weighted.toarray().reshape(counts.shape)
        return values * self._document_scales[columns] if self.unit_length else values

    @property
    @cached
    def _document_scales(self) -> FloatArray:
        """What brings each document to length 1."""
        plain = weighting.weight_terms(self.counts, self.word_weights, self.weighting, False)
        return reciprocal(np.sqrt(np.bincount(plain.indices, plain.data**2, plain.shape[1])))

    def weigh(self, counts: csr_array, word_weights: FloatArray) -> csr_array:
        """`counts` has shape (words, texts)."""
        return weighting.weight_terms(counts, word_weights, self.weighting, self.unit_length)

    def require_content(self) -> None:
        if len(self.vocabulary.sequence.filled_documents()) < 2:
            raise InputError(
                "LSA compares documents, and there is only one. Put each sentence on a line of "
                "its own, add more text, or use the PPMI space."
            )
