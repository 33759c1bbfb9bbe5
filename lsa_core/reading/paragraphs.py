"""Tell lines that stand alone from lines that run on, and join those into paragraphs."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from lsa_core.reading.content import PROGRESS_STEP
from lsa_core.reading.sentences import CLOSERS
from lsa_core.support import progress
from lsa_core.support.messages import Message
from lsa_core.support.scripts import JAPANESE

_SAMPLE_LINES = 2_000
_STOP_REACH = 6  # characters at the end of a line that may hold a full stop and closing quotes

# Blank lines
_SPACED_LINES = 25  # with a blank line more often than once in so many, they mark the paragraphs
_LONG_BLOCK = 8  # lines; longer blocks of whole sentences are lists, not paragraphs
_RAGGED_BLOCK = 12  # lines; blocks broken by hand are shorter than this on average

# Recognising hard-wrapped prose. Widths are in columns.
_NARROWEST_WRAP = 30
_WIDEST_WRAP = 160
_WRAP_QUANTILE = 0.9  # of the lines' widths, taken as the width of the wrap
_FULL_LINE = 0.75  # of the wrap
_EXACTLY_FULL = 0.08  # of the wrap: how far a full Japanese line may be from it
_PUNCTUATED_SHARE = 0.1  # of the lines must hold the end of a sentence
_CONTINUED_SHARE = 0.55  # of the full lines without a stop must go on in the next line
_SHORT_TEXT = 10  # lines; a shorter text must also have a line that ends in a full stop
_FEWEST_CUT_LINES = 3  # with fewer, no line may be wider than either of these:
_OVERHANG = 1.2  # times the wrap
_WIDEST_IN_SHORT_TEXT = 100

# Ending a wrapped paragraph
_LONGEST_PARAGRAPH = 60  # lines
_LONGEST_WORD = 30
_SURELY_CONTINUED = 0.6  # of the wrap: a line so long that has no stop never ends a paragraph
_ROOM_AFTER_STOP = 0.1  # of the wrap, left unused on a last line that ends in a full stop
_ROOM_WITHOUT_STOP = 0.4  # and on one that does not, such as a heading

# Verse
_FEWEST_VERSE_LINES = 4
_FEWEST_PAUSES = 2  # lines that end in a comma or the like
_PAUSED_SHARE = 0.15
_VERSE_WIDTH = 80
_SHORT_LINE_SHARE = 0.8
_STOPPED_SHARE = 0.03
_PASSAGE_LINES = 12  # verse without stanzas is cut at the first full stop after this many lines
_STANZA_LINES = 24  # and so is a stanza after this many
_OVERRUN = 3  # times as many lines, after which either is cut even without a full stop

_WIDE = re.compile(f"[{JAPANESE}、-〟！-～]")
_FULL_STOP = re.compile(rf"[.!?…。！？．][{CLOSERS}]*+\Z")
_ANY_STOP = re.compile(rf"[.!?。．](?:(?<=[。．])|(?<=\w[\w ].)[{CLOSERS}]?(?: |\Z))")


def runs_on(lines: list[str]) -> bool:
    """Whether sentences continue from line to line, as in hard-wrapped prose and in verse."""
    sample = _sample(lines)
    return _wrap_width(sample) is not None or _is_verse(sample) or _is_ragged(sample)


def split_paragraphs(lines: list[str]) -> Iterator[tuple[int, str]]:
    """Each paragraph, after the position of its first line.

    A paragraph ends at a blank line, before an indented line, or with a short last line.
    """
    sample = _sample(lines)
    wrap, blocks = _wrap_width(sample), _blocks(sample)
    filled = sum(map(len, blocks))
    spaced = (len(blocks) - 1) * _SPACED_LINES > filled
    whole_lines = len(blocks) == 1 or _is_most(sum(map(has_stop, sample)), filled)
    if filled > _LONG_BLOCK * len(blocks) and whole_lines and not runs_on(lines):
        yield from ((n, text) for n, line in enumerate(lines) if (text := line.strip()))
        return
    paragraph: list[str] = []
    previous = ""
    for n, line in enumerate(lines):
        if n and n % PROGRESS_STEP == 0:
            progress.report(Message("Finding the paragraphs"), n / len(lines))
        text = line.strip()
        if paragraph and (not text or _breaks(previous, line, len(paragraph), wrap, spaced)):
            yield n - len(paragraph), join_lines(paragraph, wrap)
            paragraph = []
        if text:
            paragraph.append(text)
        previous = line
    if paragraph:
        yield len(lines) - len(paragraph), join_lines(paragraph, wrap)


def _breaks(previous: str, line: str, length: int, wrap: int | None, spaced: bool) -> bool:
    """Whether a paragraph of `length` lines ends between these two, neither of them blank.

    In a `spaced` text blank lines mark the paragraphs, so little else has to.
    """
    previous = previous.rstrip()
    stopped = has_stop(previous)
    if wrap and stopped and line[0] == "\u3000":  # the indent of a Japanese paragraph
        return True
    if wrap and spaced and length < _LONGEST_PARAGRAPH:
        return False
    if stopped and not spaced and _indent(line) > _indent(previous):
        return True
    if wrap:
        if not stopped and len(previous) >= _SURELY_CONTINUED * wrap:
            return False
        # If the next word would easily have fitted on the line, it was ended on purpose.
        word = line.split(maxsplit=1)[0][: 1 if _WIDE.match(line.lstrip()) else _LONGEST_WORD]
        room = wrap - _width(previous) - _width(word)
        if stopped:
            return room > _ROOM_AFTER_STOP * wrap or length > _LONGEST_PARAGRAPH
        return room > _ROOM_WITHOUT_STOP * wrap
    passage = _STANZA_LINES if spaced else _PASSAGE_LINES
    return len(previous) > _WIDEST_WRAP or length >= (passage if stopped else _OVERRUN * passage)


def join_lines(lines: list[str], wrap: int | None = None) -> str:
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
    """Each line with the one after it, where neither is blank."""
    return [(line, after.lstrip()) for line, after in pairwise(sample) if line and after]


def _wrap_width(sample: list[str]) -> int | None:
    """The width at which the text was wrapped, if most lines fill it and end mid-sentence."""
    pairs = _neighbours(sample)
    punctuated = sum(bool(_ANY_STOP.search(line)) for line in sample) if pairs else 0
    if not pairs or punctuated < _PUNCTUATED_SHARE * len(pairs):
        return None
    if len(pairs) < _SHORT_TEXT and not any(map(has_stop, sample)):
        return None
    if _is_typed_casually(sample):
        return None
    widths = [_width(line) for line, _ in pairs]
    wrap = sorted(widths)[int(_WRAP_QUANTILE * len(widths))]
    full = [pair for pair, width in zip(pairs, widths, strict=True) if width >= _FULL_LINE * wrap]
    cut = [(line, after) for line, after in full if not has_stop(line)]
    if not _NARROWEST_WRAP <= wrap <= _WIDEST_WRAP:
        return None
    if not _is_half_or_more(len(full), len(pairs)) or not _is_most(len(cut), len(full)):
        return None
    widest_allowed = min(_OVERHANG * wrap, _WIDEST_IN_SHORT_TEXT)
    if len(cut) < _FEWEST_CUT_LINES and max(map(_width, sample)) > widest_allowed:
        return None
    # Japanese has no capitals to show that a sentence goes on, but it fills each line exactly.
    continued = sum(
        abs(_width(line) - wrap) <= _EXACTLY_FULL * wrap
        if _WIDE.match(after)
        else after[0].islower()
        for line, after in cut
    )
    return wrap if continued > _CONTINUED_SHARE * len(cut) else None


def _is_typed_casually(sample: list[str]) -> bool:
    """Answers in lower case, whose first letters are no sign that a sentence goes on.

    In wrapped prose, even without capitals, most sentences end in the middle of a line.
    """
    lines = [line.lstrip() for line in sample if line]
    openings = [lines[0], *(after for line, after in pairwise(lines) if has_stop(line))]
    if not _is_most(sum(line[0].islower() for line in openings), len(openings)):
        return False
    inner = sum(bool(_ANY_STOP.search(line[:-_STOP_REACH])) for line in lines)
    return len(lines) < _SHORT_TEXT or inner <= sum(map(has_stop, lines))


def _is_verse(sample: list[str]) -> bool:
    """Short lines of which many end in a comma, as titles and answers don't."""
    lines = [line for line in sample if line]
    pauses = sum(line[-1] in ",;:—–、，" for line in lines)
    return (
        len(lines) >= _FEWEST_VERSE_LINES
        and pauses >= max(_FEWEST_PAUSES, _PAUSED_SHARE * len(lines))
        and sum(_width(line.strip()) < _VERSE_WIDTH for line in lines)
        > _SHORT_LINE_SHARE * len(lines)
        and sum(map(has_stop, lines)) > _STOPPED_SHARE * len(lines)
    )


def _is_ragged(sample: list[str]) -> bool:
    """Blocks that end in a full stop, with their sentences broken by hand at any width."""
    blocks = [block for block in _blocks(sample) if len(block) > 1]
    pairs = _neighbours(sample)
    continued = sum(not has_stop(line) and after[0].islower() for line, after in pairs)
    closed = sum(has_stop(block[-1]) and not block[0].lstrip()[0].islower() for block in blocks)
    spaced = len(pairs) < _RAGGED_BLOCK * (len(_blocks(sample)) - 1)
    return spaced and _is_half_or_more(continued, len(pairs)) and _is_most(closed, len(blocks))


def _is_most(part: int, whole: int) -> bool:
    return 2 * part > whole


def _is_half_or_more(part: int, whole: int) -> bool:
    return 2 * part >= whole


def has_stop(line: str) -> bool:
    return _FULL_STOP.search(line[-_STOP_REACH:]) is not None


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _width(line: str) -> int:
    """Columns on a terminal, where a Japanese character takes two."""
    return len(line) if line.isascii() else len(line) + _WIDE.subn("", line)[1]
