"""The co-occurrence table as it fills, one word of the text at a time."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from lsa_core.analysis import Analysis
from lsa_core.support.arrays import IntArray
from lsa_core.support.messages import InputError

MOST_WORDS, MOST_TOKENS = 8, 20


@dataclass(frozen=True)
class Walk:
    """A short run of kept words. A window holds only words of the same segment."""

    tokens: list[str]
    segments: IntArray

    def contexts(self, place: int, window: int) -> list[int]:
        """The places within the window around `place`."""
        near = range(max(place - window, 0), min(place + window + 1, len(self.tokens)))
        return [p for p in near if p != place and self.segments[p] == self.segments[place]]

    def counts(self, window: int, steps: int) -> pd.DataFrame:
        """The table once the window has stood on each of the first `steps` words."""
        words = list(dict.fromkeys(self.tokens))
        table = np.zeros((len(words), len(words)), int)
        for place in range(steps):
            for other in self.contexts(place, window):
                table[words.index(self.tokens[place]), words.index(self.tokens[other])] += 1
        return pd.DataFrame(table, words, words)

    def fullest_cell(self, window: int) -> tuple[str, str, int]:
        """The two different words that meet most often, and their count."""
        table = self.counts(window, len(self.tokens))
        others = np.triu(table.to_numpy(), 1)
        row, column = np.unravel_index(others.argmax(), others.shape)
        return table.index[row], table.columns[column], int(others[row, column])


def first_walk(analysis: Analysis) -> Walk:
    """The text from where two different words first meet, for as long as the table stays small."""
    tokens, segments = (
        analysis.stages.vocabulary.sequence.tokens,
        analysis.stages.cooccurrence.segments,
    )
    meets = (segments[:-1] == segments[1:]) & (tokens[:-1] != tokens[1:])
    if not meets.any():
        raise InputError(
            "No two different words stand side by side in this text. Use longer documents."
        )
    start = int(meets.argmax())
    words = analysis.stages.vocabulary.names(tokens[start : start + MOST_TOKENS])
    while len(set(words)) > MOST_WORDS:
        words.pop()
    return Walk(words, segments[start : start + len(words)])
