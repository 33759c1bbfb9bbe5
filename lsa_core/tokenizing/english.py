"""English base forms from lemminflect's dictionary, and from the text where that is in doubt."""

from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv

from lsa_core.support.arrays import BoolArray, IntArray
from lsa_core.support.dictionaries import Dictionary
from lsa_core.support.limits import MB
from lsa_core.tokenizing.stream import matches

_READINGS = ("noun", "adj", "verb", "adv")  # the first that a word has decides

# Where the dictionary's first reading is not the one that a reader expects.
_BETTER = {"leaves": "leaf", "axes": "axis", "programming": "programming", "computing": "computing"}
_RARELY_NOUNS = {
    "saw": "see",
    "spoke": "speak",
    "felt": "feel",
    "fell": "fall",
    "broke": "break",
    "going": "go",
    "saying": "say",
}
_UNKNOWN_PLURAL = "^([a-z]{2,}[a-hj-rtv-z]|[A-Z]{2,})s$"  # apps, MOOCs; not -is, -ss or -us


def base_forms(words: pa.Array, nouns_only: bool) -> pa.Array:
    """The base form of each lower-case word; one that the dictionary lacks stays as it is."""
    return pc.coalesce(_look_up(words, ("noun",) if nouns_only else _READINGS), words)


def is_known(words: pa.Array) -> BoolArray:
    """Whether the dictionary has each lower-case word."""
    return _look_up(words, _READINGS).is_valid().to_numpy(zero_copy_only=False)


def settle_by_text(spellings: pa.Array, forms: pa.Array, counts: IntArray) -> pa.Array:
    """`forms`, with participles and new plurals joined to words that the text itself has."""
    return _join_new_plurals(spellings, _join_participles(forms, counts))


def uses_of(wanted: pa.Array, values: pa.Array, counts: IntArray) -> IntArray:
    """For each wanted string, the sum of `counts` over the places where `values` has it."""
    distinct = pc.unique(wanted)
    places = pc.index_in(values, distinct).fill_null(-1).to_numpy()
    totals = np.bincount(places[places >= 0], counts[places >= 0], len(distinct))
    return totals[pc.index_in(wanted, distinct).to_numpy()].astype(np.int64)


def _join_participles(forms: pa.Array, counts: IntArray) -> pa.Array:
    """A participle that is also an adjective joins its verb if the text uses the verb as often.

    So `used` usually does, while `united` stays a word of its own.
    """
    chosen = pc.ends_with(forms, "ed")
    own = forms.filter(chosen)
    verbs = pc.coalesce(_look_up(own, ("verb",)), own)
    joins = uses_of(verbs, forms, counts) >= uses_of(own, forms, counts)
    return pc.replace_with_mask(forms, chosen, pc.if_else(joins, verbs, own))


def _join_new_plurals(spellings: pa.Array, forms: pa.Array) -> pa.Array:
    chosen = pc.ends_with(forms, "s")
    own = forms.filter(chosen)
    singulars = pc.utf8_slice_codeunits(own, 0, -1)
    # Only a spelling without a name's capital is evidence: Williams is no plural of William.
    shown = matches(spellings.filter(chosen), _UNKNOWN_PLURAL) & ~is_known(own)
    shown &= uses_of(singulars, forms, np.ones(len(forms), int)) > 0
    joins = pc.is_in(own, own.filter(shown))
    return pc.replace_with_mask(forms, chosen, pc.if_else(joins, singulars, own))


def _table() -> pa.Table:
    """The file is read directly: lemminflect's own look-up copies each entry, and importing it
    imports spaCy where that is installed."""
    spec = find_spec("lemminflect")
    assert spec and spec.origin
    path = Path(spec.origin).parent / "resources" / "lemma_lu.csv.gz"
    return csv.read_csv(path, csv.ReadOptions(column_names=["word", "part", "lemmas"]))


_TABLE = Dictionary(_table, 10 * MB)


def _look_up(words: pa.Array, parts_of_speech: tuple[str, ...]) -> pa.Array:
    """Each word's base form as one of these parts of speech, or null if it has none."""
    if not len(words):
        return words
    table = _TABLE.get()
    if len(words) < len(table):  # only the entries that are needed
        table = table.filter(pc.is_in(table["word"], words))
    known, bases = _entries(table, parts_of_speech)
    return bases.take(pc.index_in(words, known))


def _entries(table: pa.Table, parts_of_speech: tuple[str, ...]) -> tuple[pa.Array, pa.Array]:
    """Words and their base forms. A word's first entry counts, so they are in the order
    of `parts_of_speech`."""
    rank = pc.index_in(table["part"], pa.array(parts_of_speech))
    table = table.append_column("rank", rank).filter(pc.is_valid(rank)).sort_by("rank")
    words, parts, lemmas = (table[name].combine_chunks() for name in ("word", "part", "lemmas"))
    readings = pc.split_pattern(pc.utf8_lower(lemmas), "/")
    bases, better = pc.list_element(readings, 0), _BETTER
    if parts_of_speech == _READINGS:
        # Statistics and media list themselves among their base forms, and are words of their own.
        entries = pc.list_parent_indices(readings)
        listed = entries.filter(pc.equal(readings.flatten(), words.take(entries))).to_numpy()
        alone = pc.and_(pc.equal(parts, "noun"), pc.match_substring_regex(words, "(ics|[^s])$"))
        bases = pc.if_else(pc.and_(alone, np.isin(np.arange(len(words)), listed)), words, bases)
        better = _BETTER | _RARELY_NOUNS
    return (
        pa.concat_arrays([pa.array(better.keys()), words]),
        pa.concat_arrays([pa.array(better.values()), bases]),
    )
