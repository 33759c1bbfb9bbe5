"""Count words in windows and in documents."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from lsa_core.stages.sequence import WordSequence
from lsa_core.support import limits
from lsa_core.support.arrays import IntArray, in_threads, owners
from lsa_core.support.messages import InputError, Message
from lsa_core.support.progress import report
from lsa_core.tokenizing.stream import Kind, Stream

# Single precision halves the memory of a large corpus. Small ones match hand calculation.
_SINGLE_PRECISION_FROM = 500_000


def segments(sequence: WordSequence, stream: Stream, cross_sentences: bool) -> IntArray:
    """A number for each kept token. A window holds only tokens of the same number."""
    documents = owners(sequence.starts)
    if cross_sentences:
        return documents
    sentences = np.cumsum((stream.kinds == Kind.SENTENCE_END)[stream.ids], dtype=np.int32)
    return documents + sentences[sequence.positions]


def distance_weight(distance: int, window: int, weighted: bool) -> float:
    """What one meeting counts: 1, or (window − distance + 1) / window."""
    return (window - distance + 1) / window if weighted else 1.0


def count_cooccurrence(
    tokens: IntArray, segment: IntArray, size: int, window: int, weighted: bool
) -> csr_array:
    """C[i, j]: how often word j stands within `window` places of word i. Shape (size, size)."""
    if len(tokens) * window > limits.max_text_bytes():
        raise InputError(
            "A window of {window} is too wide for a text this long. Use at most {widest}.",
            window=window,
            widest=limits.max_text_bytes() // len(tokens),
        )

    def count_at(distance: int) -> csr_array:
        together = segment[:-distance] == segment[distance:]
        left, right = tokens[:-distance][together], tokens[distance:][together]
        counts = count_pairs(np.minimum(left, right), np.maximum(left, right), (size, size))
        return counts.astype(_precision(tokens), copy=False) * distance_weight(
            distance, window, weighted
        )

    upper = csr_array((size, size), dtype=_precision(tokens))
    for done, counts in enumerate(in_threads(count_at, range(1, window + 1)), 1):
        report(Message("Counting which words occur together"), done / window)
        upper = upper + counts
    return upper + upper.T


def count_terms(sequence: WordSequence) -> csr_array:
    """How often each word occurs in each document. Shape (words, documents)."""
    shape = (len(sequence.words), len(sequence.starts) - 1)
    counts = count_pairs(sequence.tokens, owners(sequence.starts), shape)
    return counts.astype(_precision(sequence.tokens), copy=False)


def _precision(tokens: IntArray) -> type[np.floating[Any]]:
    return np.float32 if len(tokens) >= _SINGLE_PRECISION_FROM else np.float64


def count_pairs(rows: IntArray, columns: IntArray, shape: tuple[int, int]) -> csr_array:
    """How often each (row, column) occurs.

    Each pair is packed into one integer, the row in its high bits. Sorting those is several times
    faster than SciPy's summing of duplicates.
    """
    bits = shape[1].bit_length()
    packed: Any = np.uint32 if shape[0] << bits < 2**32 else np.uint64
    cells: NDArray[Any] = rows.astype(packed)
    cells <<= bits
    cells |= columns.view(np.uint32)
    cells.sort()
    is_first = np.ones(len(cells) + 1, bool)
    np.not_equal(cells[1:], cells[:-1], out=is_first[1:-1])
    counts = np.diff(np.flatnonzero(is_first)).astype(np.float32)
    cells = cells[is_first[:-1]]
    row_starts = np.searchsorted(cells, np.arange(shape[0] + 1, dtype=packed) << bits)
    cells &= (1 << bits) - 1
    return csr_array((counts, cells.astype(np.int32), row_starts.astype(np.int32)), shape=shape)
