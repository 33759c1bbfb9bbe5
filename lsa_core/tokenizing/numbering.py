"""Token strings as small integers, so that per-word work is done once per distinct string."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from lsa_core.support.arrays import IntArray, in_threads, offsets
from lsa_core.support.messages import Message

SPLITTING = Message("Splitting the text into words")


class Encoded(NamedTuple):
    """Text i consists of `types[ids[starts[i] : starts[i + 1]]]`."""

    types: pa.Array
    ids: IntArray
    starts: IntArray


class Batch(NamedTuple):
    types: IntArray  # its distinct strings, by their numbers in the whole text
    ids: IntArray  # its strings, by their places in `types`
    lengths: IntArray  # how many strings each of its texts has


def distinct(values: pa.Array) -> tuple[pa.Array, IntArray]:
    """The distinct values in order of first appearance, and each value's place among them."""
    encoded = values.dictionary_encode()
    return encoded.dictionary, encoded.indices.to_numpy()


def batches(texts: Iterable[str], characters: int) -> Iterator[list[str]]:
    """Runs of texts of about `characters` in all; always at least one run."""
    run: list[str] = []
    size = 0
    for text in texts:
        if size >= characters:
            yield run
            run, size = [], 0
        run.append(text)
        size += len(text)
    yield run


def in_utf8(texts: Iterable[str]) -> list[bytes]:
    """For Arrow. Python would keep a UTF-8 copy inside each string that Arrow read directly."""
    return list(map(str.encode, texts))


def encode(split: Iterable[pa.ListArray]) -> Encoded:
    """Number the strings of texts that come in batches, each text as a list of its strings."""
    types, parts = encode_batches(split)
    ids = np.concatenate([part.types.take(part.ids) for part in parts])
    return Encoded(types, ids, offsets(np.concatenate([part.lengths for part in parts])))


def encode_batches(split: Iterable[pa.ListArray]) -> tuple[pa.Array, list[Batch]]:
    """The distinct strings of all the batches, and each batch's numbers."""

    def encode_batch(lists: pa.ListArray) -> tuple[pa.Array, IntArray, IntArray]:
        return *distinct(lists.flatten()), lists.value_lengths().to_numpy()

    dictionaries, ids, lengths = zip(*in_threads(encode_batch, split), strict=True)
    types, renumbered = distinct(pa.concat_arrays(dictionaries))
    numbers = np.split(renumbered, offsets([len(own) for own in dictionaries])[1:-1])
    return types, list(map(Batch, numbers, ids, lengths))
