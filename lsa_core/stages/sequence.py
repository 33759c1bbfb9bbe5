"""The text as a sequence of numbered words."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from lsa_core.support.arrays import IntArray, places_of
from lsa_core.tokenizing.filter import Reason, Verdicts
from lsa_core.tokenizing.numbering import distinct


@dataclass(frozen=True)
class WordSequence:
    """Words in order of first appearance. Document d is `tokens[starts[d] : starts[d + 1]]`."""

    words: pa.Array
    counts: IntArray  # for each word
    tokens: IntArray  # the kept tokens, as word numbers
    positions: IntArray  # where each kept token stands in the stream
    starts: IntArray
    of_type: IntArray  # for each type of `Verdicts`, its word number or -1

    def span(self, document: int) -> slice:
        """Where a document lies in `tokens` and `positions`."""
        return slice(self.starts[document], self.starts[document + 1])

    def filled_documents(self) -> IntArray:
        """The documents that have at least one word."""
        return np.flatnonzero(np.diff(self.starts))


def collect(verdicts: Verdicts, starts: IntArray) -> WordSequence:
    """Every word that passes the filter. `starts` are the documents' first tokens in the stream."""
    kept = verdicts.reasons == Reason.KEPT
    positions = places_of(kept, verdicts.ids)
    types = verdicts.ids[positions]
    first_use = np.full(len(kept), len(types), np.int32)  # past the end for a type never used
    np.minimum.at(first_use, types, np.arange(len(types), dtype=np.int32))
    used = np.argsort(first_use)[: np.count_nonzero(first_use < len(types))]
    names, numbers = distinct(verdicts.forms.take(used))
    of_type = np.full(len(kept), -1, np.int32)
    of_type[used] = numbers
    tokens = of_type[types]
    counts = np.bincount(tokens, minlength=len(names))
    starts = np.searchsorted(positions, starts.astype(np.int32))
    return WordSequence(names, counts, tokens, positions, starts, of_type)


def restrict(sequence: WordSequence, chosen: IntArray) -> WordSequence:
    """Only the chosen words; the text closes up as if the others were never there."""
    renumber = np.full(len(sequence.words) + 1, -1, np.int32)  # the last place maps -1 to -1
    renumber[chosen] = np.arange(len(chosen))
    tokens = renumber[sequence.tokens]
    kept = tokens >= 0
    positions = sequence.positions[kept]
    dropped_before = np.searchsorted(np.flatnonzero(~kept), sequence.starts)
    return WordSequence(
        words=sequence.words.take(chosen),
        counts=sequence.counts[chosen],
        tokens=tokens[kept],
        positions=positions,
        starts=sequence.starts - dropped_before,
        of_type=renumber[sequence.of_type],
    )
