"""Tell lines that stand alone from lines that run on, and join those into paragraphs."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from lsa_core import progress
from lsa_core.messages import Message
from lsa_core.reading.cells import CJK
from lsa_core.reading.sentences import CLOSERS

_SAMPLE_LINES = 2_000
_WIDEST_WRAP = 160
_PASSAGE_LINES = 12  # verse without stanzas is cut at the first full stop after this many lines

_WIDE = re.compile(f"[{CJK}、-〟！-～]")
_FULL_STOP = re.compile(rf"[.!?…。！？．][{CLOSERS}]*+\Z")
_INNER_STOP = re.compile(rf"[.!?,][{CLOSERS}]? |[。、，．].")


def runs_on(lines: list[str]) -> bool:
    """Whether sentences continue from line to line, as in hard-wrapped prose and in verse."""
    sample = _sample(lines)
    return _wrap_width(sample) is not None or _is_verse(sample)


def split_paragraphs(lines: list[str]) -> Iterator[str]:
    """A paragraph ends at a blank line, before an indented line, or with a short last line."""
    sample = _sample(lines)
    wrap = _wrap_width(sample)
    blanks = sum(bool(line) and not following for line, following in pairwise(sample))
    spaced = blanks * 25 > len(sample)  # blank lines mark the paragraphs, so nothing else need
    seen = 0
    for filled, block in groupby(lines, lambda line: bool(line.strip())):
        paragraph: list[str] = []
        previous = ""
        for line in block:
            seen += 1
            if seen % 50_000 == 0:
                progress.report(Message("Finding the paragraphs"), seen / len(lines))
            if paragraph and _breaks(previous, line, len(paragraph), wrap, spaced):
                yield _join(paragraph, wrap)
                paragraph = []
            if filled:
                paragraph.append(line.strip())
            previous = line
        if paragraph:
            yield _join(paragraph, wrap)


def _breaks(previous: str, line: str, length: int, wrap: int | None, spaced: bool) -> bool:
    """Whether a paragraph of `length` lines ends between these two."""
    if wrap and spaced and length < 5 * _PASSAGE_LINES:
        return False
    previous = previous.rstrip()
    stopped = _has_stop(previous)
    if not spaced and stopped and _indent(line) > _indent(previous):
        return True
    if wrap:
        # The line ended although the next word would have fitted.
        word = line.split(maxsplit=1)[0][: 2 if _WIDE.match(line.lstrip()) else 30]
        room = wrap - _width(previous) - _width(word)
        return room > 0.4 * wrap or (stopped and (room > 0.05 * wrap or length > 60))
    if len(previous) > _WIDEST_WRAP or (stopped and _width(previous) > _WIDEST_WRAP / 2):
        return True
    return length >= (_PASSAGE_LINES if stopped else 3 * _PASSAGE_LINES) * (2 if spaced else 1)


def _join(lines: list[str], wrap: int | None) -> str:
    """Lines as one string. Japanese takes no space, nor does a word cut at a hyphen."""
    pieces = [lines[0]]
    for previous, line in pairwise(lines):
        cut = wrap and previous[-1] == "-" and previous[-2:-1].isalpha()
        japanese = _WIDE.match(previous[-1]) or _WIDE.match(line)
        pieces.append(line if cut or japanese else " " + line)
    return "".join(pieces)


def _sample(lines: list[str]) -> list[str]:
    """Lines from the middle, away from a table of contents and from end notes."""
    start = max(len(lines) - _SAMPLE_LINES, 0) // 2
    return [line[: 2 * _WIDEST_WRAP].rstrip() for line in lines[start : start + _SAMPLE_LINES]]


def _wrap_width(sample: list[str]) -> int | None:
    """The width at which the text was wrapped, if most lines fill it and end mid-sentence."""
    pairs = [(line, following) for line, following in pairwise(sample) if line and following]
    if not pairs:
        return None
    widths = [_width(line) for line, _ in pairs]
    wrap = sorted(widths)[int(0.9 * len(widths))]
    full = [pair for pair, width in zip(pairs, widths, strict=True) if width >= 0.75 * wrap]
    cut = [(line, following.lstrip()) for line, following in full if not _has_stop(line)]
    if not 20 <= wrap <= _WIDEST_WRAP or 2 * len(full) < len(pairs) or 2 * len(cut) <= len(full):
        return None
    if not any(map(_has_stop, sample)) and not all(
        _INNER_STOP.search(s) for s, _ in cut[1:3] or [("", "")]
    ):
        return None
    if sum(bool(_INNER_STOP.search(line)) for line in sample) < 0.2 * len(cut):
        return None
    # Japanese has no capitals to show that a sentence goes on, but it fills each line exactly.
    continued = sum(
        abs(_width(line) - wrap) <= 0.06 * wrap
        if _WIDE.match(following)
        else following[0].islower()
        for line, following in cut
    )
    return wrap if continued > 0.55 * len(cut) else None


def _is_verse(sample: list[str]) -> bool:
    """Short lines of which many end in a comma, as titles and answers don't."""
    lines = [line for line in sample if line]
    pauses = sum(line[-1] in ",;:—–、，" for line in lines)
    short = sum(_width(line.strip()) < 80 for line in lines)
    stops = sum(map(_has_stop, lines))
    return (
        len(lines) > 3
        and pauses >= max(2, 0.15 * len(lines))
        and short > 0.8 * len(lines)
        and stops > 0.03 * len(lines)
    )


def _has_stop(line: str) -> bool:
    return _FULL_STOP.search(line[-6:]) is not None


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _width(line: str) -> int:
    """Columns on a terminal, where a Japanese character takes two."""
    return len(line) if line.isascii() else len(line) + _WIDE.subn("", line)[1]
