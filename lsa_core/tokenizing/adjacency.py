"""Which Japanese tokens touch. The tokenizers drop white space, so only the text can tell."""

from collections.abc import Sequence
from itertools import accumulate

import numpy as np
import pyarrow.compute as pc

from lsa_core.support.arrays import BoolArray
from lsa_core.support.ruby import remove_clear_ruby
from lsa_core.tokenizing.spelling import normalize
from lsa_core.tokenizing.stream import Stream


def stands_apart(stream: Stream, texts: Sequence[str]) -> BoolArray:
    """For each token, whether it opens a piece or follows white space."""
    lengths = pc.utf8_length(stream.column("surface")).to_numpy()
    # The tokens spell the text without its spaces, so counting characters finds each space.
    characters_before = np.zeros(len(stream.ids) + 1, np.int64)
    np.cumsum(lengths.take(stream.ids), out=characters_before[1:])
    edges = characters_before[stream.piece_starts].tolist()
    apart = np.zeros(len(stream.ids) + 1, bool)
    apart[stream.piece_starts] = True
    spaces = []
    for piece, (document, start, end) in enumerate(stream.pieces.tolist()):
        chunks = normalize(remove_clear_ruby(texts[document][start:end])).split()
        ends = list(accumulate(map(len, chunks), initial=edges[piece]))
        if ends[-1] == edges[piece + 1]:
            spaces += ends[1:-1]
        else:  # more than spaces was dropped, so each token is looked for
            spans = np.array(stream.spans(texts, piece), int).reshape(-1, 2)
            after_gap = 1 + np.flatnonzero(spans[1:, 0] > spans[:-1, 1])
            apart[stream.piece_starts[piece] + after_gap] = True
    apart[np.searchsorted(characters_before, spaces)] = True
    return apart[:-1]
