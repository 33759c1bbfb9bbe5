"""Where a table starts, and what its columns are called."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from lsa_core.reading import cells
from lsa_core.reading.content import Row, check_column_count

_MOST_TITLE_ROWS = 12
_JUDGED_COLUMNS = 60


@dataclass(frozen=True)
class Layout:
    header: Row | None
    start: int  # the position of the first row of data
    titles: int  # rows with something in them above the table


def find_layout(rows: Iterable[Row], header: bool | None) -> Layout:
    """Find the header, if there is one, below any title rows. `header` overrides the guess."""
    filled = ((n, row) for n, row in enumerate(rows) if any(map(str.strip, row)))
    positions, top = [], []
    for position, row in islice(filled, 200):
        check_column_count(len(row))
        positions.append(position)
        top.append([cell.strip() for cell in row])
    if not top:
        return Layout(None, 0, 0)
    sizes = [sum(map(bool, row)) for row in top]
    reach = range(1, min(_MOST_TITLE_ROWS + 1, len(top) - 1))
    after_gap = {n for n in reach if positions[n] > positions[n - 1] + 1}

    def may_start(n: int) -> bool:
        """Rows above a table are emptier than its header, or the header is unmistakable."""
        if sizes[n] > max(sizes[:n]):
            return True
        if sizes[n] > 1:
            return sum(map(cells.is_column_name, top[n][:_JUDGED_COLUMNS])) > (n not in after_gap)
        return (
            (n < 3 or n in after_gap) and max(sizes[:n]) == 1 and any(map(cells.names_text, top[n]))
        )

    scores = {n: _header_score(top[n], top[n + 1 :]) for n in [0, *filter(may_start, reach)]}
    best = max(scores, key=scores.__getitem__)
    if header is not False and scores[best] > 0:
        return Layout(top[best], positions[best] + 1, best)
    titles = next((n for n in sorted(after_gap) if max(sizes[:n]) == 1 < min(sizes[n:])), 0)
    if scores[best] > 0:
        titles = best
    if header:
        return Layout(top[titles], positions[titles] + 1, titles)
    return Layout(None, positions[titles] if titles else 0, titles)


def _header_score(row: Row, below: list[Row]) -> float:
    """Evidence that the row names the columns below it (positive) or is one of them."""
    score = 0.0
    for n, cell in enumerate(row[:_JUDGED_COLUMNS]):
        values = [other[n] for other in below if n < len(other) and other[n] and other != row]
        if cell:
            score += _cell_score(cell, values)
    usual = sorted(sum(map(bool, other)) for other in below)[len(below) // 2] if below else 0
    return min(score, 0) if 2 * sum(map(bool, row)) < usual else score


def _cell_score(cell: str, values: list[str]) -> float:
    if cell in values:
        return 0.5 if cells.is_column_name(cell) and values.count(cell) == 1 else -2
    if cells.is_column_name(cell):
        return 3
    if not values:
        return 0
    if sum(map(cells.is_code, values)) > 0.8 * len(values):
        return -1 if cells.is_code(cell) else 1 if any(map(str.isdigit, cell)) else 2
    if cells.is_question(cell) and sum(map(cells.is_question, values)) < 0.05 * len(values):
        return 1 if "?" not in "".join(value[-1] for value in values) else 0
    if min(Counter(values).values()) > 1:
        return 1  # where every value recurs, one that doesn't is the name
    return -1 if len(cell.split(maxsplit=5)) > 5 and cell[-1] not in "?:" else 0


def column_names(header: Row | None, width: int) -> tuple[str, ...]:
    """Distinct names. A column without one gets its spreadsheet letter."""
    names: dict[str, None] = {}
    for n in range(width):
        name = " ".join(header[n].split()) if header and n < len(header) else ""
        name = name or _letter(n)
        while name in names:
            name += f" ({_letter(n)})"
        names[name] = None
    return tuple(names)


def _letter(n: int) -> str:
    return (_letter(n // 26 - 1) if n >= 26 else "") + chr(ord("A") + n % 26)
