"""Lines of text to rows of cells, if they are a table at all."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from lsa_core.reading import cells
from lsa_core.reading.content import MAX_COLUMNS, Row, check_column_count

_SEPARATORS = "\t;|,"  # of two that fit equally, the one rarer in prose wins
_ONE_COLUMN = "\x1f"
_SAMPLE_LINES = 500
_SAMPLE_LENGTH = 1_000_000


@dataclass(frozen=True)
class Delimited:
    """Rows that are parsed anew on each pass, so that unused columns take no memory."""

    lines: list[str]
    separator: str

    def __iter__(self) -> Iterator[Row]:
        csv.field_size_limit(2**31 - 1)
        lines = (line + "\n" for line in self.lines)
        return csv.reader(lines, delimiter=self.separator, skipinitialspace=True, strict=True)


def find_table(lines: list[str], *, expected: bool) -> Delimited | None:
    """The table in these lines. If one is `expected`, it may be a single column."""
    if lines and (declared := re.fullmatch(r'"?sep=([,;|\t])"?[,;\t]*', lines[0])):
        return _parse(lines[1:], declared[1])
    sample = _sample(lines)
    fits = {s: _fit(sample, s, expected) for s in _SEPARATORS if any(s in line for line in sample)}
    best = max(fits, key=fits.__getitem__, default=None)
    if best and fits[best]:
        return _parse(lines, best)
    return _parse(lines, _ONE_COLUMN) if expected else None


def _sample(lines: list[str]) -> list[str]:
    sample: list[str] = []
    room = _SAMPLE_LENGTH
    for line in islice(filter(str.strip, lines), _SAMPLE_LINES):
        sample.append(line[:room])
        room -= len(line)
        if room <= 0:
            break
    return sample


def _fit(sample: list[str], separator: str, expected: bool) -> float:
    """How well the separator makes a table of the sample: 0 for not at all."""
    rows = [row for row in Delimited(_requote(sample, separator), separator) if any(row)]
    above = next((n for n, row in enumerate(rows[:20]) if len(row) > 1), None)
    if above is None:
        return 0
    body = rows[above:]
    width, count = Counter(len(row) for row in body if len(row) > 1).most_common(1)[0]
    even = count / len(body)  # the share of rows with the usual number of cells
    split = sum(len(row) > 1 for row in body) / len(body)
    most = count > max(above, 1)
    tight = separator == "\t" or not _is_punctuation(sample, separator)
    names = max(sum(map(cells.is_column_name, row[:50])) * (len(row) > 1) for row in body[:10])
    named = (names > 0 and even >= 0.8) or (names > 1 and split > (0.3 if tight else 0.7))
    typed = _has_typed_column([row for row in body if len(row) == width][1:50])
    if above == 1 and cells.names_text(rows[0][0]) and not (named and tight):
        fits = False  # one column under its name
    elif expected:
        fits = named or ((tight or (even == 1 and typed)) and split > 0.6 and (most or not above))
    elif separator == "\t":
        side_by_side = sum(sum(map(bool, row)) > 1 for row in body)  # not merely indented
        fits = len(body) > 1 and (named or (most and split >= 0.8 and 2 * side_by_side > len(body)))
    else:
        fits = most and even >= 0.8 and (named or (tight and typed and count > 2))
    return fits * (named + tight + count / len(rows))


def _is_punctuation(sample: list[str], separator: str) -> bool:
    """In prose a comma or semicolon is followed by a space, or lies inside a number."""
    unquoted = re.sub('"[^"]*+"', '""', "\n".join(sample))
    in_prose = re.findall(rf"\S{re.escape(separator)} (?! )|\d,000\b", unquoted)
    return len(in_prose) >= 0.7 * unquoted.count(separator)


def _has_typed_column(rows: list[Row]) -> bool:
    """Whether some column is all numbers and the like, or a few recurring values."""
    return any(
        all(cell[-1:].isalnum() and cells.is_code(cell) for cell in column)
        or 3 * len(set(column)) <= len(column)
        for column in islice(zip(*rows, strict=True), 50)
    )


def _parse(lines: list[str], separator: str) -> Delimited:
    for line in lines:
        if len(line) > MAX_COLUMNS:
            quoted = rf'(?<![^{re.escape(separator)}]) *+"(?:[^"]++|"")*+"?'
            check_column_count(re.sub(quoted, "", line).count(separator))
    table = Delimited(lines, separator)
    if any('"' in line for line in lines) and not _is_well_formed(table):
        return Delimited(_requote(lines, separator), separator)
    return table


def _is_well_formed(rows: Iterable[Row]) -> bool:
    try:
        for row in rows:
            check_column_count(len(row))
    except csv.Error:
        return False
    return True


def _requote(lines: list[str], separator: str) -> list[str]:
    """Drop the padding after quoted cells, and make every stray quote part of its cell.

    Left alone, one unclosed quote would swallow the rows below it.
    """
    s = re.escape(separator)
    cell = rf'(?<![^{s}\n]) *+(?:("(?:[^"]++|"")*+") *+(?![^{s}\n])|("[^{s}\n]*+))'

    def mend(match: re.Match[str]) -> str:
        return match[1] or '"' + match[2].replace('"', '""') + '"'

    return re.sub(cell, mend, "\n".join(lines)).split("\n")
