"""Word vectors for other programs. Rows follow the vocabulary."""

import re

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lsa_core.export.sheets import guarded
from lsa_core.space import Space
from lsa_core.support.arrays import FloatArray, in_threads

_BATCH = 300_000  # numbers


def word2vec_text(space: Space) -> bytes:
    """What gensim's `KeyedVectors.load_word2vec_format` reads."""
    vectors = space.word_vectors
    lines = _lines(vectors, " ", word2vec_keys(list(space.vocabulary.rows)))
    return b"".join([b"%d %d\n" % vectors.shape, *lines])


def word2vec_keys(words: list[str]) -> list[str]:
    """A space would end the word, so it becomes `_`. If that word exists too, `_` is appended."""
    taken, keys = set(words), []
    for word in words:
        key = re.sub(r"\s", "_", word)
        while key != word and key in taken:
            key += "_"
        taken.add(key)
        keys.append(key)
    return keys


def projector_vectors(space: Space) -> bytes:
    """The Embedding Projector's first file."""
    return b"".join(_lines(space.word_vectors, "\t"))


def projector_metadata(space: Space) -> bytes:
    """The Embedding Projector's second file: each word with its count."""
    rows = zip(list(space.vocabulary.rows), space.vocabulary.counts.tolist(), strict=True)
    lines = (f"{guarded(' '.join(word.split()))}\t{count}\n" for word, count in rows)
    return "".join(["word\tcount\n", *lines]).encode()


def _lines(vectors: FloatArray, gap: str, keys: list[str] | None = None) -> list[bytes]:
    """Each number in the fewest digits that give its float32 back."""
    width = vectors.shape[1]
    step = _BATCH // width

    def part(start: int) -> bytes:
        numbers = pa.array(vectors[start : start + step].astype(np.float32).ravel())
        edges = np.arange(0, len(numbers) + 1, width, dtype=np.int32)
        rows = pc.binary_join(pa.ListArray.from_arrays(edges, numbers.cast(pa.string())), gap)
        if keys:
            rows = pc.binary_join_element_wise(pa.array(keys[start : start + step]), rows, gap)
        return b"\n".join([*rows.cast(pa.binary()).to_pylist(), b""])

    return list(in_threads(part, range(0, len(vectors), step)))
