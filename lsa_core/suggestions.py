"""Word rules that might help. Nothing here applies one."""

import re
from collections import defaultdict
from itertools import combinations
from os.path import commonprefix

import numpy as np
import pandas as pd

from lsa_core.analysis import Analysis
from lsa_core.stages.counting import count_pairs
from lsa_core.support.arrays import BoolArray, IntArray, largest, owners
from lsa_core.support.limits import MAX_WORD_LENGTH
from lsa_core.support.scripts import JAPANESE, KANJI
from lsa_core.tokenizing.filter import Reason, among
from lsa_core.tokenizing.stream import Kind, matches

_MIN_NPMI = 0.4
_KANJI = re.compile(f"[{KANJI}]")
_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}


def suggest_phrases(analysis: Analysis, top: int = 20) -> pd.DataFrame:
    """Japanese noun runs, and word pairs that keep company. Columns: phrase, count."""

    def find() -> pd.DataFrame:
        found = _collocations(analysis, top)
        if analysis.stream.japanese:
            found |= _noun_runs(analysis, top)
        ranked = sorted(found.items(), key=lambda item: -item[1])
        usable = [item for item in ranked if len(item[0]) <= MAX_WORD_LENGTH]
        return pd.DataFrame(usable[:top], columns=["phrase", "count"])

    return analysis.stage("words", ("phrases", top), find).copy()


def suggest_variants(analysis: Analysis, top: int = 20) -> pd.DataFrame:
    """Japanese words that share a reading, the rarer one first.

    Columns: variant, word, variant_count, word_count. One must spell in kana what the other
    spells in kanji, which leaves out mere homophones such as 機械 and 機会.
    """

    def find() -> pd.DataFrame:
        words, readings = analysis.everything, defaultdict(set)
        if analysis.stream.japanese:
            types = analysis.stream.types.select(
                ["surface", "base", "reading", "tag", "subtag"]
            ).to_pylist()
            for token, number in zip(types, words.of_type.tolist(), strict=False):
                # The reading is that of the inflected form: swap its ending for the base form's.
                stem = len(commonprefix([token["surface"], token["base"]]))  # noqa: RUF071
                ending = len(token["surface"]) - stem
                if number >= 0 and token["reading"] not in ("", "*"):
                    reading = token["reading"][: -ending or None] + token["base"][stem:].translate(
                        _KATAKANA
                    )
                    readings[reading, token["tag"], token["subtag"] == "非自立"].add(number)
        names, counts, pairs = words.words.to_pylist(), words.counts.tolist(), set()
        for numbers in readings.values():
            for a, b in combinations(sorted(numbers, key=lambda n: (counts[n], -n)), 2):
                first, second = set(_KANJI.findall(names[a])), set(_KANJI.findall(names[b]))
                if first <= second or second <= first:
                    pairs.add((names[a], names[b], counts[a], counts[b]))
        ranked = sorted(pairs, key=lambda pair: (-pair[2], -pair[3], pair[0]))
        return pd.DataFrame(
            ranked[:top], columns=["variant", "word", "variant_count", "word_count"]
        )

    return analysis.stage("words", ("variants", top), find).copy()


def _collocations(analysis: Analysis, top: int) -> dict[str, int]:
    """Adjacent spaced words with a high normalized PMI, in their commonest spelling."""
    words, stream = analysis.everything, analysis.stream
    spaced = ~matches(words.words, f"[{JAPANESE} ]")
    left, right = words.tokens[:-1], words.tokens[1:]
    adjacent = (np.diff(words.positions) == 1) & (np.diff(owners(words.starts)) == 0)
    places = np.flatnonzero(adjacent & spaced[left] & spaced[right] & (left != right))
    left, right = left[places], right[places]
    pairs = count_pairs(left, right, (len(spaced),) * 2).tocoo()
    total, counts = len(words.tokens), pairs.data.astype(float)
    pmi = np.log(counts * total / (words.counts[pairs.row] * words.counts[pairs.col]))
    npmi = pmi / -np.log(counts / total)
    scores = np.where((counts >= 2) & (npmi >= _MIN_NPMI), counts * npmi, 0)
    found = {}
    for pair in largest(scores, min(top, int(np.count_nonzero(scores)))):
        at = words.positions[places[(left == pairs.row[pair]) & (right == pairs.col[pair])]]
        spellings, times = np.unique(
            stream.ids[at[:200, None] + [0, 1]], axis=0, return_counts=True
        )
        found[" ".join(stream.types["key"].take(spellings[times.argmax()]).to_pylist())] = len(at)
    return found


def _noun_runs(analysis: Analysis, top: int) -> dict[str, int]:
    """Runs of two to four nouns, prefixes and suffixes, counted wherever they occur."""
    stream = analysis.stream
    subtags, keys = stream.column("subtag"), stream.column("key")
    nounlike = among(stream.column("tag"), ["名詞", "接頭詞"]) & (stream.kinds == Kind.WORD)
    nounlike &= ~among(subtags, ["数", "代名詞", "非自立", "副詞可能", "特殊", "数接続"])
    nounlike &= matches(keys, f"[{JAPANESE}]")
    free = analysis.words.ids == stream.ids  # not part of a phrase already
    inside: BoolArray = nounlike[stream.ids] & free
    continues = np.append(False, inside[1:] & inside[:-1])
    continues[stream.starts[stream.starts < len(inside)]] = False
    starts = np.flatnonzero(inside & ~continues)
    lengths = np.flatnonzero(inside & ~np.append(continues[1:], False)) + 1 - starts
    kept = analysis.words.reasons[: len(keys)] == Reason.KEPT
    found: dict[str, int] = {}
    for length in (2, 3, 4):
        runs: IntArray = stream.ids[starts[lengths == length, None] + np.arange(length)]
        runs = runs[~among(subtags, ["接尾"])[runs[:, 0]] & kept[runs].any(axis=1)]
        ranked = pd.DataFrame(runs).value_counts()
        for run in ranked[ranked >= 2].index[:top]:
            at = np.flatnonzero(inside & (stream.ids == run[0]))
            for step, expected in enumerate(run[1:], 1):
                at = at[at + step < len(inside)]
                at = at[continues[at + step] & (stream.ids[at + step] == expected)]
            found["".join(keys.take(list(run)).to_pylist())] = len(at)
    return found
