"""Split a paragraph into sentences, whatever its language."""

import re
from collections.abc import Iterator

from lsa_core.support.scripts import JAPANESE

CLOSERS = "\"'”’»)\\]」』）"

_END = re.compile(
    r"(?P<stop>[。！？.!?…．؟।](?<![!-~]\.(?=\w))[。！？.!?…．]*+)"  # not the point in 3.50
    rf"(?P<closers>(?:[{CLOSERS}]|\s»(?!\w)|[“«](?=\s))*+)"  # also « Oui. » and „Ja.“
    r"(?P<gap>\s*+)"
)
_ABBREVIATION = re.compile(
    r"(?<!\w)(?:[A-HJ-ZА-ЮЁ]|\w\.\w|Mrs?|Ms|Dr|Prof|St|Jr|Sr|Mt|vs|cf|[Ff]ig|[Vv]ol|pp?|al"
    r"|гг?|т|им|ул|см|стр|проф|вул"
    r"|bzw|ca|vgl|ggf|evtl|inkl|Nr|Hr|Abb|Mme|Mlle|Sra|Srta|Dra|Uds?|pág|[Ss]ig|[Dd]ott|dhr|mevr"
    r"|bijv|np|tzw|tzn|ul|prof|dr|Doç|örn|[À-ÖØ-ÞĆŁŚŻİŞІЇЄ])\Z"
)
# The first half of z. B., d. h., p. ej. or т. е.
_SPACED_ABBREVIATION = re.compile(r"(?<![\w'’])[^\W\dI]\.\s(?:[^\W\d]|ej|ex)\.")
_SECOND_HALF = re.compile(r"(?<!\w)(?:d\.\sh|u\.\sa|p\.\se[jx]|т\.\s[ек])\Z")
# German writes an ordinal with a point: am 3. Mai, im 19. Jahrhundert.
_ORDINAL = re.compile(r"(?<!\w)(?:[AaIi]m|[Vv]om|[Zz]u[mr]|[Dd](?:e[mnrs]|as|ie)) \d{1,2}\Z")
_LONGEST_ORDINAL = 6  # characters, with the word before it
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
        return not is_item_number and not _is_abbreviated(text, at)
    if following[:1] in ("—", "–"):  # «Где?» — спросил он.
        return False
    if following[:1].islower():
        # “Why?” he asked. After a bare ? or ! a lower-case word is only casual typing.
        return not end["closers"] and stop[-1] not in ".…" and following[:1].isalpha()
    return True


def _is_abbreviated(text: str, at: int) -> bool:
    """Whether the point at this place belongs to the word before it."""
    start = max(at - _LONGEST_ABBREVIATION, 0)
    return bool(
        _ABBREVIATION.search(text, start, at)
        or _SPACED_ABBREVIATION.match(text, max(at - 1, 0))
        or _SECOND_HALF.search(text, start, at)
        or (text[at - 1].isdigit() and _ORDINAL.search(text, max(at - _LONGEST_ORDINAL, 0), at))
    )
