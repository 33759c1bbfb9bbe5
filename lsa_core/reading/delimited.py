"""Lines of text to rows of cells, if they are a table at all."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from lsa_core.reading import cells
from lsa_core.reading.content import MAX_COLUMNS, Row, check_column_count

_SEPARATORS = "\t;|,"  # of two that fit equally, the one rarer in prose wins
_ONE_COLUMN = "\x1f"  # a separator that text does not hold
_SAMPLE_LINES = 500
_SAMPLE_LENGTH = 1_000_000
_LONGEST_CELL = 2**31 - 1  # the most that the csv module allows everywhere

_START_REACH = 20  # rows, among which the table must start
_HEADER_REACH = 10  # rows of the table, among which usual column names are looked for
_MOST_HEADING_WORDS = 2
_JUDGED_ROWS = 50
_JUDGED_COLUMNS = 50
_FEWEST_UNNAMED_ROWS = 3  # for plain text without a header to be a table
_RECURRENCES = 3  # how often, on average, the values of a column of categories occur
_PROSE_SHARE = 0.7  # if so many of the separators look like punctuation, they are

# Shares of the rows. "Even" rows have the usual number of cells, and "split" rows more than one.
_EVEN_SHARE = 0.8
_SPLIT_SHARE_BELOW_NAMES = 0.3
_SPLIT_SHARE_BELOW_NAMES_IF_PUNCTUATION = 0.7
_SPLIT_SHARE_IF_EXPECTED = 0.6
_SPLIT_SHARE_FOR_TABS = 0.8
_SIDE_BY_SIDE_SHARE = 0.5


@dataclass(frozen=True)
class Delimited:
    """Rows that are parsed anew on each pass, so that their cells are never all held as strings."""

    lines: list[str]
    separator: str

    def __iter__(self) -> Iterator[Row]:
        csv.field_size_limit(_LONGEST_CELL)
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


@dataclass(frozen=True)
class _Split:
    """What one separator makes of the sample."""

    titles: list[Row]  # the rows of one cell above the table
    body: list[Row]
    even_rows: list[Row]  # those with the usual number of cells
    is_punctuation: bool

    @property
    def even_share(self) -> float:
        return len(self.even_rows) / len(self.body)

    @property
    def split_share(self) -> float:
        return sum(len(row) > 1 for row in self.body) / len(self.body)

    @property
    def outnumbers_titles(self) -> bool:
        return len(self.even_rows) > max(len(self.titles), 1)

    @cached_property
    def has_header(self) -> bool:
        """One usual column name is enough above even rows. Above ragged ones it takes two."""
        top = [row[:_JUDGED_COLUMNS] for row in self.body[:_HEADER_REACH] if len(row) > 1]
        names = max(sum(map(cells.is_column_name, row)) for row in top)
        if names and self.even_share >= _EVEN_SHARE:
            # "Type, style and layout" is a title, though it starts with a usual name.
            is_brief = all(len(cell.split()) <= _MOST_HEADING_WORDS for cell in top[0])
            names_text = is_brief and any(map(cells.names_text, top[0]))
            if not self.is_punctuation or names > 1 or names_text or self.has_typed_column:
                return True
        if self.is_punctuation:
            return names > 1 and self.split_share > _SPLIT_SHARE_BELOW_NAMES_IF_PUNCTUATION
        return names > 1 and self.split_share > _SPLIT_SHARE_BELOW_NAMES

    @property
    def has_typed_column(self) -> bool:
        """Whether some column is all numbers and the like, or a few recurring values."""
        below_header = self.even_rows[1:_JUDGED_ROWS]
        return any(
            all(cell[-1:].isalnum() and cells.is_code(cell) for cell in column)
            or _RECURRENCES * len(set(column)) <= len(column)
            for column in islice(zip(*below_header, strict=True), _JUDGED_COLUMNS)
        )


def _fit(sample: list[str], separator: str, expected: bool) -> float:
    """How well the separator makes a table of the sample: 0 for not at all.

    A header counts 1, not looking like punctuation counts 1, and the share of even rows is added.
    """
    split = _split(sample, separator)
    if split is None or _is_list_under_its_name(split):
        return 0
    if expected:
        fits = _fits_table_file(split)
    elif separator == "\t":
        fits = _fits_pasted_cells(split)
    else:
        fits = _fits_plain_text(split)
    if not fits:
        return 0
    even_share_of_all = len(split.even_rows) / (len(split.titles) + len(split.body))
    return split.has_header + (not split.is_punctuation) + even_share_of_all


def _split(sample: list[str], separator: str) -> _Split | None:
    rows = [row for row in Delimited(_requote(sample, separator), separator) if any(row)]
    start = next((n for n, row in enumerate(rows[:_START_REACH]) if len(row) > 1), None)
    if start is None:
        return None
    body = rows[start:]
    usual_width = Counter(len(row) for row in body if len(row) > 1).most_common(1)[0][0]
    even_rows = [row for row in body if len(row) == usual_width]
    is_punctuation = separator != "\t" and _is_punctuation(sample, separator)
    return _Split(rows[:start], body, even_rows, is_punctuation)


def _is_list_under_its_name(split: _Split) -> bool:
    """A line such as `Title`, above texts that happen to hold the separator."""
    is_clearly_table = split.has_header and not split.is_punctuation
    return len(split.titles) == 1 and cells.names_text(split.titles[0][0]) and not is_clearly_table


def _fits_table_file(split: _Split) -> bool:
    """The file is meant as a table, so the question is only whether it has several columns."""
    if split.has_header:
        return True
    separates = not split.is_punctuation or (split.even_share == 1 and split.has_typed_column)
    return (
        separates
        and split.split_share > _SPLIT_SHARE_IF_EXPECTED
        and (split.outnumbers_titles or not split.titles)
    )


def _fits_pasted_cells(split: _Split) -> bool:
    """Tabs make a table where they stand between cells, and do not merely indent lines."""
    if len(split.body) == 1:
        return False
    side_by_side = sum(sum(map(bool, row)) > 1 for row in split.body)
    return split.has_header or (
        split.outnumbers_titles
        and split.split_share >= _SPLIT_SHARE_FOR_TABS
        and side_by_side > _SIDE_BY_SIDE_SHARE * len(split.body)
    )


def _fits_plain_text(split: _Split) -> bool:
    """Prose is full of commas, so it takes even rows, and a header or a column of one type."""
    if not split.outnumbers_titles or split.even_share < _EVEN_SHARE:
        return False
    return split.has_header or (
        not split.is_punctuation
        and len(split.even_rows) >= _FEWEST_UNNAMED_ROWS
        and split.has_typed_column
    )


def _is_punctuation(sample: list[str], separator: str) -> bool:
    """In prose a comma or semicolon is followed by a space, or lies inside a number."""
    unquoted = re.sub('"[^"]*+"', '""', "\n".join(sample))
    in_prose = re.findall(rf"\S{re.escape(separator)} (?! )|\d,000\b", unquoted)
    return len(in_prose) >= _PROSE_SHARE * unquoted.count(separator)


def _parse(lines: list[str], separator: str) -> Delimited:
    for line in lines:  # too many columns are refused before csv builds a string for each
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
    # At the start of a cell: a properly quoted cell (group 1), or else a stray quote (group 2).
    cell = rf'(?<![^{s}\n]) *+(?:("(?:[^"]++|"")*+") *+(?![^{s}\n])|("[^{s}\n]*+))'

    def mend(match: re.Match[str]) -> str:
        return match[1] or '"' + match[2].replace('"', '""') + '"'

    return re.sub(cell, mend, "\n".join(lines)).split("\n")
