"""The documents that everything else is computed from, and the table that they came from."""

import copy
import hashlib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from lsa_core.support import limits
from lsa_core.support.cache import Shelf, shelf_for
from lsa_core.support.cell_values import as_text, given_columns, matching, one_or_several
from lsa_core.support.messages import InputError, Message
from lsa_core.support.naming import find_column, listing, unify_spellings, unused_name
from lsa_core.support.packed_columns import ColumnPacker, Positions, broken_characters, pack
from lsa_core.support.source_tables import QUESTION, TEXT, SourceTable, TableStack, table_of_texts

_BATCH = 1_000  # documents between two checks of the size limit


@dataclass(frozen=True)
class SheetFile:
    """One file's part of a Sheet: `table.iloc[rows][list(columns)]`."""

    name: str
    rows: slice
    columns: tuple[str, ...]
    text_columns: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Sheet:
    """Every row and column of the source, with several files one below the other."""

    table: pd.DataFrame  # its index is each row's number in its file
    positions: Positions  # document n came from table.iloc[positions[n]]
    files: tuple[SheetFile, ...]


@dataclass(frozen=True, eq=False)
class Origin:
    """Where each document came from."""

    tables: TableStack
    positions: Positions  # each document's row in the tables, which others may share
    # Columns that belong to documents and not to rows, such as `file`.
    added: Mapping[str, tuple[str, ...]]

    @property
    def table_numbers(self) -> Positions:
        """Which of the tables each document came from."""
        return np.searchsorted(self.tables.starts, self.positions, side="right") - 1

    @property
    def leaves_rows_out(self) -> bool:
        """Whether some rows have text but no document, as after `Corpus.where`."""
        used = np.zeros(self.tables.height, bool)
        used[self.positions] = True
        for start, table in zip(self.tables.starts, self.tables.tables, strict=True):
            own = used[start + table.rows_with_text]
            if len(own) and not (own.any() if table.is_one_document else own.all()):
                return True
        return False


class Corpus:
    """Documents in order, each with an optional label and group ("" where it has none).

    `columns` is a mapping or DataFrame with a value for each document, taken by position.
    Readers give an `origin` instead. `notes` say what reading did and left out, and `blank`
    counts the lines and rows with nothing in them.
    """

    def __init__(
        self,
        texts: Iterable[str],
        *,
        labels: Iterable[str] | None = None,
        groups: Iterable[str] | None = None,
        columns: Mapping[str, Iterable[Any]] | pd.DataFrame | None = None,
        name: str = "",
        group_name: str = "",
        blank: int = 0,
        notes: Iterable[Message] = (),
        origin: Origin | None = None,
    ) -> None:
        self.texts = (texts,) if isinstance(texts, str) else _strings(texts)
        self.labels = None if labels is None else _strings(labels)
        self.groups = None if groups is None else _strings(groups)
        self.name = name
        self.group_name = group_name
        self.blank = blank
        self.notes = tuple(notes)
        if any(c is not None and len(c) != len(self.texts) for c in (self.labels, self.groups)):
            raise InputError("Give one label and one group for each document, or none.")
        limits.check_document_count(len(self.texts))
        self.digest, self.size = _fingerprint(self.texts)
        if origin is None:
            table = _table_of(self.texts, {} if columns is None else columns, self.size)
            added = _groups_as_column(self.groups, group_name, table)
            origin = Origin(TableStack([table]), table.text.rows, added)
        self.origin = origin
        limits.check_text_size(self.size + origin.tables.size)

    def __len__(self) -> int:
        return len(self.texts)

    def __repr__(self) -> str:
        return f"<Corpus {self.name!r}: {len(self):,} documents, {self.size:,} bytes>"

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name not in ("shelf", "rows")}

    @cached_property
    def shelf(self) -> Shelf:
        """Results for these texts. They are freed with the last corpus that holds the texts."""
        return shelf_for(self.digest, self.size)

    def excerpt(self, document: int, length: int = 120) -> str:
        """The document on one line, after its label, cut to about `length` characters."""
        text = self.texts[document]
        line = " ".join(text[:length].split()) + ("…" if len(text) > length else "")
        label = self.labels[document][:length] if self.labels else ""
        first_line = text[:length].partition("\n")[0]
        return f"{label}: {line}" if label and label != first_line else line

    @cached_property
    def rows(self) -> tuple[int, ...]:
        """Each document's row or first line in its file, counted from 1."""
        return tuple(self.origin.tables.row_numbers[self.origin.positions].tolist())

    @property
    def files(self) -> tuple[str, ...]:
        """The name of each document's file, or "" where it has none."""
        tables = self.origin.tables.tables
        return tuple(tables[number].file for number in self.origin.table_numbers.tolist())

    @property
    def questions(self) -> tuple[str, ...]:
        """Each document's question, where a row of a survey gave several. Otherwise empty."""
        return self.origin.added.get(unused_name(QUESTION, self.origin.tables.names), ())

    @property
    def column_names(self) -> tuple[str, ...]:
        return (*self.origin.tables.other_names, *self.origin.added)

    @property
    def columns(self) -> pd.DataFrame:
        """Every column but the text, with a row for each document. Each call builds a new frame."""
        return _frame({name: self._cells(name) for name in self.column_names}, range(len(self)))

    def column(self, name: str) -> pd.Series:
        """One of `columns`, without the cost of the rest."""
        name = self._find(name)
        return _frame({name: self._cells(name)}, range(len(self)))[name]

    def sheet(self) -> Sheet:
        """The whole source, with its text columns and the rows that gave no document."""
        tables = self.origin.tables
        every_row = np.arange(tables.height)
        columns = {name: tables.column(name).arrow_at(every_row) for name in tables.names}
        files = tuple(
            SheetFile(table.file, slice(start, start + len(table)), table.names, table.text.names)
            for start, table in zip(tables.starts, tables.tables, strict=True)
        )
        return Sheet(_frame(columns, tables.row_numbers), self.origin.positions.copy(), files)

    def where(self, column: str, values: object) -> "Corpus":
        """The documents with that value, or one of those values, in any spelling of a group."""
        cells, wanted = self.column(column), one_or_several(values)
        found = matching(cells.unique(), wanted)
        if not found:
            raise InputError(
                "No document has {values} in the column {column}. Choose from: {choices}.",
                values=listing(as_text(value) or '""' for value in wanted) or "[]",
                column=cells.name,
                choices=listing(cell or '""' for cell, _ in Counter(cells).most_common()),
            )
        return self.select(cells.isin(found))

    def positions(self, indices: Iterable[int]) -> list[int]:
        """Checked positions, from positions or from a list of true and false."""
        return _positions(indices, len(self))

    def select(self, indices: Iterable[int]) -> "Corpus":
        """The documents at these positions, or those marked in a list of true and false."""
        chosen = self.positions(indices)

        def pick(values: Sequence[str]) -> tuple[str, ...]:
            return tuple(values[n] for n in chosen)

        added = {name: pick(values) for name, values in self.origin.added.items()}
        return Corpus(
            pick(self.texts),
            labels=self.labels and pick(self.labels),
            groups=self.groups and pick(self.groups),
            name=self.name,
            group_name=self.group_name,
            blank=self.blank,
            notes=self.notes,
            origin=Origin(self.origin.tables, self.origin.positions[chosen], added),
        )

    def grouped_by(self, column: str) -> "Corpus":
        """The same documents and results, grouped by that column, or by none if it is ""."""
        other, origin = copy.copy(self), self.origin
        other.shelf = self.shelf  # so that the results outlive this corpus
        other.group_name = "" if column == "" else self._find(column)
        if column == "":
            other.groups = None
        elif other.group_name in origin.added:
            other.groups = origin.added[other.group_name]
        else:
            other.groups = tuple(origin.tables.groups(other.group_name, origin.positions))
        return other

    def _find(self, column: object) -> str:
        return find_column(as_text(column), self.column_names)

    def _cells(self, name: str) -> pa.ChunkedArray:
        origin = self.origin
        if name in origin.added:
            return pack(origin.added[name]).arrow_at(np.arange(len(self)))
        return origin.tables.describing(name).arrow_at(origin.positions)


