"""What a file holds once its format is out of the way, and the documents made from that."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from lsa_core.reading.options import Options
from lsa_core.support import limits
from lsa_core.support.messages import InputError, Message

MAX_COLUMNS = 5_000
PREVIEW_LENGTH = 400

Row = list[str]


@dataclass(frozen=True)
class Content:
    """Running text in `lines`, or a table in `rows`, which can be iterated more than once."""

    lines: list[str] = field(default_factory=list)
    rows: Iterable[Row] | None = None
    preview: str = ""
    unit: str | None = None  # where the format itself marks the paragraphs
    counts_blanks: bool = True  # false where blank lines are a part of the format
    separator: str = ""  # of a delimited table
    named: bool = False  # the first row is known to hold the column names
    encoding: str | None = None
    sheet: str | None = None
    sheets: tuple[str, ...] = ()
    notes: tuple[Message, ...] = ()


@dataclass(frozen=True)
class Documents:
    """The documents of one file."""

    texts: list[str]
    chosen: Options
    labels: list[str] | None = None
    groups: list[str] | None = None
    columns: tuple[str, ...] = ()
    blank: int = 0
    notes: tuple[Message, ...] = ()


def preview_of(lines: Iterable[str]) -> str:
    preview = ""
    for line in lines:
        if len(preview) > PREVIEW_LENGTH:
            break
        if preview or line.strip():
            preview += line[:PREVIEW_LENGTH] + "\n"
    return preview[:PREVIEW_LENGTH].rstrip()


def max_lines() -> int:
    """Room for a blank line after every document."""
    return 2 * limits.max_documents()


def check_line_count(count: int) -> None:
    if count > max_lines():
        raise InputError(
            "There are more than {limit:,} lines or rows. Use a part of them.", limit=max_lines()
        )


def max_cells() -> int:
    """Counting the empty cells of the rectangle that a table spans."""
    return limits.max_text_bytes() // 5


def check_column_count(count: int) -> None:
    if count > MAX_COLUMNS:
        raise InputError(
            "The table has more than {limit:,} columns. Keep only those that you need.",
            limit=MAX_COLUMNS,
        )
