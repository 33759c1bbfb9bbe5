"""The Japanese compounds that a word is part of, so that a search for 観光 finds 観光客."""

import re
from collections.abc import Iterable
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np
import pyarrow.compute as pc

from lsa_core.stages.stage import cached_quick
from lsa_core.stages.vocabulary import Words
from lsa_core.tokenizing.affixes import NEGATING_PREFIXES
from lsa_core.tokenizing.stream import tokenize

_INFLECTING_END = re.compile("(?<=.)[ぁ-ん]$")  # 使う is in 使いやすい, and 広い in 広さ


class Compound(NamedTuple):
    part: str  # the word that was asked for
    number: int  # the compound's, among all the words of the corpus
    opposite: bool  # as 不採用 is of 採用


def find_compounds(words: Words, parts: Iterable[str]) -> list[Compound]:
    if not (words.tokens.compounds and words.tokens.stream.japanese):
        return []
    return [compound for part in dict.fromkeys(parts) for compound in _compounds_of(words, part)]


@cached_quick
def _compounds_of(words: Words, part: str) -> tuple[Compound, ...]:
    """The part must be one to the dictionary too: 東京都 is 東京 and 都, and holds no 京都."""
    known = words.sequence.words
    numbers = np.flatnonzero(pc.match_substring(known, _INFLECTING_END.sub("", part)))
    names = known.take(numbers).to_pylist()
    if not names:
        return ()
    stream = tokenize(names, words.tokens.tokenizer)
    keys, bases = (stream.column(name).take(stream.ids).to_pylist() for name in ("key", "base"))
    found = []
    for number, name, (first, end) in zip(numbers, names, pairwise(stream.starts), strict=True):
        cuts = list(accumulate(map(len, keys[first:end]), initial=0))
        places = [
            cut
            for cut, base in zip(cuts, bases[first:end], strict=False)
            if base == part or (name.startswith(part, cut) and cut + len(part) in cuts)
        ]
        if places and name != part and end - first > 1:
            opposite = name[: places[0]].endswith(NEGATING_PREFIXES)
            found.append(Compound(part, int(number), opposite))
    return tuple(found)
