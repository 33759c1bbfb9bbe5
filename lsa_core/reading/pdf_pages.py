"""The pages of a PDF to one run of lines."""

import re
import unicodedata
from collections import Counter

from lsa_core.reading.sentences import split_sentences
from lsa_core.support.scripts import JAPANESE

# A line is a running head if it opens or closes this many pages, and this share of them.
_FEWEST_REPEATS = 3
_REPEATED_SHARE = 0.4

# A page is set vertically if this share of its lines is one Japanese or Chinese character.
_GLYPH_SHARE = 0.5

_GLYPH = re.compile(f"[{JAPANESE}]")
_VERTICAL_FORM = re.compile("[\ufe10-\ufe19\ufe30-\ufe48]")  # of punctuation
_PAGE_NUMBER = re.compile(r"[-–— ]*+(?:(?:page|p\.|стр\.) ?)?#(?: ?(?:/|of|из) ?#)?[-–— ]*+")
_CUT_WORD = re.compile("[\x02\ufffe]")  # PDFium's sign for a hyphen at the end of a line


def join_pages(pages: list[str]) -> tuple[list[str], int]:
    """The lines without page numbers and running heads, and how many of those there were."""
    split = [page.strip().splitlines() for page in pages]
    vertical = list(map(_is_vertical, split))
    split = [_join_glyphs(s) if is_so else s for s, is_so in zip(split, vertical, strict=True)]
    edges = Counter(
        shape for lines in split for shape in {_shape(s) for s in lines[:1] + lines[-1:]}
    )

    often = max(_FEWEST_REPEATS, _REPEATED_SHARE * len(pages))

    def is_number_or_head(line: str) -> bool:
        shape = _shape(line)
        return bool(_PAGE_NUMBER.fullmatch(shape)) or edges[shape] >= often

    kept: list[str] = []
    removed = 0
    running: list[str] = []  # vertical pages, over whose ends the sentences run
    for lines, is_vertical in zip(split, vertical, strict=True):
        for edge in (0, -1):
            if len(lines) > (1 if is_vertical else 2) and is_number_or_head(lines[edge]):
                del lines[edge]
                removed += 1
        if is_vertical:
            running += lines
        elif lines:
            kept += split_sentences("".join(running))
            running = []
            kept += (mended for line in lines for mended in _mend(line))
    return [*kept, *split_sentences("".join(running))], removed


def _is_vertical(lines: list[str]) -> bool:
    return sum(bool(_GLYPH.fullmatch(line.strip())) for line in lines) > _GLYPH_SHARE * len(lines)


def _join_glyphs(lines: list[str]) -> list[str]:
    """The page as one line. A first or last line that may be a number or a head stays apart."""

    def is_apart(line: str) -> bool:
        return len(line.strip()) > 1 or line.strip().isdigit()

    start, end = is_apart(lines[0]), len(lines) - is_apart(lines[-1])
    text = "".join(map(str.strip, lines[start:end]))
    text = _VERTICAL_FORM.sub(lambda sign: unicodedata.normalize("NFKC", sign[0]), text)
    return [*lines[:start], text, *lines[end:]]


def _shape(line: str) -> str:
    """The line with # for each number, so that it is the same on every page."""
    return re.sub(r"\d+", "#", line.strip().lower())


def _mend(line: str) -> list[str]:
    """PDFium joins the two lines that a word was cut over: part them again after that word."""
    pieces = _CUT_WORD.split(line)
    lines = [pieces[0]]
    for piece in pieces[1:]:
        ending, _, rest = piece.partition(" ")
        lines[-1] += ending
        if rest:
            lines.append(rest)
    return lines
