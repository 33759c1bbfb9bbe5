"""Tokenizing spaced text in two steps, so that slow patterns see each distinct string only once.

The first step cuts the bytes at white space into *chunks*. The second divides each distinct chunk
into its tokens: `cats;` into `cats` and `;`.
"""

from collections.abc import Callable, Iterable
from typing import TypeAlias

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from lsa_core.support.arrays import BoolArray, IntArray, in_threads, offsets
from lsa_core.support.progress import report
from lsa_core.tokenizing.numbering import (
    SPLITTING,
    Batch,
    Encoded,
    batches,
    distinct,
    encode_batches,
    in_utf8,
)
from lsa_core.tokenizing.spelling import normalize

_SPACE = ord(" ")  # every lower byte is white space too, or a control character that counts as such
_CHUNKS_AT_ONCE = 50_000
_CHARACTERS_AT_ONCE = 2_000_000

Bytes: TypeAlias = NDArray[np.uint8]


def is_space(text: Bytes) -> BoolArray:
    return text <= _SPACE


def encode_spaced(
    texts: Iterable[str],
    split_lines: Callable[[str], list[str]],
    begins_chunk: Callable[[Bytes], BoolArray] = is_space,
) -> Encoded:
    """`split_lines` gets chunks that each end in a newline, and returns their tokens, the
    newlines among them. `begins_chunk` gets bytes that start and end with a space. It marks all
    white space, and may mark other bytes too."""
    cut = (_cut(in_utf8(batch), begins_chunk) for batch in batches(texts, _CHARACTERS_AT_ONCE))
    chunks, numbered = encode_batches(cut)
    types, tokens_of = _divide(pc.ascii_ltrim_whitespace(chunks), split_lines)

    def expand(batch: Batch) -> tuple[IntArray, IntArray]:
        """Every chunk replaced by its tokens, and how many tokens each text has."""
        expanded = tokens_of.take(batch.types).take(batch.ids)
        starts = expanded.offsets.to_numpy()[offsets(batch.lengths)]
        return expanded.values.to_numpy(), np.diff(starts)

    ids, lengths = zip(*in_threads(expand, numbered), strict=True)
    return Encoded(types, np.concatenate(ids), offsets(np.concatenate(lengths)))


def _cut(texts: list[bytes], begins_chunk: Callable[[Bytes], BoolArray]) -> pa.ListArray:
    """Each text's chunks. A chunk keeps the white space before it, so no byte has to be moved."""
    joined = pa.py_buffer(b" ".join([b"", *texts, b""]))
    cuts = np.flatnonzero(begins_chunk(np.frombuffer(joined, np.uint8))).astype(np.int32)
    chunks = pa.StringArray.from_buffers(len(cuts) - 1, pa.py_buffer(cuts), joined)
    text_starts = offsets([len(text) + 1 for text in texts]).astype(np.int32)
    return pa.ListArray.from_arrays(np.searchsorted(cuts, text_starts), chunks)


def _divide(
    chunks: pa.Array, split_lines: Callable[[str], list[str]]
) -> tuple[pa.Array, pa.ListArray]:
    """The distinct tokens, and each chunk as a list of their numbers."""
    # Chunks of plain letters, which are most, need no further look.
    plain = pc.ascii_is_alpha(chunks).to_numpy(zero_copy_only=False)
    whole, mixed = chunks.filter(plain), chunks.filter(~plain)
    parts = [pa.array(["\n"]), whole]  # so the newline gets the number 0
    for start in range(0, len(mixed), _CHUNKS_AT_ONCE):
        report(SPLITTING, 1.0)
        lines = "\n".join(mixed.slice(start, _CHUNKS_AT_ONCE).to_pylist()) + "\n"
        parts.append(pa.array(split_lines(normalize(lines)), pa.string()))
    types, ids = distinct(pa.concat_arrays(parts))

    ids = ids[1:]
    newlines = np.flatnonzero(ids == 0)
    starts = np.concatenate([np.arange(len(whole) + 1), newlines - np.arange(len(newlines))])
    tokens_of = pa.ListArray.from_arrays(starts.astype(np.int32), ids[ids != 0] - 1)
    places = np.where(plain, np.cumsum(plain), len(whole) + np.cumsum(~plain)) - 1
    return types.slice(1), tokens_of.take(places)
