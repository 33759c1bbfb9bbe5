"""Japanese words that the dictionary cuts apart, joined again. docs/japanese.md has examples."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lsa_core.support.arrays import BoolArray, IntArray, offsets
from lsa_core.tokenizing import affixes
from lsa_core.tokenizing.adjacency import stands_apart
from lsa_core.tokenizing.bonds import find_bonds
from lsa_core.tokenizing.dotted_lists import split_lists
from lsa_core.tokenizing.numbering import distinct
from lsa_core.tokenizing.spelling import fold
from lsa_core.tokenizing.stream import Kind, Stream, among, matches

_SUBTAG_BY_SUFFIX = {"的": "形容動詞語幹", "化": "サ変接続"}  # negation goes by these


def join_compounds(stream: Stream, texts: Sequence[str]) -> Stream:
    """A stream in which each compound is one token, whose `base` is the word that is counted."""
    stream = _without_honorifics(split_lists(stream))
    bound = find_bonds(stream, stands_apart(stream, texts))
    firsts = np.flatnonzero(~bound)
    lengths = np.diff(firsts, append=len(bound))
    joined = lengths > 1
    in_compound = bound.copy()
    in_compound[firsts[joined]] = True
    parts, numbers = _distinct_runs(stream.ids[in_compound], offsets(lengths[joined]))
    new_types, new_kinds = _describe(stream, parts)

    ids = stream.ids[firsts]
    ids[joined] = len(stream.kinds) + numbers
    kinds = np.concatenate([stream.kinds, new_kinds])
    used = np.zeros(len(kinds), bool)  # a part that never stands alone is no type any more
    used[ids] = True
    return replace(
        stream,
        ids=(np.cumsum(used, dtype=ids.dtype) - 1)[ids],
        types=pa.concat_tables([stream.types, new_types]).filter(used).combine_chunks(),
        kinds=kinds[used],
        starts=np.searchsorted(firsts, stream.starts),
        piece_starts=np.searchsorted(firsts, stream.piece_starts),
    )


def _without_honorifics(stream: Stream) -> Stream:
    """お部屋 is 部屋. An honorific that is a token of its own is dropped as a function word."""
    base = stream.column("base")
    # The dictionary has no reading for the plain word, and that of the polite one would mislead.
    reading = pc.if_else(among(base, list(affixes.POLITE_FORMS)), "", stream.column("reading"))
    columns = {"base": _look_up(base, affixes.POLITE_FORMS, base), "reading": reading}
    return replace(stream, types=_with_columns(stream.types, columns))


def _distinct_runs(ids: IntArray, starts: IntArray) -> tuple[pa.ListArray, IntArray]:
    """The distinct runs of types, and each run's place among them."""
    runs = pa.ListArray.from_arrays(starts.astype(np.int32), ids)
    _names, numbers = distinct(pc.binary_join(runs.cast(pa.list_(pa.string())), " "))
    return runs.take(np.unique(numbers, return_index=True)[1]), numbers


def _describe(stream: Stream, runs: pa.ListArray) -> tuple[pa.Table, IntArray]:
    """A type and a kind for each run. The last part says how the whole inflects."""
    ids, starts = runs.values.to_numpy(), runs.offsets.to_numpy()
    first, last = stream.types.take(ids[starts[:-1]]), stream.types.take(ids[starts[1:] - 1])

    def spell(parts: pa.Array) -> pa.Array:
        return pc.binary_join(pa.ListArray.from_arrays(runs.offsets, parts), "")

    def is_a(part: pa.Table, column: str, *values: str) -> BoolArray:
        return among(part[column].combine_chunks(), values)

    adjective = is_a(last, "base", *affixes.EASE, "ない", "無い")
    verb = is_a(last, "tag", "動詞") & is_a(last, "base", *affixes.VERBS_OF_MIND)
    adverb = is_a(last, "surface", "に")
    inflects = np.zeros(len(ids), bool)
    inflects[starts[1:] - 1] = adjective | verb

    surfaces, bases, readings = (stream.column(c).take(ids) for c in ("surface", "base", "reading"))
    surface = spell(surfaces)
    # Verbs and adjectives inside a word stay as they are written: 使いやすい, 広さ.
    nouns = among(stream.column("tag"), ["名詞"])[ids]
    bases = pc.if_else(inflects, _look_up(bases, affixes.EASE, bases), bases)
    base = spell(pc.if_else(inflects | nouns, bases, surfaces))
    unread = np.add.reduceat(among(readings, ["", "*"]), starts[:-1]) > 0

    number = is_a(first, "subtag", "数")
    suffixed = is_a(last, "subtag", "接尾") | is_a(last, "base", *affixes.SUFFIXES)
    name = is_a(first, "subtag", "固有名詞") & (suffixed | is_a(last, "subtag", "固有名詞"))
    name &= ~unread & ~matches(surface, "^[ァ-ー]+$")  # the tags of loanwords' pieces are chance
    verbal = is_a(last, "subtag", "サ変接続", "形容動詞語幹")
    subtag = pc.if_else(verbal, last["subtag"], pc.if_else(name, "固有名詞", "一般"))
    subtag = _look_up(last["base"], _SUBTAG_BY_SUFFIX, subtag)
    tag = np.select([adjective, verb, adverb], ["形容詞", "動詞", "副詞"], "名詞")
    part_of_speech = np.select(
        [adjective, verb, adverb, number, name],
        ["adjective", "verb", "adverb", "number", "proper-noun"],
        "noun",
    )
    columns = {
        "surface": surface,
        "key": fold(_one_hyphen(surface)),
        "base": _one_hyphen(base),
        "reading": pc.if_else(unread, "", spell(readings)),
        "tag": pa.array(tag, pa.string()),
        "subtag": pc.if_else(adjective | verb, "自立", pc.if_else(number, "数", subtag)),
        "part_of_speech": pa.array(part_of_speech, pa.string()),
    }
    kinds = np.where(stream.kinds[ids[starts[:-1]]] == Kind.NUMBER, Kind.NUMBER, Kind.WORD)
    return _with_columns(last, columns), kinds.astype(stream.kinds.dtype)


def _one_hyphen(words: pa.Array) -> pa.Array:
    return pc.replace_substring_regex(words, f"([A-Za-z])[{affixes.HYPHENS}]", r"\1-")


def _look_up(words: pa.Array, table: Mapping[str, str], otherwise: pa.Array) -> pa.Array:
    found = pa.array(table.values()).take(pc.index_in(words, pa.array(table)))
    return pc.coalesce(found, otherwise)


def _with_columns(table: pa.Table, columns: Mapping[str, pa.Array]) -> pa.Table:
    return pa.table({n: columns.get(n, table[n]) for n in table.column_names}, schema=table.schema)
