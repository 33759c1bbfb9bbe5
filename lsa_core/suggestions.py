"""Word rules that might help. Nothing here applies one."""

import re
from collections import defaultdict
from itertools import combinations
from os.path import commonprefix

import numpy as np
import pandas as pd

from lsa_core.analysis import Analysis
from lsa_core.stages.counting import count_pairs
from lsa_core.stages.stage import cached
from lsa_core.stages.vocabulary import Words
from lsa_core.support.arrays import BoolArray, IntArray, largest, owners
from lsa_core.support.limits import MAX_WORD_LENGTH
from lsa_core.support.scripts import JAPANESE, KANJI
from lsa_core.tokenizing.filter import Reason, among
from lsa_core.tokenizing.stream import Kind, matches

_MIN_NPMI = 0.4  # normalized PMI: 0 by chance, 1 for words that never occur apart
_MIN_COUNT = 2
_SPELLINGS_SAMPLED = 200
_RUN_LENGTHS = (2, 3, 4)
_KANJI = re.compile(f"[{KANJI}]")
_TO_KATAKANA = {code: code + ord("ァ") - ord("ぁ") for code in range(ord("ぁ"), ord("ゖ") + 1)}


def suggest_phrases(analysis: Analysis, top: int = 20) -> pd.DataFrame:
    """Japanese noun runs, and word pairs that keep company. Columns: phrase, count."""
    return _phrases(analysis.stages.words, top)


def suggest_variants(analysis: Analysis, top: int = 20) -> pd.DataFrame:
    """Japanese words that share a reading, the rarer one first.

    Columns: variant, word, variant_count, word_count. One must spell in kana what the other
    spells in kanji, which leaves out mere homophones such as 機械 and 機会.
    """
    return _variants(analysis.stages.words, top)


@cached
def _phrases(stage: Words, top: int) -> pd.DataFrame:
    found = _collocations(stage, top)
    if stage.tokens.stream.japanese:
        found |= _noun_runs(stage, top)
    ranked = sorted(found.items(), key=lambda item: -item[1])
    usable = [item for item in ranked if len(item[0]) <= MAX_WORD_LENGTH]
    return pd.DataFrame(usable[:top], columns=["phrase", "count"])


@cached
def _variants(stage: Words, top: int) -> pd.DataFrame:
    names, counts = stage.sequence.words.to_pylist(), stage.sequence.counts.tolist()
    pairs = set()
    for numbers in _words_that_sound_alike(stage):
        for a, b in combinations(sorted(numbers, key=lambda n: (counts[n], -n)), 2):
            first, second = set(_KANJI.findall(names[a])), set(_KANJI.findall(names[b]))
            if first <= second or second <= first:
                pairs.add((names[a], names[b], counts[a], counts[b]))
    ranked = sorted(pairs, key=lambda pair: (-pair[2], -pair[3], pair[0]))
    return pd.DataFrame(ranked[:top], columns=["variant", "word", "variant_count", "word_count"])


def _words_that_sound_alike(stage: Words) -> list[set[int]]:
    """Sets of word numbers with the same reading and part of speech."""
    stream, readings = stage.tokens.stream, defaultdict(set)
    if not stream.japanese:
        return []
    types = stream.types.select(["surface", "base", "reading", "tag", "subtag"]).to_pylist()
    for token, number in zip(types, stage.sequence.of_type.tolist(), strict=False):
        if number >= 0 and token["reading"] not in ("", "*"):
            readings[_base_reading(token), token["tag"], token["subtag"] == "非自立"].add(number)
    return list(readings.values())


def _base_reading(token: dict[str, str]) -> str:
    """The dictionary reads the inflected form, so its ending is swapped for the base form's."""
    stem = len(commonprefix([token["surface"], token["base"]]))  # noqa: RUF071
    ending = len(token["surface"]) - stem
    return token["reading"][: -ending or None] + token["base"][stem:].translate(_TO_KATAKANA)


def _collocations(stage: Words, top: int) -> dict[str, int]:
    """Adjacent spaced words with a high normalized PMI, in their commonest spelling."""
    words, stream = stage.sequence, stage.tokens.stream
    spaced = ~matches(words.words, f"[{JAPANESE} ]")
    left, right = words.tokens[:-1], words.tokens[1:]
    adjacent = (np.diff(words.positions) == 1) & (np.diff(owners(words.starts)) == 0)
    places = np.flatnonzero(adjacent & spaced[left] & spaced[right] & (left != right))
    left, right = left[places], right[places]
    pairs = count_pairs(left, right, (len(spaced),) * 2).tocoo()
    total, counts = len(words.tokens), pairs.data.astype(float)
    pmi = np.log(counts * total / (words.counts[pairs.row] * words.counts[pairs.col]))
    npmi = pmi / -np.log(counts / total)
    scores = np.where((counts >= _MIN_COUNT) & (npmi >= _MIN_NPMI), counts * npmi, 0)
    found = {}
    for pair in largest(scores, min(top, int(np.count_nonzero(scores)))):
        at = words.positions[places[(left == pairs.row[pair]) & (right == pairs.col[pair])]]
        spellings, times = np.unique(
            stream.ids[at[:_SPELLINGS_SAMPLED, None] + [0, 1]], axis=0, return_counts=True
        )
        found[" ".join(stream.types["key"].take(spellings[times.argmax()]).to_pylist())] = len(at)
    return found


def _noun_runs(stage: Words, top: int) -> dict[str, int]:
    """Runs of two to four nouns, prefixes and suffixes, counted wherever they occur."""
    stream = stage.tokens.stream
    subtags, keys = stream.column("subtag"), stream.column("key")
    nounlike = among(stream.column("tag"), ["名詞", "接頭詞"]) & (stream.kinds == Kind.WORD)
    nounlike &= ~among(subtags, ["数", "代名詞", "非自立", "副詞可能", "特殊", "数接続"])
    nounlike &= matches(keys, f"[{JAPANESE}]")
    free = stage.verdicts.ids == stream.ids  # not part of a phrase already
    inside: BoolArray = nounlike[stream.ids] & free
    continues = np.append(False, inside[1:] & inside[:-1])
    continues[stream.starts[stream.starts < len(inside)]] = False
    starts = np.flatnonzero(inside & ~continues)
    lengths = np.flatnonzero(inside & ~np.append(continues[1:], False)) + 1 - starts
    kept = stage.verdicts.reasons[: len(keys)] == Reason.KEPT
    found: dict[str, int] = {}
    for length in _RUN_LENGTHS:
        runs: IntArray = stream.ids[starts[lengths == length, None] + np.arange(length)]
        runs = runs[~among(subtags, ["接尾"])[runs[:, 0]] & kept[runs].any(axis=1)]
        ranked = pd.DataFrame(runs).value_counts()
        for run in ranked[ranked >= _MIN_COUNT].index[:top]:
            at = np.flatnonzero(inside & (stream.ids == run[0]))
            for step, expected in enumerate(run[1:], 1):
                at = at[at + step < len(inside)]
                at = at[continues[at + step] & (stream.ids[at + step] == expected)]
            found["".join(keys.take(list(run)).to_pylist())] = len(at)
    return found
