"""The `words` tokenizer, for languages that put spaces between words."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from itertools import groupby

import numpy as np

from lsa_core.support.arrays import BoolArray
from lsa_core.support.scripts import CYRILLIC
from lsa_core.tokenizing.chunks import Bytes, encode_spaced, is_space
from lsa_core.tokenizing.elision import LETTER, apostrophe_pattern, piece_pattern
from lsa_core.tokenizing.numbering import Encoded

# In these languages, and in the Latin words of Russian, Japanese and Chinese, a hyphen mostly
# links words that stand alone (rabbit-hole), so it divides. Elsewhere it makes a word (E-Mail).
_HYPHEN_DIVIDES = ("en", "es", "it", "pl", "tr", "ru", "ja", "zh")
_BOUND_PREFIXES = (
    "anti bi co counter cross cyber de eco ex extra hyper ill inter intra macro meta micro mid "
    "mini multi neo non post pre pro pseudo quasi re self semi socio sub super trans tri ultra un "
    "vice well"
)
_MISLEADING_IN_PIECES = (
    "wi-fi hi-fi sci-fi hi-tech high-tech hip-hop long-term short-term full-time part-time "
    "real-time on-line off-line so-called know-how make-believe good-bye yo-yo"
)
_ABBREVIATIONS = ("Mr", "Mrs", "Ms", "Dr", "St", "Prof", "vs")  # their full stop ends no sentence
_LONGEST_ABBREVIATION = max(map(len, _ABBREVIATIONS))
_PARTICLES = "up|in|on|off|out"  # follow-up, check-in

# Pronouns that a hyphen ties to a verb, and that are words of their own: dit-il, disse-me.
_FRENCH_PRONOUNS = (
    "t|je|tu|ils?|elles?|on|nous|(?<!rendez-)vous|ce|moi|toi|lui|leur|les?|la|y|en|ci|là|mêmes?"
)
_PORTUGUESE_PRONOUNS = "me|te|se|lhes?|vos|[ln]?[oa]s?"
_PRONOUNS = {"fr": _FRENCH_PRONOUNS, "pt": _PORTUGUESE_PRONOUNS}


def split(texts: Iterable[str], language: str = "en") -> Encoded:
    return encode_spaced(texts, _token(language).findall, _begins_chunk)


def _begins_chunk(text: Bytes) -> BoolArray:
    """White space, and the commonest places where `_token` would divide in any case.

    That changes no token, but spares the pattern most of its work: `cats,` and `(cats` are not
    new to it once it has seen `cats`.
    """
    begins = is_space(text)
    # In ASCII, the signs " ( ) and , come between the space and the full stop.
    places = np.flatnonzero((text <= ord(".")) & ~begins)
    signs, before_space = text[places], begins[places + 1]
    stops = places[(signs == ord(".")) & before_space]
    # A full stop that follows so many small letters cannot belong to an abbreviation.
    for back in range(1, _LONGEST_ABBREVIATION + 1):
        letters = text.take(stops - back, mode="clip")
        stops = stops[(letters >= ord("a")) & (letters <= ord("z"))]
    commas = places[(signs == ord(",")) & before_space]
    alone = places[np.isin(signs, list(b'"()'), kind="table")]
    begins[np.concatenate([stops, commas, alone, alone + 1])] = True
    return begins


@cache
def _token(language: str) -> re.Pattern[str]:
    # Hebrew writes abbreviations with marks of its own.
    joint = f"-{_after_joining_hyphen(language)}|{apostrophe_pattern(language)}|[׳״]"
    kinds = [
        r"\n",
        r"(?:[A-Za-z]\.){2,}(?!\w)",  # U.S.
        rf"(?:{'|'.join(_ABBREVIATIONS)})\.",
        r"[A-Za-z](?:\+\+|#)(?!\w)",  # C++, C#
        r"\d+(?:[.,]\d+)+(?!\w)",  # 3.14
        piece_pattern(language),
        rf"[^\W_]+(?:[{_marks()}]+[^\W_]*|(?:{joint})[^\W_]+)*",  # any other word
        r"[.!?]+",
        r"\S",
    ]
    return re.compile("|".join(filter(None, kinds)))


def _after_joining_hyphen(language: str) -> str:
    """Matches, without taking a character, just after a hyphen that stays inside its word."""
    cases = [rf"(?<={LETTER}-)(?=\d{{1,3}}(?!\w|[.,-]\d))"]  # COVID-19
    if language in _HYPHEN_DIVIDES:
        pairs = (word.split("-") for word in _MISLEADING_IN_PIECES.split())
        cases += [
            rf"(?<=[{CYRILLIC}]-)(?=[{CYRILLIC}])",  # кто-то
            r"(?<=(?<![\w'’-])[a-z]-)(?=[a-z]{2})",  # x-ray, but not once-a-day
            rf"(?<={LETTER}-)(?=(?:{_PARTICLES})s?(?![\w-]))",
            rf"(?:{_after_any(_BOUND_PREFIXES.split())})(?={LETTER})",
            *(rf"(?<=\b{first}-)(?={second}s?\b)" for first, second in pairs),
        ]
    elif language in _PRONOUNS:
        # Only a run of pronouns that ends the word is parted, so arc-en-ciel stays whole.
        pronoun = f"(?:{_PRONOUNS[language]})"
        cases.append(rf"(?<!\d-)(?<!-t-)(?!{pronoun}(?:-{pronoun}){{0,2}}(?![\w-]))(?={LETTER})")
    else:
        cases.append(f"(?={LETTER})")
    return f"(?i:{'|'.join(cases)})"


def _after_any(prefixes: list[str]) -> str:
    """Matches after one of them and its hyphen. A look-behind must be of one fixed length."""
    by_length = groupby(sorted(prefixes, key=len), len)
    return "|".join(rf"(?<=\b(?:{'|'.join(alike)})-)" for _length, alike in by_length)


@cache
def _marks() -> str:
    """Accents and vowel signs, which belong to a word although `\\w` does not match them."""
    characters = map(chr, [*range(0x300, 0x3100), *range(0xA600, 0xAC00), *range(0xFB00, 0xFE30)])
    common = "".join(c for c in characters if unicodedata.category(c) in ("Mn", "Mc"))
    # Rarer scripts go in as whole blocks, since listing their marks would slow every match.
    return common + "\U00011000-\U00011fff\U00016af0-\U00016f9f\U0001e900-\U0001e94b"
