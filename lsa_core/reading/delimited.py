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
    first = next((n for n, row in enumerate(rows[:20]) if len(row) > 1), None)
    if first is None:
        return 0
    body = rows[first:]
    width, count = Counter(len(row) for row in body if len(row) > 1).most_common(1)[0]
    even, split = count / len(body), sum(len(row) > 1 for row in body) / len(body)
    names = max(sum(map(cells.is_column_name, row[:50])) * (len(row) > 1) for row in body[:10])
    named = (names > 1 and split > 0.3) or (names > 0 and even >= 0.8)
    unquoted = re.sub('"[^"]*+"', '""', "\n".join(sample))
    # In prose a comma or semicolon is followed by a space, or lies inside a number.
    in_prose = len(re.findall(rf"\S{re.escape(separator)} (?! )|\d,000\b", unquoted))
    tight = separator == "\t" or in_prose < 0.7 * unquoted.count(separator)
    regular = [row for row in body if len(row) == width]
    coded = len(regular) > 1 and any(
        all(cells.is_code(row[n].strip()) for row in regular[1:50]) for n in range(min(width, 50))
    )
    most = count > 1 and count > first
    if expected:
        under_one_name = first == 1 and cells.names_text(rows[0][0])
        plain = tight or (even == 1 and coded)
        fits = named or (plain and split > 0.6 and (most or not first) and not under_one_name)
    elif separator == "\t":
        side_by_side = sum(sum(map(bool, row)) > 1 for row in body)  # not merely indented
        fits = len(body) > 1 and (named or (most and split >= 0.8 and side_by_side > len(body) / 2))
    else:
        fits = most and even >= 0.8 and (named or (tight and coded and count > 2))
    return fits * (named + tight + count / len(rows))


def _parse(lines: list[str], separator: str) -> Delimited:
    for line in lines:
        if len(line) > MAX_COLUMNS:
            check_column_count(re.sub('"[^"]*+"?', "", line).count(separator))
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
