"""Find the texts that repeat an earlier one, exactly or nearly. docs/tables.md gives the rules."""

import hashlib
import re
import unicodedata
from array import array
from collections.abc import Sequence
from functools import cache
from itertools import count

import numpy as np

from lsa_core.support import progress
from lsa_core.support.messages import Message
from lsa_core.support.packed_columns import Positions
from lsa_core.support.scripts import JAPANESE

WORDS_PER_CHANGE = 10  # one word may be added or left out for every so many
MOST_CHANGES = 10
_RUN = 5  # words; at most half of WORDS_PER_CHANGE, so that a text has more runs than changes
_MOST_TEXTS_PER_RUN = 20  # a run that more texts share is boilerplate, and files no further ones
_PROGRESS_STEP = 1_000  # texts

_RETWEET = re.compile(r"\A(?:\s*rt @\w+:?)+")
_ADDRESS = re.compile(r"https?://[!-~]+")
_BETWEEN_DIGITS = re.compile(r" (?=\d)(?<=\d )")  # a search skips quickly to a leading space
_JAPANESE = re.compile(f"[{JAPANESE}]")
_JAPANESE_NEGATION = "ない|なかっ|なく|なし|ません"
# Words that change what a text says or which volume it is: they must agree.
_DECISIVE = re.compile(
    r"-?\d.*|[ivx]+|[b-z]|one|two|three|four|five|six|seven|eight|nine|ten"
    "|first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth"
    "|no|not|never|none|nothing|nobody|neither|nor|without|hardly|cannot"
    "|(?:is|are|was|were|do|does|did|has|have|had|ca|could|wo|would|should|must|ai)nt"
    "|не|нет|ни|без|никогда|нельзя|один|два|три|(?:перв|втор|четв[её]рт|пят)(?:ый|ой|ая|ое)|трет.."
    r"|(?:un|dis|non|не|без|бес)\w{3,}|\w{3,}less"
    "|nicht|kein.*|nie|ne|pas|jamais|non|nunca|não|niet|geen|ні|değil"
    f"|{_JAPANESE_NEGATION}|[ず不無非未没沒一二三四五六七八九十上中下]"
)


def exact_originals(texts: Sequence[str]) -> Positions:
    """For each text the position of the first that is identical, which may be its own."""
    first: dict[str, int] = {}
    return np.fromiter(map(first.setdefault, texts, count()), np.int32, len(texts))


def near_originals(texts: Sequence[str]) -> Positions:
    """For each text the position of the original that it repeats, or else its own.

    A text is compared with originals only, so that small changes cannot add up along a chain.
    """
    originals = np.arange(len(texts), dtype=np.int32)
    by_spelling: dict[bytes, int] = {}
    index = _Index()
    for position, text in enumerate(texts):
        if position % _PROGRESS_STEP == 0:
            progress.report(Message("Looking for duplicates"), position / len(texts))
        words = words_of(text)
        spelling = _spelling(words)
        if spelling not in by_spelling:
            by_spelling[spelling] = index.find_or_add(position, words)
        originals[position] = by_spelling[spelling]
    return originals


def words_of(text: str) -> list[str]:
    """Words, numbers and symbols, without case, punctuation, addresses and a retweet's mark.

    Each Japanese or Chinese character stands alone. A text with no word is its own word.
    """
    plain = unicodedata.normalize("NFKC", text).casefold().replace("'", "").replace("’", "")
    return _word_pattern().findall(_ADDRESS.sub(" ", _RETWEET.sub("", plain))) or [text]


@cache
def _word_pattern() -> re.Pattern[str]:
    characters = map(chr, range(0x10000))
    ignored = "".join(c for c in characters if unicodedata.category(c)[0] == "P") + "|~\ufe0f"
    return re.compile(
        rf"[^\W\d_{JAPANESE}]+(?:\+\+|#(?!\w))?"  # C++ and C# are not C
        r"|(?:(?<!\S)-)?\d+(?:[.,]\d+)*"
        rf"|{_JAPANESE_NEGATION}|[^\s{re.escape(ignored)}]"
    )


def _spelling(words: list[str]) -> bytes:
    """The same for texts that differ only in spacing, unless that makes 1 2 into 12."""
    spelled = _BETWEEN_DIGITS.sub("\n", " ".join(words)).replace(" ", "")
    return hashlib.blake2b(spelled.encode(), digest_size=16).digest()


def _allowed_changes(words: list[str]) -> int:
    """Two Japanese or Chinese characters count as one word."""
    length = len(words)
    if length < 2 * WORDS_PER_CHANGE * MOST_CHANGES:
        length -= sum(map(bool, map(_JAPANESE.match, words))) // 2
    return min(length // WORDS_PER_CHANGE, MOST_CHANGES)


class _Numbers(dict[str, int]):
    """A number for each word, given when it is first asked for."""

    def __init__(self) -> None:
        self.decisive: set[int] = set()

    def __missing__(self, word: str) -> int:
        self[word] = number = len(self)
        if _DECISIVE.fullmatch(word):
            self.decisive.add(number)
        return number


class _Index:
    """The originals, each filed under a few runs of its words that do not overlap.

    A change breaks at most one run. So if an original is filed under one run more than it allows
    changes, each of its near duplicates holds one of them whole.
    """

    def __init__(self) -> None:
        self._numbers = _Numbers()
        self._originals: dict[int, tuple[array[int], int]] = {}  # words, and changes allowed
        self._by_run: dict[int, list[int]] = {}

    def find_or_add(self, position: int, words: list[str]) -> int:
        """The first original that these words repeat. Failing that, they become one."""
        from rapidfuzz.distance import Indel

        allowed = _allowed_changes(words)
        if not allowed:
            return position
        numbers = list(map(self._numbers.__getitem__, words))
        runs = list(map(hash, zip(*(numbers[n:] for n in range(_RUN)), strict=False)))
        candidates = {other for run in self._by_run.keys() & runs for other in self._by_run[run]}
        for other in sorted(candidates):
            other_numbers, other_allowed = self._originals[other]
            most = min(allowed, other_allowed)
            is_close = Indel.distance(numbers, other_numbers, score_cutoff=most) <= most
            if is_close and self._decisive(numbers) == self._decisive(other_numbers):
                return other
        self._originals[position] = array("I", numbers), allowed
        rarest_first = sorted(runs[::_RUN], key=lambda run: len(self._by_run.get(run, ())))
        for run in rarest_first[: allowed + 1]:
            if len(filed := self._by_run.setdefault(run, [])) < _MOST_TEXTS_PER_RUN:
                filed.append(position)
        return position

    def _decisive(self, numbers: Sequence[int]) -> list[int]:
        return [number for number in numbers if number in self._numbers.decisive]
