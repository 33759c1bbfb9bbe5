"""Count words in windows and in documents."""

from collections.abc import Iterator
from functools import reduce
from operator import add
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, hstack, vstack

from lsa_core.stages.sequence import WordSequence
from lsa_core.support import limits
from lsa_core.support.arrays import FloatArray, IntArray, bands, in_threads, owners, stacked
from lsa_core.support.messages import InputError, Message
from lsa_core.support.progress import report
from lsa_core.tokenizing.stream import Kind, Stream

# Single precision halves the memory of a large corpus. Small ones match hand calculation.
_SINGLE_PRECISION_FROM = 500_000
# Counting goes by bands of rows, whose working arrays fit the processor's cache.
_MEETINGS_AT_ONCE = 400_000
_FEWEST_ROW_BITS = 8
_TOKENS_AT_ONCE = 1_000_000  # then a word and a document's number mostly fit 32 bits together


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

    # A meeting is packed into one integer: its row, its column, and its weight as a whole number.
    unit = window if weighted else 1
    weight_bits, column_bits = unit.bit_length(), size.bit_length()
    cell_bits = column_bits + weight_bits
    # So few rows in a band that a meeting fits 32 bits, which sort twice as fast as 64.
    most_rows = 1 << max(32 - cell_bits, _FEWEST_ROW_BITS)
    dtype = _smallest_type(most_rows << cell_bits)
    text = _SpacedText(tokens, segment, size, window)
    gap = np.iinfo(dtype).max  # all ones: it stays so when packed, and sorts to the end
    columns = text.spread(tokens.astype(dtype) << weight_bits, gap)
    steps = [step for step in range(-window, window + 1) if step]
    weights = [round(unit * distance_weight(abs(step), window, weighted)) for step in steps]

    def count_uses(uses: IntArray, rows: range) -> csr_array:
        words, places = text.unpacked(uses)
        places -= window
        own_rows = (words - rows.start).astype(dtype) << cell_bits
        near = np.empty((len(steps), len(uses)), dtype)
        for at_step, step, weight in zip(near, steps, weights, strict=True):
            columns[window + step :].take(places, out=at_step, mode="clip")  # "clip" is quickest
            at_step |= own_rows | weight
        meetings = near.ravel()
        meetings.sort()
        meetings = meetings[: meetings.searchsorted(dtype(gap))]
        cells = meetings >> weight_bits
        edges = _run_edges(cells)
        totals = np.zeros(len(meetings) + 1, np.uint32)
        np.cumsum(meetings & ((1 << weight_bits) - 1), dtype=np.uint32, out=totals[1:])
        counts = np.diff(totals.take(edges)).astype(_precision(tokens)) / unit
        return _from_cells(cells.take(edges[:-1]), counts, column_bits, (len(rows), size))

    def count_band(rows: range) -> csr_array:
        uses = text.uses[text.starts[rows.start] : text.starts[rows.stop]]
        # A very frequent word is counted in parts, to bound the memory.
        parts = np.array_split(uses, 1 + len(uses) * len(steps) // (2 * _MEETINGS_AT_ONCE))
        return reduce(add, (count_uses(part, rows) for part in parts))

    runs = bands(text.starts, _MEETINGS_AT_ONCE // len(steps), most_rows)

    def counted() -> Iterator[csr_array]:
        for done, band in enumerate(in_threads(count_band, runs), 1):
            report(Message("Counting which words occur together"), done / len(runs))
            yield band

    most_cells = min(len(tokens) * len(steps), size**2)
    return stacked(counted(), (size, size), most_cells, _precision(tokens))


class _SpacedText:
    """The tokens with a gap after each segment, so wide that no window can cross it."""

    def __init__(self, tokens: IntArray, segment: IntArray, size: int, window: int) -> None:
        places = np.cumsum(np.diff(segment, prepend=np.int32(-1)) != 0, dtype=np.int32)
        places *= window
        places += np.arange(len(tokens), dtype=np.int32)
        self._places, self._length = places, int(places.max(initial=0)) + window + 1
        # Each use of a word, packed with its place. Those of word w begin at `starts[w]`.
        self._place_bits = self._length.bit_length()
        self.uses = _packed(tokens, places, self._place_bits, size + 1)
        self.uses.sort()
        self.starts = _row_starts(self.uses, size + 1, self._place_bits)

    def spread(self, values: NDArray[Any], gap: int) -> NDArray[Any]:
        """A value for each token, in its place, and `gap` in the gaps."""
        spaced = np.full(self._length, gap, values.dtype)
        spaced[self._places] = values
        return spaced

    def unpacked(self, uses: IntArray) -> tuple[IntArray, IntArray]:
        """Their words and their places."""
        return uses >> self._place_bits, (uses & ((1 << self._place_bits) - 1)).astype(np.intp)


def count_terms(sequence: WordSequence) -> csr_array:
    """How often each word occurs in each document. Shape (words, documents)."""

    def count_band(documents: range) -> csr_array:
        starts = sequence.starts[documents.start : documents.stop + 1]
        tokens = sequence.tokens[starts[0] : starts[-1]]
        return count_pairs(tokens, owners(starts), (len(sequence.words), len(documents)))

    counts = hstack(list(in_threads(count_band, bands(sequence.starts, _TOKENS_AT_ONCE))), "csr")
    return counts.astype(_precision(sequence.tokens), copy=False)


def _precision(tokens: IntArray) -> type[np.floating[Any]]:
    return np.float32 if len(tokens) >= _SINGLE_PRECISION_FROM else np.float64


def count_pairs(rows: IntArray, columns: IntArray, shape: tuple[int, int]) -> csr_array:
    """How often each (row, column) occurs.

    Each pair is packed into one integer, the row in its high bits. Sorting those is several times
    faster than SciPy's summing of duplicates.
    """
    bits = shape[1].bit_length()
    cells = _packed(rows, columns, bits, shape[0] + 1)
    cells.sort()
    starts = _row_starts(cells, shape[0] + 1, bits)

    def count_band(band: range) -> csr_array:
        own = cells[starts[band.start] : starts[band.stop]]
        edges = _run_edges(own)
        distinct = own[edges[:-1]] - (band.start << bits)
        return _from_cells(distinct, np.diff(edges).astype(np.float32), bits, (len(band), shape[1]))

    return vstack(list(in_threads(count_band, bands(starts, _MEETINGS_AT_ONCE))), "csr")


def _packed(high: IntArray, low: IntArray, low_bits: int, highs: int) -> NDArray[Any]:
    """Two numbers in one, in the smallest type that has room for `highs` values of `high`."""
    packed: NDArray[Any] = high.astype(_smallest_type(highs << low_bits))
    packed <<= low_bits
    packed |= low.view(np.uint32)
    return packed


def _smallest_type(values: int) -> type[np.unsignedinteger[Any]]:
    return np.uint32 if values <= 2**32 else np.uint64


def _row_starts(packed: NDArray[Any], rows: int, low_bits: int) -> IntArray:
    """Where each value of the high number begins among sorted, packed pairs."""
    return np.searchsorted(packed, np.arange(rows, dtype=packed.dtype) << low_bits)


def _run_edges(values: NDArray[Any]) -> IntArray:
    """Where each run of equal values starts, and the last ends: [4, 4, 7] gives [0, 2, 3]."""
    is_edge = np.ones(len(values) + 1, bool)
    np.not_equal(values[1:], values[:-1], out=is_edge[1:-1])
    return np.flatnonzero(is_edge)


def _from_cells(
    cells: NDArray[Any], values: FloatArray, column_bits: int, shape: tuple[int, int]
) -> csr_array:
    """`cells` are sorted and distinct, each a row and a column packed together."""
    starts = _row_starts(cells, shape[0], column_bits)
    columns = (cells & ((1 << column_bits) - 1)).astype(np.int32)
    return csr_array((values, columns, np.append(starts, len(cells)).astype(np.int32)), shape=shape)
