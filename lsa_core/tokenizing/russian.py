"""Russian base forms from pymorphy3's dictionary."""

from functools import lru_cache
from typing import Any

from lsa_core.support.once import once


@once
def _russian_analyzer() -> Any:
    from pymorphy3 import MorphAnalyzer
    from pymorphy3.units import DictionaryAnalyzer

    # The dictionary alone: a guessed base form is often no word at all.
    return MorphAnalyzer(units=[DictionaryAnalyzer()])


@lru_cache(maxsize=50_000)
def _russian_reading(word: str) -> tuple[str, bool]:
    """The likeliest dictionary form, and whether it is a noun."""
    readings = _russian_analyzer().parse(word)
    if not readings:
        return word, False
    return readings[0].normal_form.replace("ё", "е"), readings[0].tag.POS == "NOUN"


def lemma(word: str) -> str:
    return _russian_reading(word)[0]


def singular(word: str) -> str:
    lemma, noun = _russian_reading(word)
    return lemma if noun else word
