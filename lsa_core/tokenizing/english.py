"""English base forms from lemminflect's dictionary."""

from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv

from lsa_core.support.arrays import BoolArray
from lsa_core.support.once import once

_READINGS = ("noun", "adj", "verb", "adv")  # the first that a word has decides

# Where the dictionary's first reading is not the one that a reader expects.
_BETTER = {"leaves": "leaf", "axes": "axis", "programming": "programming", "computing": "computing"}


def base_forms(words: pa.Array, nouns_only: bool) -> pa.Array:
    """The base form of each lower-case word; one that the dictionary lacks stays as it is."""
    inflected, bases = _dictionary(nouns_only)
    return pc.coalesce(bases.take(pc.index_in(words, inflected)), words)


def is_known(words: pa.Array) -> BoolArray:
    """Whether the dictionary has each lower-case word."""
    return pc.is_in(words, _dictionary(False)[0]).to_numpy(zero_copy_only=False)


@once
def _dictionary(nouns_only: bool) -> tuple[pa.Array, pa.Array]:
    """The file is read directly: lemminflect's own look-up copies each entry, and importing it
    imports spaCy where that is installed."""
    spec = find_spec("lemminflect")
    assert spec and spec.origin
    path = Path(spec.origin).parent / "resources" / "lemma_lu.csv.gz"
    table = csv.read_csv(path, csv.ReadOptions(column_names=["word", "part", "lemmas"]))
    rank = pc.index_in(table["part"], pa.array(_READINGS[:1] if nouns_only else _READINGS))
    table = table.append_column("rank", rank).filter(pc.is_valid(rank)).sort_by("rank")
    words, parts, lemmas = (table[name].combine_chunks() for name in ("word", "part", "lemmas"))
    readings = pc.split_pattern(pc.utf8_lower(lemmas), "/")
    bases = pc.list_element(readings, 0)
    if not nouns_only:
        # Statistics and media list themselves too, and are words in their own right.
        entries = pc.list_parent_indices(readings)
        listed = entries.filter(pc.equal(readings.flatten(), words.take(entries))).to_numpy()
        alone = pc.and_(pc.equal(parts, "noun"), pc.match_substring_regex(words, "(ics|[^s])$"))
        bases = pc.if_else(pc.and_(alone, np.isin(np.arange(len(words)), listed)), words, bases)
    return (
        pa.concat_arrays([pa.array(_BETTER.keys()), words]),
        pa.concat_arrays([pa.array(_BETTER.values()), bases]),
    )
