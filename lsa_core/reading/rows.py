"""Rows of cells to documents."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from lsa_core.reading import cells, columns
from lsa_core.reading.content import (
    PROGRESS_STEP,
    Content,
    Documents,
    Row,
    check_column_count,
    no_text,
)
from lsa_core.reading.headers import Layout, column_names, find_layout
from lsa_core.reading.options import Options
from lsa_core.reading.table_building import TableBuilder
from lsa_core.support import limits, progress
from lsa_core.support.messages import InputError, Message
from lsa_core.support.naming import LONGEST_NAME, find_column, listing

_SAMPLE_ROWS = 2_000
_SAMPLE_CELLS = 200_000
# Multiples of the golden ratio spread evenly without following a period in the rows.
_GOLDEN_RATIO = 0.6180339887498949
_AGREEING_SHARE = 0.9  # if more of the rows than this are wider than the header, it lacks names


def table_documents(rows: Iterable[Row], content: Content, options: Options) -> Documents:
    """One document for each row that has text, with no label or group yet."""
    layout = Layout(next(iter(rows)), 1, 0) if content.named else find_layout(rows, options.header)
    sampled, total, widest = _sample(islice(rows, layout.start, None))
    if content.separator:
        names = column_names(layout.header, _delimited_width(layout.header, sampled))
    else:
        names = column_names(layout.header, max(len(layout.header or ()), widest))
    named = {name for name, cell in zip(names, layout.header or (), strict=False) if cell}
    sample = _by_column(sampled, names, named)
    if not any(sample.values()):
        raise no_text()

    text_columns = _text_columns(sample, names, options if options.text_columns else content.usual)
    builder = TableBuilder(names, text_columns)
    first_text, overlong = names.index(text_columns[0]), []
    for number, row in _numbered(rows, layout, total):
        if len(row) > len(names) and content.separator and any(map(str.strip, row[len(names) :])):
            overlong.append(number)
            row = _rejoin(row, first_text, len(names), content.separator)
        builder.add(_number_in_file(number, content), row)
    texts, table = builder.finish(named)
    candidates = columns.find_candidates(sample, text_columns)
    if content.usual.label_column is not None:
        candidates = replace(candidates, label=content.usual.label_column)
    return Documents(
        texts,
        Options(text_columns, header=None if content.named else layout.header is not None),
        table,
        table.rows_with_text,
        candidates,
        blank=len(table) - len(texts),
        notes=tuple(_notes(layout, overlong, {} if options.text_columns else sample)),
    )


def _number_in_file(number: int, content: Content) -> int:
    """`number` counts the rows from 1, the names included."""
    if content.row_numbers is None:
        return number + content.first_number - 1
    return content.row_numbers[number - 2]


def label_and_group(documents: Documents, options: Options) -> Documents:
    """With labels and groups from the columns that the user chose, or else the automatic ones."""
    table, candidates = documents.table, documents.candidates
    if candidates is None:
        return documents
    label, group = (
        name and find_column(name, table.names)
        for name in (options.label_column, options.group_column)
    )
    if label is None:
        label = candidates.label
    if group is None:
        group = candidates.pick_group((*table.text.names, label))
    labels = table.column(label).strings_at(documents.positions) if label else None
    groups, notes = None, documents.notes
    if group:
        groups, merged = table.groups(table.column(group), documents.positions)
        if merged:
            notes += (Message("Groups that differ only in case or punctuation were merged."),)
    if table.is_one_document:
        labels = groups = None
    chosen = replace(documents.chosen, label_column=label, group_column=group)
    return replace(documents, chosen=chosen, labels=labels, groups=groups, notes=notes)


def _sample(rows: Iterable[Row]) -> tuple[list[Row], int, int]:
    """Rows from all over the table, which may be sorted; the number of rows; the widest's width.

    Each row gets a mark between 0 and 1 and is kept if that is below `share`, which is halved
    whenever the sample grows too large.
    """
    sample: list[Row] = []
    size = total = filled = widest = 0
    share = 1.0
    marks: list[float] = []
    for total, row in enumerate(rows, 1):
        if total % PROGRESS_STEP == 0:
            progress.report(Message("Reading the table"))
        if not any(row):
            continue
        filled += 1
        if len(row) > widest:
            widest = len(row)
        mark = filled * _GOLDEN_RATIO % 1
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
    return sample, total, widest


def _delimited_width(header: Row | None, sample: list[Row]) -> int:
    """A few rows with more cells than the rest hold unquoted separators, not more columns."""
    lengths = Counter(map(len, sample))
    usual = lengths.most_common(1)[0][0] if lengths else 0
    if not header:
        return usual
    rows_agree = lengths[usual] > _AGREEING_SHARE * len(sample)
    return max(usual, len(header)) if rows_agree else len(header)


def _by_column(rows: list[Row], names: tuple[str, ...], named: set[str]) -> columns.Sample:
    """The filled cells of each column that has some, or is `named` in the header."""
    sample: dict[str, list[str]] = {name: [] for name in names}
    for row in rows:
        for name, cell in zip(names, row, strict=False):
            if value := cell.strip():
                sample[name].append(value)
    return {name: values for name, values in sample.items() if values or name in named}


def _text_columns(
    sample: columns.Sample, names: tuple[str, ...], options: Options
) -> tuple[str, ...]:
    if options.text_columns:
        # The sample may have missed every filled cell of a column without a name.
        found = (n if n in names else find_column(n, sample) for n in options.text_columns)
        return tuple(dict.fromkeys(found))
    if best := columns.pick_text(sample):
        return (best,)
    raise InputError(
        "No column holds words. Use a table with a column of text. Columns found: {choices}.",
        choices=listing(sample),
    )


def _numbered(rows: Iterable[Row], layout: Layout, total: int) -> Iterator[tuple[int, Row]]:
    """The rows of data, without the copies of the header that joined files leave."""
    header = layout.header if layout.header and len(layout.header) > 1 else None
    for number, row in enumerate(islice(rows, layout.start, None), layout.start + 1):
        if number % PROGRESS_STEP == 0:
            progress.report(Message("Reading the table"), number / (layout.start + total))
        if row != header:
            yield number, row


def _rejoin(row: Row, position: int, width: int, separator: str) -> Row:
    """The row cut to `width`, by joining its surplus cells to the one at `position`."""
    end = position + len(row) - width + 1
    return [*row[:position], f"{separator} ".join(row[position:end]), *row[end:]]


def _notes(layout: Layout, overlong: list[int], sample: columns.Sample) -> Iterator[Message]:
    for name, values in sample.items():
        if not values and cells.names_text(name):
            yield Message("The column {name} seems empty, so another was read.", name=name)
    if layout.titles:
        yield Message("Rows skipped above the table: {count:,}.", count=layout.titles)
    if layout.header and len(layout.header) == 1:
        name = layout.header[0][:LONGEST_NAME]
        yield Message("{name} was read as the name of the column.", name=name)
    if overlong:
        yield Message(
            "Rows with too many cells: {count:,}, starting at row {row}. The extra cells were "
            "read as part of the text. Put quotes around cells that contain the separator.",
            count=len(overlong),
            row=overlong[0],
        )
