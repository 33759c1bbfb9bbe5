"""Split a paragraph into sentences, in Japanese, English and Russian alike."""

import re
from collections.abc import Iterator

from lsa_core.support.scripts import JAPANESE

CLOSERS = "\"'”’»)\\]」』）"

_END = re.compile(
    r"(?P<stop>[。！？.!?…．](?<![!-~]\.(?=\w))[。！？.!?…．]*+)"  # not the point in 3.50
    rf"(?P<closers>[{CLOSERS}]*+)(?P<gap>\s*+)"
)
_ABBREVIATION = re.compile(
    r"(?<!\w)(?:[A-HJ-ZА-ЮЁ]|\w\.\w|Mrs?|Ms|Dr|Prof|St|Jr|Sr|Mt|vs|cf|[Ff]ig|[Vv]ol|pp?|al"
    r"|гг?|т|им|ул|см|стр|проф)\Z"
)
_LONGEST_ABBREVIATION = 5  # characters looked at before a full stop
_LONGEST_ITEM_NUMBER = 2  # digits, as in "12. Cats"
_QUOTING_PARTICLES = ("と", "って")  # 「行こう。」と言った is one sentence
_JAPANESE = re.compile(f"[{JAPANESE}]")


def split_sentences(text: str) -> Iterator[str]:
    start = 0
    for end in _END.finditer(text):
        if _ends_sentence(text, end):
            yield text[start : end.end()].strip()
            start = end.end()
    if rest := text[start:].strip():
        yield rest


def _ends_sentence(text: str, end: re.Match[str]) -> bool:
    stop, at = end["stop"], end.start()
    following = text[end.end() : end.end() + 2]
    after_japanese = stop[-1] != "…" and _JAPANESE.match(text, max(at - 1, 0))
    if stop[-1] in "。！？" or after_japanese:  # Japanese needs no space after a sentence
        return not (end["closers"] and following.startswith(_QUOTING_PARTICLES))
    if not end["gap"]:
        return False
    if stop == "." and not end["closers"]:
        is_item_number = at <= _LONGEST_ITEM_NUMBER and text[:at].strip().isdigit()
        is_abbreviation = _ABBREVIATION.search(text, max(at - _LONGEST_ABBREVIATION, 0), at)
        return not is_item_number and not is_abbreviation
    if following[:1] in ("—", "–"):  # «Где?» — спросил он.
        return False
    if following[:1].islower():
        # “Why?” he asked. After a bare ? or ! a lower-case word is only casual typing.
        return not end["closers"] and stop[-1] not in ".…" and following[:1].isalpha()
    return True
