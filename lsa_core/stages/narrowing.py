"""Some of a corpus's documents, with the tokens and base forms that they have in the whole."""

from dataclasses import dataclass, replace

import numpy as np

from lsa_core.stages.stage import cached
from lsa_core.stages.text import Tokens
from lsa_core.support.arrays import IntArray, offsets, ranges
from lsa_core.tokenizing.choices import WordForm
from lsa_core.tokenizing.forms import Lexicon
from lsa_core.tokenizing.stream import Stream


@dataclass(frozen=True, eq=False)
class SelectedTokens(Tokens):
    """`text` holds the chosen documents. Nothing is tokenized again."""

    whole: Tokens
    documents: IntArray  # their places in the whole

    @property
    @cached
    def stream(self) -> Stream:
        whole = self.whole.stream
        first_pieces = np.searchsorted(whole.pieces[:, 0], np.arange(len(whole.starts)))
        chosen = ranges(first_pieces, self.documents)
        pieces = whole.pieces[chosen]
        pieces[:, 0] = np.repeat(
            np.arange(len(self.documents)), np.diff(first_pieces)[self.documents]
        )
        return replace(
            whole,
            ids=whole.ids[ranges(whole.starts, self.documents)],
            starts=offsets(np.diff(whole.starts)[self.documents]),
            piece_starts=offsets(np.diff(whole.piece_starts)[chosen]),
            pieces=pieces,
        )

    def lexicon(self, word_form: WordForm) -> Lexicon:
        return self.whole.lexicon(word_form)
