"""The words that are counted, and the text as a sequence of them."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from lsa_core.support.arrays import IntArray, frozen, largest
from lsa_core.tokenizing.filter import Reason, Words, among
from lsa_core.tokenizing.numbering import distinct


@dataclass(frozen=True)
class Vocabulary:
    """Words in order of first appearance. Document d is `tokens[starts[d] : starts[d + 1]]`."""

    words: pa.Array
    counts: IntArray  # for each word
    tokens: IntArray  # the kept tokens, as word numbers
    positions: IntArray  # where each kept token stands in the stream
    starts: IntArray
    of_type: IntArray  # for each type of `Words`, its word number or -1


def collect(words: Words, starts: IntArray) -> Vocabulary:
    """Every word that passes the filter, however rare."""
    kept = words.reasons == Reason.KEPT
    positions = np.flatnonzero(kept[words.ids]).astype(np.int32)
    types = words.ids[positions]
    first = np.full(len(kept), len(types), np.int32)
    np.minimum.at(first, types, np.arange(len(types), dtype=np.int32))
    used = np.argsort(first)[: np.count_nonzero(first < len(types))]
    names, numbers = distinct(words.forms.take(used))
    of_type = np.full(len(kept), -1, np.int32)
    of_type[used] = numbers
    tokens = of_type[types]
    counts = frozen(np.bincount(tokens, minlength=len(names)))
    starts = np.searchsorted(positions, starts.astype(np.int32))
    return Vocabulary(names, counts, tokens, positions, starts, of_type)


def frequent(everything: Vocabulary, min_count: int, size: int, keep: list[str]) -> IntArray:
    """The numbers of the `size` most frequent words, in order. Words to `keep` come first."""
    rank = np.where(among(everything.words, keep), np.iinfo(np.int64).max, everything.counts)
    return np.sort(largest(rank, min(size, int(np.count_nonzero(rank >= min_count)))))


def restrict(everything: Vocabulary, chosen: IntArray) -> Vocabulary:
    """The vocabulary of the chosen words; the others close up as if they were never there."""
    renumber = np.full(len(everything.words) + 1, -1, np.int32)  # the last place maps -1 to -1
    renumber[chosen] = np.arange(len(chosen))
    tokens = renumber[everything.tokens]
    kept = tokens >= 0
    positions = everything.positions[kept]
    dropped_before = np.searchsorted(np.flatnonzero(~kept), everything.starts)
    return Vocabulary(
        words=everything.words.take(chosen),
        counts=frozen(everything.counts[chosen]),
        tokens=tokens[kept],
        positions=positions,
        starts=everything.starts - dropped_before,
        of_type=renumber[everything.of_type],
    )
