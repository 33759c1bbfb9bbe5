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
    if stop[-1] in "。！？" or (stop[-1] != "…" and _JAPANESE.match(text, max(at - 1, 0))):
        return not (end["closers"] and following.startswith(("と", "って")))
    if not end["gap"]:
        return False
    if stop == "." and not end["closers"]:
        number = text[max(at - 3, 0) : at].strip().isdigit() and at < 3
        return not number and not _ABBREVIATION.search(text, max(at - 5, 0), at)
    runs_on = following[:1].islower() or following[:1] in ("—", "–")
    return not (runs_on and (end["closers"] or stop[-1] in ".…" or not following[:1].isalpha()))
