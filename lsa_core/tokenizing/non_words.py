"""Stretches of a document that are not language: addresses, HTML tags and "no answer" markers.

They are found before any tokenizer sees the text, so they give no words in any language. Each
stays in the stream as a single token, which lets the dashboard list it with its reason.
Every pattern runs in linear time.
"""

import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Literal, NamedTuple

from lsa_core.support.scripts import JAPANESE
from lsa_core.tokenizing.spelling import normalize

NonWordKind = Literal["address", "markup", "no_answer"]

# An address may hold letters of any alphabet, but Japanese runs straight on after one.
_IN_ADDRESS = rf"""[^\s<>"“”«»{JAPANESE}\u3000-\u303f\uff00-\uffef]"""
_REST = rf"(?:/wiki/[{JAPANESE}]++|(?!&(?:gt|lt|quot|nbsp);){_IN_ADDRESS})*+"
_HOST = r"(?<![A-Za-z0-9._-])(?:[A-Za-z0-9][A-Za-z0-9-]*+\.){1,6}"
# Without http, www or a path, only endings that are no ordinary word or abbreviation count.
_SURE_ENDINGS = "com|org|edu|gov|info|jp|ru|uk|cn"
_OTHER_ENDINGS = "net|io|ly|gl|be|co|me|tv|app|de|fr|es|it|pt|br|nl|pl|ua|tr|tw|eu"
_ADDRESS = (
    rf"(?i:(?:https?|ftp)://|(?<![a-z0-9])www\.){_REST}"
    r"|(?<![A-Za-z0-9._%+-])(?:mailto:)?[A-Za-z0-9._%+-]++@[A-Za-z0-9-]++(?:\.[A-Za-z0-9-]++)++"
    rf"|{_HOST}(?:(?:{_SURE_ENDINGS}|{_OTHER_ENDINGS})/{_REST}|(?:{_SURE_ENDINGS})(?![A-Za-z0-9]))"
)
_AFTER_ADDRESS = ".,;:!?)]'’"  # these belong to the sentence

# Known tags only, so that List<String> and a<b stay as they are.
_TAG_NAMES = (
    "a|abbr|article|aside|b|big|blockquote|body|br|caption|center|cite|code|col|dd|del|div|dl|dt"
    "|em|figcaption|figure|font|footer|h[1-6]|head|header|hr|html|i|iframe|img|inf|ins|italic|li"
    "|link|main|mark|meta|nav|ol|p|pre|s|script|section|small|span|strike|strong|style|sub|sup"
    "|table|tbody|td|tfoot|th|thead|title|tr|tt|u|ul|wbr|(?:jats|mml|o):[a-z-]++"
)
_OPEN, _CLOSE = "(?:<|&lt;)", "(?:>|&gt;)"  # exports often escape the tags once more
_ATTRIBUTE = r"""\s++[\w:-]++\s*+=\s*+(?:"[^"<>]*+"|'[^'<>]*+'|(?:(?!&[gl]t;)[^\s<>])++)"""
_MARKUP = (
    r"(?is:<!--(?:(?!-->|<!--).)*+-->"
    r"|<(?P<code>script|style)\b(?:(?!</?(?:script|style)).)*+</(?P=code)>"
    rf"|{_OPEN}/?(?:{_TAG_NAMES})(?:{_ATTRIBUTE})*+\s*+/?{_CLOSE})"
)
_NOT_APPLICABLE = r"(?<![A-Za-z0-9/])#?(?i:n/a)(?![A-Za-z0-9/])"  # a marker even within a sentence
_ADDRESS_OR_MARKER = re.compile(f"(?P<address>{_ADDRESS})|{_NOT_APPLICABLE}")
_TAG = re.compile(f"(?=[<&]){_MARKUP}")

# That pattern is slow, so it is tried only on runs of letters that hold one of these quick signs.
_AFTER_ENDING = "|".join(f"(?<=[.]{ending}/)" for ending in _OTHER_ENDINGS.split("|"))
_SIGNS = {
    ".": re.compile(rf"\.(?:(?<=[wW]{{3}}\.)|(?:{_SURE_ENDINGS})(?![A-Za-z]))"),
    "/": re.compile(rf"/(?:(?<=:/)/|(?<=[nN]/)[aA]|{_AFTER_ENDING})"),
    "@": re.compile("@"),
}
_SPACE = re.compile(r"\s|\Z")

_LONGEST_MARKER = 40  # characters
_SHORT_LINE = re.compile(rf"^.{{1,{_LONGEST_MARKER}}}$", re.MULTILINE)
_NOT_A_LETTER = re.compile(r"[\W_]+")


class NonWord(NamedTuple):
    start: int
    end: int
    kind: NonWordKind


def find_non_words(text: str) -> list[NonWord]:
    """In order, and without overlaps."""
    found: list[NonWord] = []
    if len(text) <= _LONGEST_MARKER or "\n" in text:
        found += _no_answers(text)
    if "<" in text or ("&" in text and "&lt;" in text):
        found += (NonWord(*tag.span(), "markup") for tag in _TAG.finditer(text))
    for character, sign in _SIGNS.items():
        if character in text and sign.search(text):
            found += _around(sign, text)
    if len(found) < 2:
        return found
    apart: list[NonWord] = []
    for stretch in sorted(found, key=lambda one: (one.start, -one.end)):
        if not apart or stretch.start >= apart[-1].end:
            apart.append(stretch)
    return apart


def _around(sign: re.Pattern[str], text: str) -> Iterator[NonWord]:
    """The addresses and markers in each run without spaces that holds the sign."""
    end = 0
    while (found := sign.search(text, end)) and (space := _SPACE.search(text, found.end())):
        start, end = max(text.rfind(" ", end, found.start()), end), space.start()
        yield from _addresses_and_markers(text, start, end)


def _addresses_and_markers(text: str, start: int, end: int) -> Iterator[NonWord]:
    for match in _ADDRESS_OR_MARKER.finditer(text, start, end):
        if match["address"]:
            length = len(match[0].rstrip(_AFTER_ADDRESS))
            yield NonWord(match.start(), match.start() + length, "address")
        else:
            yield NonWord(*match.span(), "no_answer")


def _no_answers(text: str) -> Iterator[NonWord]:
    """A marker counts only as a whole answer. A document joined from cells has one on each line."""
    for line in _SHORT_LINE.finditer(text):
        if _letters(line[0]) in _markers():
            yield NonWord(*line.span(), "no_answer")


def _letters(text: str) -> str:
    return _NOT_A_LETTER.sub("", normalize(text).lower())


@cache
def _markers() -> frozenset[str]:
    lines = (files(__package__) / "no_answers.txt").read_text("utf-8").splitlines()
    listed = (marker for line in lines if not line.startswith("#") for marker in line.split("|"))
    markers = {_letters(marker) for marker in listed}
    # Japanese joins any of these openings and endings: 特になし, 別にありません, 特に無いです.
    openings = ("", "特に", "とくに", "特には", "特", "別に", "何も", "特に何も", "今のところ")
    endings = ("なし", "無し", "ナシ", "ない", "無い", "ありません", "有りません", "ございません")
    negatives = {opening + ending for opening in openings for ending in endings}
    return frozenset(markers | negatives | {f"{negative}です" for negative in negatives})
