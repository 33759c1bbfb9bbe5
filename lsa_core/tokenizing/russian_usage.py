"""How a text uses each Russian word: how often, after which prepositions, with which capitals."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lsa_core.support.arrays import BoolArray, IntArray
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


@dataclass(frozen=True)
class Usage:
    places: dict[str, dict[int, int]]  # for each folded word, how often it stands at each place
    before_noun: dict[str, float]  # the share of its uses that a noun or an adjective follows
    lower_case: set[str]  # the folded words that occur without a capital
    as_name: BoolArray  # for each chosen type, whether it is written as a name is


def usage_of(stream: Stream, chosen: IntArray, nominal: BoolArray) -> Usage:
    """Of the types numbered in `chosen`, of which `nominal` marks the nouns and adjectives."""
    counts = _count_places(stream, chosen)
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
    followed = _count_followed(stream, chosen[nominal])[chosen]
    shares = np.bincount(words, followed) / np.maximum(np.bincount(words, total), 1)
    before_noun = dict(zip(distinct_keys.to_pylist(), shares.tolist(), strict=True))

    # A name has its capital inside a sentence at least as often as it goes without.
    inside = total - counts[:, SENTENCE_START] - counts[:, AFTER_SIGN]
    with_capital = np.bincount(words, inside * titled)[words]
    without = np.bincount(words, total * lower)[words]
    as_name = ~lower & (with_capital >= np.maximum(without, 1))
    return Usage(places, before_noun, {keys[row] for row in np.flatnonzero(lower)}, as_name)


def _count_followed(stream: Stream, followers: IntArray) -> IntArray:
    """For each type, how often one of these types comes next in the same document."""
    is_follower = np.zeros(len(stream.kinds), bool)
    is_follower[followers] = True
    follows = is_follower[stream.ids]
    follows[stream.starts[stream.starts < len(follows)]] = False
    return np.bincount(stream.ids[:-1][follows[1:]], minlength=len(stream.kinds))


def _count_places(stream: Stream, chosen: IntArray) -> IntArray:
    """A row for each chosen type, and a column for each place."""
    keys, ids = stream.column("key"), stream.ids
    place_after = np.full(len(keys), INSIDE, np.int8)
    place_after[(stream.kinds == Kind.PUNCTUATION) & ~matches(keys, "^,$")] = AFTER_SIGN
    place_after[stream.kinds == Kind.SENTENCE_END] = SENTENCE_START
    for place, words in zip(CASES_AT, _PREPOSITIONS.values(), strict=True):
        place_after[np.asarray(pc.is_in(keys, pa.array(words.split())))] = place

    row_of = np.full(len(keys), -1, np.int32)
    row_of[chosen] = np.arange(len(chosen))
    tokens = np.flatnonzero((row_of >= 0)[ids])  # few, in a text that only quotes Russian
    places = place_after[ids[tokens - 1]]
    # The full stop of an initial ends no sentence: А. С. Пушкина.
    is_initial = matches(stream.column("surface"), r"^\p{Lu}$")
    places[is_initial[ids.take(tokens - 2, mode="wrap")] & (places == SENTENCE_START)] = INSIDE
    places[np.isin(tokens, stream.starts)] = SENTENCE_START
    counts = np.bincount(row_of[ids[tokens]] * _PLACES + places, minlength=len(chosen) * _PLACES)
    return counts.reshape(-1, _PLACES)
