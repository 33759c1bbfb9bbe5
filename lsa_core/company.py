"""The words that stand near one word, group by group."""

from dataclasses import replace

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from lsa_core.analysis import Analysis
from lsa_core.chance.strata import presence
from lsa_core.comparison import Comparison, Items, cases_of
from lsa_core.grouping import Grouping
from lsa_core.grouping.grouped import NO_GROUP
from lsa_core.passages import Passage, passage
from lsa_core.stages.query import find_word
from lsa_core.support.arrays import IntArray, largest, owners

REACH = 5  # kept words on each side


class Company:
    """A comparison among the documents with one word. They hold only the words that are near it."""

    def __init__(self, analysis: Analysis, groups: Grouping, word: str) -> None:
        self.analysis, stages = analysis, analysis.stages
        sequence, row = stages.vocabulary.sequence, find_word(stages.vocabulary, word)
        self.word = stages.vocabulary.name(row)
        document_of, uses = owners(sequence.starts), np.flatnonzero(sequence.tokens == row)
        steps = np.array([sign * step for step in range(1, REACH + 1) for sign in (1, -1)])
        centres, near = np.repeat(uses, len(steps)), (uses[:, None] + steps).ravel()
        in_text = (near >= 0) & (near < len(document_of))
        centres, near = centres[in_text], near[in_text]
        kept = (document_of[near] == document_of[centres]) & (sequence.tokens[near] != row)
        # Each meeting: the two places in the sequence, the other word, and the document.
        self._places = np.stack([centres[kept], near[kept]], axis=1)
        self._rows, self._documents = sequence.tokens[near[kept]], document_of[near[kept]]

        meetings = csr_array(
            (np.ones(len(self._rows), np.int32), (self._rows, self._documents)),
            shape=(len(stages.vocabulary), len(analysis.corpus)),
        )
        of_document = np.full(len(analysis.corpus), NO_GROUP)
        of_document[document_of[uses]] = groups.of_document[document_of[uses]]
        lengths = meetings.sum(axis=0)
        self.comparison = Comparison(
            replace(Items.words(stages), held=presence(meetings)),
            replace(groups, of_document=of_document),
            replace(cases_of(stages, groups), words=lengths, characters=lengths),
        )

    def companions(self, group: int, count: int) -> IntArray:
        """Those that set the group apart, and then its commonest."""
        counts = self.comparison.counts[:, group] * ~self.comparison.items.filler
        commonest = largest(counts, min(count, int(np.count_nonzero(counts))))
        chosen = dict.fromkeys([*self.comparison.telling(group), *commonest])
        return np.array(list(chosen)[:count], int)

    def table(self, count: int) -> pd.DataFrame:
        """Each group's companions, with the columns of `Comparison.table`."""
        groups = range(len(self.comparison.groups.names))
        return self.comparison.table_of([self.companions(group, count) for group in groups])

    def passage(self, row: int, document: int) -> Passage:
        """Where the word and this companion meet in a document."""
        places = self._places[(self._rows == row) & (self._documents == document)][0]
        positions = self.analysis.stages.vocabulary.sequence.positions[places].tolist()
        return passage(self.analysis, sorted(zip(positions, (0, 1), strict=True)))
