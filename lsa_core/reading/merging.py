"""The documents of several files to one corpus."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from itertools import chain
from pathlib import PurePosixPath
from statistics import median
from typing import Any

import numpy as np

from lsa_core.corpus import Corpus, Origin
from lsa_core.reading.content import Documents
from lsa_core.reading.options import Options
from lsa_core.reading.rows import merged_groups
from lsa_core.support.limits import MAX_GROUPS
from lsa_core.support.messages import Message
from lsa_core.support.naming import group_key, listing, unify_spellings, unused_name
from lsa_core.support.source_tables import QUESTION, TableStack


@dataclass(frozen=True)
class Part:
    """One file that was read."""

    name: str
    documents: Documents
    sheets: tuple[str, ...]
    preview: str


def merge(
    parts: Sequence[Part], name: str, options: Options, notes: Iterable[Message]
) -> tuple[Corpus, Options]:
    """The corpus, and the choices on which all the files agree."""
    each = [part.documents for part in parts]
    chosen: dict[str, Any] = {
        option.name: _agreed(getattr(d.chosen, option.name) for d in each)
        for option in fields(Options)
    }
    names = _numbered(_short_names([part.name for part in parts]))
    labels = [
        d.labels or ([short] if len(parts) > 1 and len(d.texts) == 1 else None)
        for d, short in zip(each, names, strict=True)
    ]
    groups = _concatenate([d.groups for d in each], each)
    group_name = next((d.chosen.group_column or "" for d in each if d.groups), "")
    tables = TableStack([d.table for d in each])
    added = {}
    if questions := _concatenate([d.questions for d in each], each):
        added[unused_name(QUESTION, tables.names)] = tuple(questions)
    sources = _sources(parts, names)
    automatic = _source_to_group_by(parts, sources) if options.group_column is None else None
    for source, values in sources.items():
        column = unused_name(source, tables.names)
        repeated = [[value] * len(d.texts) for d, value in zip(each, values, strict=True)]
        added[column] = tuple(chain.from_iterable(repeated))
        if source == automatic:
            group_name, groups = column, list(added[column])
            chosen["group_column"] = None
    positions = [d.positions + start for d, start in zip(each, tables.starts, strict=True)]
    every_note = [*notes, *_notes(parts), *_account(each)]
    is_from_cells = len(parts) > 1 and group_name not in added
    if groups and is_from_cells and (unified := unify_spellings(groups)) != groups:
        groups = unified
        if all(note.template != merged_groups().template for note in every_note):
            every_note.append(merged_groups())
    corpus = Corpus(
        (text for d in each for text in d.texts),
        labels=_concatenate(labels, each),
        groups=groups,
        name=name,
        group_name=group_name,
        blank=sum(d.blank for d in each),
        notes=every_note,
        origin=Origin(tables, np.concatenate(positions), added),
    )
    return corpus, Options(**chosen)


def _notes(parts: Sequence[Part]) -> Iterable[Message]:
    """A general note appears once. One with figures or names is prefixed with its file's name."""
    notes: dict[object, Message] = {}
    for part in parts:
        for note in part.documents.notes:
            if note.values and len(parts) > 1:
                notes[len(notes)] = Message("{name}: {note}", name=part.name, note=note)
            else:
                notes[note.template, repr(note.values)] = note
    return notes.values()


def _account(each: list[Documents]) -> Iterable[Message]:
    """Which columns were read, and which columns and rows were not, in all the files together."""
    read = dict.fromkeys(name for d in each for name in d.columns_read)
    unread = dict.fromkeys(name for d in each for name in d.columns_unread)
    if len(read) > 1 and any(d.questions for d in each):
        yield Message("Each answer is a document. Questions read: {names}.", names=listing(read))
    elif read:
        yield Message("Text read from: {names}.", names=listing(read))
    if unread:
        yield Message("Other columns with text, not read: {names}.", names=listing(unread))
    if count := sum(d.without_text for d in each):
        yield Message("Rows with other cells but no text: {count:,}.", count=count)


def _agreed(values: Iterable[object]) -> object:
    distinct = set(values) - {None}
    return distinct.pop() if len(distinct) == 1 else None


def _short_names(names: list[str]) -> list[str]:
    """File names without folder and extension, unless that makes two alike."""
    stems = [PurePosixPath(name).stem for name in names]
    return stems if len(set(stems)) == len(set(names)) else names


def _numbered(names: list[str]) -> list[str]:
    """Names that would make one group are told apart: `notes`, `notes (2)`."""
    keys = [group_key(name) for name in names]
    taken, seen, numbered = set(keys), set(), []
    for name, key in zip(names, keys, strict=True):
        free = unused_name(key, taken) if key in seen else key
        taken.add(free)
        seen.add(key)
        numbered.append(name + free.removeprefix(key))
    return numbered


def _sources(parts: Sequence[Part], names: list[str]) -> dict[str, list[str]]:
    """Each part's file if there are several, and its folder if there are several of those."""
    sources = {"file": names} if len(parts) > 1 else {}
    folders = [PurePosixPath(part.name).parent.name for part in parts]
    if len(set(folders)) > 1:
        sources["folder"] = folders
    return sources


def _source_to_group_by(parts: Sequence[Part], sources: dict[str, list[str]]) -> str | None:
    """A few folders that gather the files, or else files that give several documents each."""
    files, folders = (len(set(sources.get(source, ()))) for source in ("file", "folder"))
    if 1 < folders <= MAX_GROUPS and folders < len(parts):
        return "folder"
    if files > 1 and median(len(part.documents.texts) for part in parts) >= 2:
        return "file"
    return None


def _concatenate(columns: list[list[str] | None], each: list[Documents]) -> list[str] | None:
    if not any(columns):
        return None
    pairs = zip(columns, each, strict=True)
    return [value for column, d in pairs for value in column or [""] * len(d.texts)]