def _frame(columns: Mapping[str, pa.ChunkedArray], index: range | Positions) -> pd.DataFrame:
    arrays = {name: pd.array(cells, dtype="str") for name, cells in columns.items()}
    return pd.DataFrame(arrays, index=index, copy=False)


def _table_of(texts: tuple[str, ...], columns: object, text_size: int) -> SourceTable:
    """The table of texts and columns given in code, refusing as soon as it is over the limit."""
    others, size = {}, 0
    for name, cells in given_columns(columns, len(texts)):
        packer = ColumnPacker()
        for start in range(0, len(texts), _BATCH):
            batch = list(islice(cells, _BATCH))
            limits.check_text_size(text_size + size + sum(map(len, batch)))
            size += packer.add(batch, start)
        others[name] = packer.finish()
    table = table_of_texts(texts, name=unused_name(TEXT, others))
    return replace(table, names=(*table.names, *others), others=others, size=size)


def _groups_as_column(
    groups: tuple[str, ...] | None, name: str, table: SourceTable
) -> dict[str, tuple[str, ...]]:
    """The groups under their name, unless a column holds them already."""
    if groups is None:
        return {}
    for other, column in table.others.items():
        if name in ("", other):
            cells = column.strings_at(table.text.rows)
            if list(groups) in (cells, unify_spellings(cells)):
                return {}
    return {unused_name(name or "group", table.others): groups}


def _positions(indices: Iterable[int], count: int) -> list[int]:
    values = one_or_several(indices)
    if values and all(isinstance(value, bool | np.bool_) for value in values):
        if len(values) == count:
            return [n for n, marked in enumerate(values) if marked]
    else:
        numbers = [int(value) for value in values if isinstance(value, int | np.integer)]
        if len(numbers) == len(values) and all(0 <= n < count for n in numbers):
            return numbers
    raise InputError(
        "Give positions from 0 to {last:,}, or true or false for each document.", last=count - 1
    )


def _strings(values: Iterable[str]) -> tuple[str, ...]:
    strings = tuple(values)
    for number, value in enumerate(strings, 1):
        if not isinstance(value, str):
            raise InputError(
                "Item {number} is not text. Remove missing values, or convert them to strings.",
                number=number,
            )
    return strings


def _fingerprint(texts: tuple[str, ...]) -> tuple[str, int]:
    """A digest of the texts and their size in UTF-8, refusing as soon as it is over the limit."""
    digest, size = hashlib.sha256(), 0
    for start in range(0, len(texts), _BATCH):
        batch = texts[start : start + _BATCH]
        limits.check_text_size(size + sum(map(len, batch)))
        try:
            encoded = [text.encode() for text in batch]
        except UnicodeEncodeError:
            raise broken_characters() from None
        size += sum(map(len, encoded))
        digest.update(b"\xff".join([*encoded, b""]))  # UTF-8 never contains this byte
    limits.check_text_size(size)
    return digest.hexdigest(), size
