"""Rows of cells to documents."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from lsa_core.reading import cells, columns
from lsa_core.reading.content import Content, Documents, Row, check_column_count
from lsa_core.reading.headers import Layout, column_names, find_layout
from lsa_core.reading.options import Options, listing
from lsa_core.support import limits, progress
from lsa_core.support.messages import InputError, Message

_SAMPLE_ROWS = 2_000
_SAMPLE_CELLS = 200_000


def table_documents(rows: Iterable[Row], content: Content, options: Options) -> Documents:
    """One document for each row that has text."""
    layout = Layout(next(iter(rows)), 1, 0) if content.named else find_layout(rows, options.header)
    sampled, total = _sample(islice(rows, layout.start, None))
    names = column_names(layout.header, _width(layout.header, sampled, content))
    sample: dict[str, list[str]] = {name: [] for name in names}
    for row in sampled:
        for name, cell in zip(names, row, strict=False):
            if value := cell.strip():
                sample[name].append(value)
    named = {name for name, cell in zip(names, layout.header or (), strict=False) if cell}
    sample = {name: values for name, values in sample.items() if values or name in named}
    if not any(sample.values()):
        return Documents([], Options())

    text, label, group = _choose(sample, options)
    at_text = [names.index(name) for name in text]
    at_label, at_group = (names.index(name) if name else None for name in (label, group))
    texts, labels, groups, overlong = [], [], [], []
    blank = 0
    shared: dict[str, str] = {}  # one string for each group, not one for each row
    for number, row in _numbered(rows, layout, total):
        if content.separator and any(map(str.strip, row[len(names) :])):
            overlong.append(number)
            row = _rejoin(row, at_text[0], len(names), content.separator)
        if document := "\n".join(filter(None, [_cell(row, n) for n in at_text])):
            texts.append(document)
            labels.append(_cell(row, at_label))
            value = _cell(row, at_group)
            groups.append(shared.setdefault(value, value))
        else:
            blank += 1
    unified = columns.unify_spellings(groups)
    notes = list(_notes(layout, overlong, {} if options.text_columns else sample))
    if unified != groups:
        notes.append(Message("Groups that differ only in case or punctuation were merged."))
    header = None if content.named else layout.header is not None
    return Documents(
        texts,
        Options(text, label, group, header=header),
        labels if label else None,
        unified if group else None,
        tuple(sample),
        blank,
        tuple(notes),
    )


def _sample(rows: Iterable[Row]) -> tuple[list[Row], int]:
    """Rows from all over the table, which may be sorted, and the number of rows."""
    sample: list[Row] = []
    size = total = filled = 0
    share = 1.0
    marks: list[float] = []
    for total, row in enumerate(rows, 1):
        if total % 50_000 == 0:
            progress.report(Message("Reading the table"))
        if not any(row):
            continue
        filled += 1
        # Multiples of the golden ratio spread evenly without following a period in the rows.
        mark = filled * 0.6180339887498949 % 1
        if mark < share:
            check_column_count(len(row))
            sample.append(row)
            marks.append(mark)
            size += len(row)
            if len(sample) > _SAMPLE_ROWS or size > _SAMPLE_CELLS:
                share /= 2
                sample = [kept for kept, at in zip(sample, marks, strict=True) if at < share]
                marks = [at for at in marks if at < share]
                size = sum(map(len, sample))
    limits.check_document_count(filled)
    return sample, total


def _width(header: Row | None, sample: list[Row], content: Content) -> int:
    """A few rows with more cells than the rest hold unquoted separators, not more columns."""
    lengths = Counter(map(len, sample))
    if not content.separator:
        return max([len(header or ()), *lengths])
    usual = lengths.most_common(1)[0][0] if lengths else 0
    return max(usual if lengths[usual] > 0.9 * len(sample) else 0, len(header)) if header else usual


def _choose(sample: columns.Sample, options: Options) -> tuple[tuple[str, ...], str, str]:
    """The text, label and group columns: the user's where given, otherwise automatic."""
    label, group = (
        name and _find(name, sample) for name in (options.label_column, options.group_column)
    )
    if options.text_columns:
        text = tuple(_find(name, sample) for name in options.text_columns)
    elif best := columns.pick_text(sample):
        text = (best,)
    else:
        raise InputError(
            "No column holds words. Use a table with a column of text. Columns found: {choices}.",
            choices=listing(sample),
        )
    if label is None:
        label = columns.pick_label(sample, text)
    if group is None:
        group = columns.pick_group(sample, (*text, label) if label else text)
    return text, label, group


def _find(name: str, names: Iterable[str]) -> str:
    """The column of that name, forgiving case and spacing."""
    close = [other for other in names if other.casefold() == " ".join(name.split()).casefold()]
    if not close:
        raise InputError(
            "There is no column {column}. Choose from: {choices}.",
            column=name,
            choices=listing(names),
        )
    return name if name in close else close[0]


def _numbered(rows: Iterable[Row], layout: Layout, total: int) -> Iterator[tuple[int, Row]]:
    """The rows of data, without the copies of the header that joined files leave."""
    header = layout.header if layout.header and len(layout.header) > 1 else None
    for number, row in enumerate(islice(rows, layout.start, None), layout.start + 1):
        if number % 20_000 == 0:
            progress.report(Message("Reading the table"), number / (layout.start + total))
        if row != header:
            yield number, row


def _cell(row: Row, position: int | None) -> str:
    return row[position].strip() if position is not None and position < len(row) else ""


def _rejoin(row: Row, position: int, width: int, separator: str) -> Row:
    end = position + len(row) - width + 1
    return [*row[:position], f"{separator} ".join(row[position:end]), *row[end:]]


def _notes(layout: Layout, overlong: list[int], sample: columns.Sample) -> Iterator[Message]:
    for name, values in sample.items():
        if not values and cells.names_text(name):
            yield Message("The column {name} seems empty, so another was read.", name=name)
    if layout.titles:
        yield Message("Rows skipped above the table: {count:,}.", count=layout.titles)
    if layout.header and len(layout.header) == 1:
        yield Message("{name} was read as the name of the column.", name=layout.header[0][:80])
    if overlong:
        yield Message(
            "Rows with too many cells: {count:,}, starting at row {row}. The extra cells were "
            "read as part of the text. Put quotes around cells that contain the separator.",
            count=len(overlong),
            row=overlong[0],
        )
