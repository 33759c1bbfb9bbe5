"""Token strings as small integers, so that per-word work is done once per distinct string."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lsa_core.support.arrays import IntArray, in_threads, offsets
from lsa_core.support.messages import Message
from lsa_core.support.progress import report
from lsa_core.tokenizing.spelling import normalize

SPLITTING = Message("Splitting the text into words")
_CHUNKS_AT_ONCE = 50_000
_TOKENS_AT_ONCE = 1_000_000


class Encoded(NamedTuple):
    """Text i consists of `types[ids[starts[i] : starts[i + 1]]]`."""

    types: pa.Array
    ids: IntArray
    starts: IntArray


def distinct(values: pa.Array) -> tuple[pa.Array, IntArray]:
    """The distinct values in order of first appearance, and each value's place among them."""
    encoded = values.dictionary_encode()
    return encoded.dictionary, encoded.indices.to_numpy()


def batches(texts: Sequence[str], characters: int) -> Iterator[Sequence[str]]:
    """Runs of texts of about `characters` in all; always at least one run. Reports progress."""
    start = size = 0
    for end, text in enumerate(texts):
        if size >= characters:
            yield texts[start:end]
            report(SPLITTING, end / len(texts))
            start, size = end, 0
        size += len(text)
    yield texts[start:]


def encode(texts: Iterable[Sequence[str]], split: Callable[[pa.Array], pa.ListArray]) -> Encoded:
    """Split batches of texts with an Arrow function, and number the strings that result."""

    def encode_batch(batch: pa.Array) -> tuple[pa.Array, IntArray, IntArray]:
        lists = split(batch)
        return *distinct(lists.flatten()), lists.value_lengths().to_numpy()

    # By way of bytes, because Python keeps a UTF-8 copy inside each string that Arrow reads.
    arrays = (
        pa.array([t.encode() for t in batch], pa.binary()).view(pa.string()) for batch in texts
    )
    dictionaries, ids, lengths = zip(*in_threads(encode_batch, arrays), strict=True)
    types, renumbered = distinct(pa.concat_arrays(dictionaries))
    firsts = offsets([len(dictionary) for dictionary in dictionaries])
    joined = [renumbered[first:].take(part) for first, part in zip(firsts, ids, strict=False)]
    return Encoded(types, np.concatenate(joined), offsets(np.concatenate(lengths)))


def encode_spaced(texts: Sequence[str], split_lines: Callable[[str], list[str]]) -> Encoded:
    """Cut at white space, then cut each distinct chunk (`cats,`) further (`cats`, `,`).

    `split_lines` gets chunks that each end in a newline, and returns their tokens, the
    newlines among them.
    """
    chunks = encode(batches(texts, 5_000_000), pc.ascii_split_whitespace)
    # Chunks of plain letters, which are most, need no further look.
    plain = pc.ascii_is_alpha(chunks.types)
    mixed = chunks.types.filter(pc.invert(plain))
    parts = [pa.array(["\n"]), chunks.types.filter(plain)]
    for start in range(0, len(mixed), _CHUNKS_AT_ONCE):
        report(SPLITTING, 1.0)
        lines = "\n".join(mixed.slice(start, _CHUNKS_AT_ONCE).to_pylist()) + "\n"
        parts.append(pa.array(split_lines(normalize(lines)), pa.string()))
    types, ids = distinct(pa.concat_arrays(parts))

    is_plain, singles = plain.to_numpy(zero_copy_only=False), len(parts[1])
    ids = ids[1:]
    newlines = np.flatnonzero(ids == 0)
    starts = np.concatenate([np.arange(singles + 1), newlines - np.arange(len(newlines))])
    tokens_of = pa.ListArray.from_arrays(starts.astype(np.int32), ids[ids != 0] - 1)
    order = np.argsort(np.argsort(~is_plain, kind="stable"))
    return _expand(chunks, tokens_of.take(order), types.slice(1))


def _expand(chunks: Encoded, tokens_of: pa.ListArray, types: pa.Array) -> Encoded:
    """Replace every chunk by its tokens."""
    parts = np.array_split(chunks.ids, 1 + len(chunks.ids) // _TOKENS_AT_ONCE)
    expanded = pa.concat_arrays(list(in_threads(tokens_of.take, parts)))
    starts = expanded.offsets.to_numpy()[chunks.starts].astype(np.int64)
    return Encoded(types, expanded.values.to_numpy(), starts)
