"""Every use of a word in its context, narrowed by another word or by a column."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import pandas as pd

from lsa_core.analysis import Analysis
from lsa_core.groups import own_grouping
from lsa_core.passages import Passage, extent, passage, word_spans
from lsa_core.stages.query import find_word
from lsa_core.support.arrays import IntArray
from lsa_core.tables import rows_of, with_columns

NEARBY_WORDS = 5  # on either side, among the words of the vocabulary


@dataclass(frozen=True, eq=False)
class Hits:
    """Uses of a word, in the order of the text."""

    analysis: Analysis
    places: IntArray  # among the vocabulary's tokens
    documents: IntArray  # for each hit
    partners: IntArray | None = None  # for each hit, the nearest place of the word in `with_word`

    def __len__(self) -> int:
        return len(self.places)

    @property
    def document_count(self) -> int:
        return len(np.unique(self.documents))

    def with_word(self, word: str, nearby: bool) -> Self:
        """The hits that have `word` within NEARBY_WORDS, or else anywhere in their document."""
        vocabulary = self.analysis.stages.vocabulary
        starts = vocabulary.sequence.starts
        uses = np.flatnonzero(vocabulary.sequence.tokens == find_word(vocabulary, word))
        # The two ends lie outside every document. A hit is never its own partner.
        uses = np.concatenate([[-1], uses, [starts[-1]]])
        before = uses[np.searchsorted(uses, self.places, side="left") - 1]
        after = uses[np.searchsorted(uses, self.places, side="right")]
        back = np.where(before >= starts[self.documents], self.places - before, np.inf)
        forward = np.where(after < starts[self.documents + 1], after - self.places, np.inf)
        distances = np.minimum(back, forward)
        found = distances <= NEARBY_WORDS if nearby else np.isfinite(distances)
        return replace(self, partners=np.where(back < forward, before, after))._only(found)

    def with_value(self, values: Sequence[str], wanted: str) -> Self:
        """The hits in documents that have this value. `values` has one for each document."""
        return self._only(np.array([values[d] == wanted for d in self.documents.tolist()], bool))

    def count_values(self, values: Sequence[str]) -> Counter[str]:
        """How many hits `with_value` would leave, for each value."""
        return Counter(values[document] for document in self.documents.tolist())

    def passages(self, first: int, count: int) -> list[Passage]:
        """`count` of the hits, from number `first`."""
        return [self._passage(hit) for hit in range(len(self))[first : first + count]]

    def table(self) -> pd.DataFrame:
        """Columns: document (from 1), row, left, word (as written), right, and the documents'."""
        analysis, documents = self.analysis, self.documents.tolist()
        positions = analysis.stages.vocabulary.sequence.positions[self.places]
        spans, lines = word_spans(analysis, positions, remember=False), []
        for document, (first, last) in zip(documents, spans, strict=True):
            text = analysis.corpus.texts[document]
            start, end = extent(text, first, last, analysis.stages.tokens.stream.japanese)
            lines.append((text[start:first].strip(), text[first:last], text[last:end].strip()))
        table = pd.DataFrame(lines, columns=["left", "word", "right"])
        return with_columns(analysis.corpus, documents, table)

    def _only(self, chosen: np.ndarray) -> Self:
        partners = None if self.partners is None else self.partners[chosen]
        return replace(
            self, places=self.places[chosen], documents=self.documents[chosen], partners=partners
        )

    def _passage(self, hit: int) -> Passage:
        vocabulary = self.analysis.stages.vocabulary
        positions, place = vocabulary.sequence.positions, self.places[hit]
        marked = [(int(positions[place]), 0)]
        if self.partners is None:
            return passage(self.analysis, marked)
        partner = self.partners[hit]
        if abs(partner - place) <= NEARBY_WORDS:
            return passage(self.analysis, sorted([*marked, (int(positions[partner]), 1)]))
        # Too far away to be quoted, but the whole document shows it.
        other = vocabulary.name(vocabulary.sequence.tokens[partner])
        return passage(self.analysis, marked)._replace(sought=((other, 1),))


def find_hits(analysis: Analysis, word: str) -> Hits:
    vocabulary = analysis.stages.vocabulary
    places = np.flatnonzero(vocabulary.sequence.tokens == find_word(vocabulary, word))
    documents = np.searchsorted(vocabulary.sequence.starts, places, side="right") - 1
    return Hits(analysis, places, documents)


def documents_using(analysis: Analysis, words: Sequence[str], group: str) -> list[int]:
    """The documents of one of `mentions_by_group`'s groups that use any of the words."""
    groups = own_grouping(analysis.corpus).document_names()
    using = np.unique(analysis.term_counts[rows_of(analysis, words)].indices).tolist()
    return [document for document in using if groups[document] == group]
