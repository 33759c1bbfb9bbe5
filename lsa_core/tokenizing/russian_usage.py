"""How a text uses each Russian word: how often, after which prepositions, with which capitals."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lsa_core.support.arrays import BoolArray, IntArray, places_of
from lsa_core.tokenizing.numbering import distinct
from lsa_core.tokenizing.stream import Kind, Stream, matches

# Prepositions, by the cases that they govern.
_PREPOSITIONS = {
    "gent": "без для до из из-за из-под от у около возле после кроме среди против ради вместо",
    "datv": "к ко",
    "accs": "про через сквозь",
    "ablt": "над перед пред",
    "loct": "при",
    "accs loct": "в во на о об обо",
    "accs ablt": "за под",
    "gent ablt": "с со между",
    "datv accs loct": "по",
}
# A place is where a word stands: after a kind of preposition, or one of these three.
INSIDE, SENTENCE_START, AFTER_SIGN = range(3)
CASES_AT = {place: cases.split() for place, cases in enumerate(_PREPOSITIONS, AFTER_SIGN + 1)}
_PLACES = max(CASES_AT) + 1
_PLACE_AFTER = {",": INSIDE} | {
    word: place
    for place, words in zip(CASES_AT, _PREPOSITIONS.values(), strict=True)
    for word in words.split()
}


@dataclass(frozen=True)
class Usage:
    places: dict[str, dict[int, int]]  # for each folded word, how often it stands at each place
    before_noun: dict[str, float]  # the share of its uses that a noun or an adjective follows
    lower_case: set[str]  # the folded words that occur without a capital
    as_name: BoolArray  # for each chosen type, whether it is written as a name is


def usage_of(stream: Stream, chosen: IntArray, nominal: BoolArray) -> Usage:
    """Of the types numbered in `chosen`, of which `nominal` marks the nouns and adjectives."""
    row_of = np.full(len(stream.kinds), -1, np.int32)
    row_of[chosen] = np.arange(len(chosen))
    tokens = places_of(row_of >= 0, stream.ids)  # few, in a text that only quotes Russian
    cells = row_of[stream.ids[tokens]] * _PLACES + _places(stream, tokens)
    counts = np.bincount(cells, minlength=len(chosen) * _PLACES).reshape(-1, _PLACES)
    keys = stream.column("key").take(chosen).to_pylist()
    surfaces = stream.column("surface").take(chosen)
    lower, titled = matches(surfaces, r"^\p{Ll}"), matches(surfaces, r"^\p{Lu}\p{Ll}")

    places: dict[str, dict[int, int]] = defaultdict(dict)
    rows, columns = np.nonzero(counts)
    for row, place, count in np.column_stack([rows, columns, counts[rows, columns]]).tolist():
        found = places[keys[row]]
        found[place] = found.get(place, 0) + count

    distinct_keys, words = distinct(pa.array(keys, pa.string()))
    total = counts.sum(axis=1)
    followed = _count_followed(stream, tokens, chosen[nominal])[chosen]
    shares = np.bincount(words, followed) / np.maximum(np.bincount(words, total), 1)
    before_noun = dict(zip(distinct_keys.to_pylist(), shares.tolist(), strict=True))

    # A name has its capital inside a sentence at least as often as it goes without.
    inside = total - counts[:, SENTENCE_START] - counts[:, AFTER_SIGN]
    with_capital = np.bincount(words, inside * titled)[words]
    without = np.bincount(words, total * lower)[words]
    as_name = ~lower & (with_capital >= np.maximum(without, 1))
    return Usage(places, before_noun, {keys[row] for row in np.flatnonzero(lower)}, as_name)


def _count_followed(stream: Stream, tokens: IntArray, followers: IntArray) -> IntArray:
    """For each type, how many of the tokens have one of these types next in their document."""
    followed = np.isin(stream.ids.take(tokens + 1, mode="clip"), followers, kind="table")
    followed &= ~_opens_document(stream, tokens + 1)
    return np.bincount(stream.ids[tokens[followed]], minlength=len(stream.kinds))


def _places(stream: Stream, tokens: IntArray) -> IntArray:
    """Where each of the tokens stands."""
    keys, ids = stream.column("key"), stream.ids
    by_kind = np.full(len(keys), INSIDE)
    by_kind[stream.kinds == Kind.PUNCTUATION] = AFTER_SIGN
    by_kind[stream.kinds == Kind.SENTENCE_END] = SENTENCE_START
    listed = pa.array(_PLACE_AFTER.values()).take(pc.index_in(keys, pa.array(_PLACE_AFTER)))
    places = pc.coalesce(listed, by_kind).to_numpy()[ids[tokens - 1]]

    # The full stop of an initial ends no sentence: А. С. Пушкина.
    after_stop = np.flatnonzero(places == SENTENCE_START)
    before_stop = stream.column("surface").take(ids.take(tokens[after_stop] - 2, mode="wrap"))
    places[after_stop[matches(before_stop, r"^\p{Lu}$")]] = INSIDE
    places[_opens_document(stream, tokens)] = SENTENCE_START
    return places


def _opens_document(stream: Stream, tokens: IntArray) -> BoolArray:
    """The place after the last token counts too."""
    return stream.starts[np.searchsorted(stream.starts, tokens)] == tokens
