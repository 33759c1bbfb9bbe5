"""Russian base forms. Where the dictionary allows several, the text's own evidence decides."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from operator import attrgetter

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lsa_core.support.limits import MAX_WORD_LENGTH
from lsa_core.support.messages import Message
from lsa_core.support.progress import report
from lsa_core.support.scripts import CYRILLIC
from lsa_core.tokenizing.russian_dictionary import Lexeme, Reading, readings
from lsa_core.tokenizing.russian_new_words import group_new_words
from lsa_core.tokenizing.russian_usage import CASES_AT, SENTENCE_START, Usage, usage_of
from lsa_core.tokenizing.stream import Stream, matches

_WORDS_AT_ONCE = 5_000
# How the evidence scales a reading's likelihood.
_WRONG_CASE = 0.005  # after a preposition that does not govern it
_OBLIQUE_AT_START = 0.1  # a sentence or a title seldom opens with a genitive or a dative
_NOUN_BEFORE_NOUN = 0.1  # where it could be an adjective: великие люди
_NAME_WITH_CAPITAL = 30.0
_NAME_IN_LOWER_CASE = 0.05
_OTHER_FORM = 3.0  # see _Evidence._backing

_ADJECTIVE_ENDINGS = ("ый", "ий", "ой", "ая", "яя", "ое", "ее", "ые", "ие")
_SURNAME_ENDINGS = ("ов", "ев", "ин", "ын")
_SURNAME_CASES = ("а", "у", "ым", "е", "ой")


def base_forms(stream: Stream, nouns_only: bool) -> pa.Array:
    """The form of each type. One that is not Russian keeps its key.

    Types with the same key get the same form, unless capitals mark one as a name (Громов, громов).
    """
    keys = stream.column("key")
    russian = matches(keys, f"^[{CYRILLIC}]") & (pc.utf8_length(keys).to_numpy() <= MAX_WORD_LENGTH)
    if not russian.any():
        return keys
    words = keys.filter(russian).to_pylist()
    known = _look_up(words)
    nominal = np.array([word not in known or _is_nominal(known[word]) for word in words])
    usage = usage_of(stream, np.flatnonzero(russian), nominal)
    evidence = _Evidence(known, usage)

    common, nouns = {}, set()
    for word in known:
        best = evidence.best(word, as_name=False)
        common[word] = word if nouns_only and best.part != "NOUN" else best.base
        if best.lexeme == (word, "NOUN"):
            nouns.add(word)
    capitals = list(zip(words, usage.as_name.tolist(), strict=True))
    names = {
        word: name
        for word, capital in capitals
        if capital and word in known and (name := evidence.name(word))
    }
    nouns |= {word for word, name in names.items() if name == word}
    common |= {
        word: form
        for word, form in group_new_words({*words} - known.keys(), nouns, nouns_only).items()
        if word not in known
    }
    forms = [
        names[word] if capital and word in names else common.get(word, word)
        for word, capital in capitals
    ]
    return pc.replace_with_mask(keys, pa.array(russian), pa.array(forms, pa.string()))


def _look_up(words: list[str]) -> dict[str, Sequence[Reading]]:
    """The readings of each word that the dictionary has."""
    known = {}
    for number, word in enumerate(words):
        if number % _WORDS_AT_ONCE == 0:
            report(Message("Finding base forms"), number / len(words))
        if word not in known and (found := readings(word)):
            known[word] = found
    return known


def _is_nominal(found: Sequence[Reading]) -> bool:
    return max(found, key=attrgetter("likelihood")).case is not None


class _Evidence:
    """The dictionary's readings of a text's words, weighed by that text."""

    def __init__(self, known: Mapping[str, Sequence[Reading]], usage: Usage) -> None:
        self._known, self._usage = known, usage
        # How strongly each word of the text speaks for each lexeme.
        self._support: dict[Lexeme, dict[str, float]] = defaultdict(dict)
        for word, found in known.items():
            self._credit(word, found, [reading.likelihood for reading in found])
        # Once more, so that a form speaks for the lexeme that the text gives it to: beside many
        # a Руслан, Руслана is no sign of a woman's name.
        doubtful = [word for word, found in known.items() if len(found) > 1]
        for word, votes in [(word, self._votes(word, as_name=False)) for word in doubtful]:
            self._credit(word, known[word], votes)

    def best(self, word: str, as_name: bool) -> Reading:
        """The likeliest reading of the base form with most votes."""
        found = self._known[word]
        if len(found) == 1:
            return found[0]
        votes = list(zip(found, self._votes(word, as_name), strict=True))
        totals: dict[str, float] = defaultdict(float)
        for reading, vote in votes:
            totals[reading.base] += vote
        return max(votes, key=lambda pair: (totals[pair[0].base], pair[1]))[0]

    def name(self, word: str) -> str | None:
        """The base form of a word that is written as a name, if it is one."""
        best = self.best(word, as_name=True)
        if best.name:
            return best.base
        # To the dictionary, a surname that it lacks may be a genitive plural: Хоботов.
        if word.endswith(_SURNAME_ENDINGS) and best.case == "gent":
            declined = any(word + ending in self._usage.places for ending in _SURNAME_CASES)
            if declined or len(self._support[best.lexeme]) == 1:
                return word
        return None

    def _credit(self, word: str, found: Sequence[Reading], weights: list[float]) -> None:
        """Share the word's support among its lexemes. A frequent word has somewhat more."""
        scale = math.log2(1 + sum(self._usage.places[word].values())) / sum(weights)
        shares: dict[Lexeme, float] = {}
        for reading, weight in zip(found, weights, strict=True):
            shares[reading.lexeme] = shares.get(reading.lexeme, 0) + weight * scale
        for lexeme, share in shares.items():
            self._support[lexeme][word] = share

    def _votes(self, word: str, as_name: bool) -> list[float]:
        """Each occurrence of the word shares one vote among its readings."""
        found, weights = self._known[word], self._weights(word, as_name)
        votes = [0.0] * len(found)
        for place, count in self._usage.places[word].items():
            here = [w * _fit(reading, place) for reading, w in zip(found, weights, strict=True)]
            scale = count / sum(here)
            votes = [vote + weight * scale for vote, weight in zip(votes, here, strict=True)]
        return votes

    def _weights(self, word: str, as_name: bool) -> list[float]:
        """Each reading's likelihood in this text, wherever the word stands."""
        found = self._known[word]
        for_name = _NAME_IN_LOWER_CASE if word in self._usage.lower_case else 1
        for_name = _NAME_WITH_CAPITAL if as_name else for_name
        backings = {lexeme: self._backing(lexeme, word) for lexeme in {r.lexeme for r in found}}
        most = max(backings.values())
        adjective = any(part == "ADJF" for _base, part in backings)
        weights = []
        for reading in found:
            backing = most if reading.uninflected else backings[reading.lexeme]
            common_noun = reading.part == "NOUN" and not reading.name
            if adjective and common_noun and reading.base.endswith(_ADJECTIVE_ENDINGS):
                # Such a noun has no form that the adjective lacks (животное), so only what
                # follows it can tell them apart.
                before_noun = self._usage.before_noun[word]
                backing = most * _NOUN_BEFORE_NOUN**before_noun
            weights.append(reading.likelihood * backing * (for_name if reading.name else 1))
        return weights

    def _backing(self, lexeme: Lexeme, word: str) -> float:
        """Grows with the lexeme's other forms in the text, but slowly, so that a common verb
        does not swallow a noun that looks like one of its forms (начало, правило)."""
        support = self._support[lexeme]
        return math.sqrt(1 + _OTHER_FORM * (sum(support.values()) - support[word]))


def _fit(reading: Reading, place: int) -> float:
    if place in CASES_AT:
        return 1 if reading.case in CASES_AT[place] else _WRONG_CASE
    if place == SENTENCE_START and reading.case not in (None, "nomn", "accs"):
        return _OBLIQUE_AT_START
    return 1
