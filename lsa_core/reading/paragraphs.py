"""Tell lines that stand alone from lines that run on, and join those into paragraphs."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from lsa_core.reading.sentences import CLOSERS
from lsa_core.support import progress
from lsa_core.support.messages import Message
from lsa_core.support.scripts import JAPANESE

_SAMPLE_LINES = 2_000
_WIDEST_WRAP = 160
_LONGEST_PARAGRAPH = 60  # lines
_PASSAGE_LINES = 12  # verse without stanzas is cut at the first full stop after this many lines

_WIDE = re.compile(f"[{JAPANESE}、-〟！-～]")
_FULL_STOP = re.compile(rf"[.!?…。！？．][{CLOSERS}]*+\Z")
_ANY_STOP = re.compile(rf"[.!?。．](?:(?<=[。．])|(?<=\w[\w ].)[{CLOSERS}]?(?: |\Z))")


def runs_on(lines: list[str]) -> bool:
    """Whether sentences continue from line to line, as in hard-wrapped prose and in verse."""
    sample = _sample(lines)
    return _wrap_width(sample) is not None or _is_verse(sample) or _is_ragged(sample)


def split_paragraphs(lines: list[str]) -> Iterator[str]:
    """A paragraph ends at a blank line, before an indented line, or with a short last line."""
    sample = _sample(lines)
    wrap, blocks = _wrap_width(sample), _blocks(sample)
    filled = sum(map(len, blocks))
    # Where blank lines are frequent they mark the paragraphs, and little else has to.
    spaced = (len(blocks) - 1) * 25 > filled
    whole_lines = len(blocks) == 1 or 2 * sum(map(_has_stop, sample)) > filled
    if filled > 8 * len(blocks) and whole_lines and not runs_on(lines):
        yield from filter(None, map(str.strip, lines))
        return
    paragraph: list[str] = []
    previous = ""
    for number, line in enumerate(lines, 1):
        if number % 50_000 == 0:
            progress.report(Message("Finding the paragraphs"), number / len(lines))
        text = line.strip()
        if paragraph and (not text or _breaks(previous, line, len(paragraph), wrap, spaced)):
            yield _join(paragraph, wrap)
            paragraph = []
        if text:
            paragraph.append(text)
        previous = line
    if paragraph:
        yield _join(paragraph, wrap)


def _breaks(previous: str, line: str, length: int, wrap: int | None, spaced: bool) -> bool:
    """Whether a paragraph of `length` lines ends between these two."""
    previous = previous.rstrip()
    stopped = _has_stop(previous)
    if wrap and stopped and line[0] == "\u3000":
        return True
    if wrap and spaced and length < _LONGEST_PARAGRAPH:
        return False
    if stopped and not spaced and _indent(line) > _indent(previous):
        return True
    if wrap:
        if not stopped and len(previous) >= 0.6 * wrap:
            return False
        # What would have been left of the line, had the next word been put on it.
        word = line.split(maxsplit=1)[0][: 1 if _WIDE.match(line.lstrip()) else 30]
        room = wrap - _width(previous) - _width(word)
        return room > (0.1 if stopped else 0.4) * wrap or (stopped and length > _LONGEST_PARAGRAPH)
    passage = _PASSAGE_LINES * (2 if spaced else 1)
    return len(previous) > _WIDEST_WRAP or length >= (passage if stopped else 3 * passage)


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


def _blocks(sample: list[str]) -> list[list[str]]:
    return [list(block) for filled, block in groupby(sample, bool) if filled]


def _neighbours(sample: list[str]) -> list[tuple[str, str]]:
    return [(line, after.lstrip()) for line, after in pairwise(sample) if line and after]


def _wrap_width(sample: list[str]) -> int | None:
    """The width at which the text was wrapped, if most lines fill it and end mid-sentence."""
    pairs = _neighbours(sample)
    if not pairs or sum(bool(_ANY_STOP.search(line)) for line in sample) < 0.1 * len(pairs):
        return None
    if len(pairs) < 10 and not any(map(_has_stop, sample)):
        return None
    widths = [_width(line) for line, _ in pairs]
    wrap = sorted(widths)[int(0.9 * len(widths))]
    full = [pair for pair, width in zip(pairs, widths, strict=True) if width >= 0.75 * wrap]
    cut = [(line, after) for line, after in full if not _has_stop(line)]
    if not 30 <= wrap <= _WIDEST_WRAP or 2 * len(full) < len(pairs) or 2 * len(cut) <= len(full):
        return None
    if len(cut) < 3 and max(map(_width, sample)) > min(1.2 * wrap, 100):
        return None  # too few lines to excuse one that sticks out
    # Japanese has no capitals to show that a sentence goes on, but it fills each line exactly.
    continued = sum(
        abs(_width(line) - wrap) <= 0.08 * wrap if _WIDE.match(after) else after[0].islower()
        for line, after in cut
    )
    return wrap if continued > 0.55 * len(cut) else None


def _is_verse(sample: list[str]) -> bool:
    """Short lines of which many end in a comma, as titles and answers don't."""
    lines = [line for line in sample if line]
    pauses = sum(line[-1] in ",;:—–、，" for line in lines)
    return (
        len(lines) > 3
        and pauses >= max(2, 0.15 * len(lines))
        and sum(_width(line.strip()) < 80 for line in lines) > 0.8 * len(lines)
        and sum(map(_has_stop, lines)) > 0.03 * len(lines)
    )


def _is_ragged(sample: list[str]) -> bool:
    """Blocks that end in a full stop, with their sentences broken by hand at any width."""
    blocks = [block for block in _blocks(sample) if len(block) > 1]
    pairs = _neighbours(sample)
    continued = sum(not _has_stop(line) and after[0].islower() for line, after in pairs)
    closed = sum(_has_stop(block[-1]) and not block[0].lstrip()[0].islower() for block in blocks)
    spaced = len(pairs) < 12 * (len(_blocks(sample)) - 1)
    return spaced and 2 * continued >= len(pairs) and 2 * closed > len(blocks)


def _has_stop(line: str) -> bool:
    return _FULL_STOP.search(line[-6:]) is not None


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _width(line: str) -> int:
    """Columns on a terminal, where a Japanese character takes two."""
    return len(line) if line.isascii() else len(line) + _WIDE.subn("", line)[1]
