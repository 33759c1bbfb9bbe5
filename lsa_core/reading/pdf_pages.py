"""The pages of a PDF to one run of lines."""

import re
from collections import Counter

# A line is a running head if it opens or closes this many pages, and this share of them.
_FEWEST_REPEATS = 3
_REPEATED_SHARE = 0.4

_PAGE_NUMBER = re.compile(r"[-–— ]*+(?:(?:page|p\.|стр\.) ?)?#(?: ?(?:/|of|из) ?#)?[-–— ]*+")
_CUT_WORD = re.compile("[\x02\ufffe]")  # PDFium's sign for a hyphen at the end of a line


def join_pages(pages: list[str]) -> tuple[list[str], int]:
    """The lines without page numbers and running heads, and how many of those there were."""
    split = [page.strip().splitlines() for page in pages]
    edges = Counter(
        shape for lines in split for shape in {_shape(s) for s in lines[:1] + lines[-1:]}
    )

    often = max(_FEWEST_REPEATS, _REPEATED_SHARE * len(pages))

    def is_number_or_head(line: str) -> bool:
        shape = _shape(line)
        return bool(_PAGE_NUMBER.fullmatch(shape)) or edges[shape] >= often

    kept: list[str] = []
    removed = 0
    for lines in split:
        for edge in (0, -1):
            if len(lines) > 2 and is_number_or_head(lines[edge]):
                del lines[edge]
                removed += 1
        for line in lines:
            kept += _mend(line)
    return kept, removed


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
