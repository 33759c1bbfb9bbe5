"""The documents of several files to one corpus."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from pathlib import PurePosixPath
from statistics import median
from typing import Any

from lsa_core.corpus import Corpus
from lsa_core.reading.columns import MAX_GROUPS
from lsa_core.reading.content import Documents
from lsa_core.reading.options import Options
from lsa_core.support.messages import Message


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
    names = _short_names([part.name for part in parts])
    labels = [
        d.labels or ([short] if len(parts) > 1 and len(d.texts) == 1 else None)
        for d, short in zip(each, names, strict=True)
    ]
    groups = [d.groups for d in each]
    group_name = next((d.chosen.group_column or "" for d in each if d.groups), "")
    if options.group_column is None and (origin := _origins(parts, names)):
        group_name, values = origin
        groups = [[value] * len(d.texts) for d, value in zip(each, values, strict=True)]
        chosen["group_column"] = None
    every_note = [*notes, *_notes(parts)]
    corpus = Corpus(
        (text for d in each for text in d.texts),
        labels=_concatenate(labels, each),
        groups=_concatenate(groups, each),
        name=name,
        group_name=group_name,
        blank=sum(d.blank for d in each),
        notes=every_note,
    )
    return corpus, Options(**chosen)


def _notes(parts: Sequence[Part]) -> Iterable[Message]:
    """A general note once; one with figures or names in it under the name of its file."""
    notes: dict[object, Message] = {}
    for part in parts:
        for note in part.documents.notes:
            if note.values and len(parts) > 1:
                notes[len(notes)] = Message("{name}: {note}", name=part.name, note=note)
            else:
                notes[note.template, repr(note.values)] = note
    return notes.values()


def _agreed(values: Iterable[object]) -> object:
    distinct = set(values) - {None}
    return distinct.pop() if len(distinct) == 1 else None


def _short_names(names: list[str]) -> list[str]:
    """File names without folder and extension, unless that makes two alike."""
    stems = [PurePosixPath(name).stem for name in names]
    return stems if len(set(stems)) == len(set(names)) else names


def _origins(parts: Sequence[Part], names: list[str]) -> tuple[str, list[str]] | None:
    """Files as groups when each gives several documents, or else the folders of an archive."""
    folders = [PurePosixPath(part.name).parent.name for part in parts]
    by_folder = 2 <= len(set(folders)) <= MAX_GROUPS and len(set(folders)) < len(parts)
    if by_folder:
        return "folder", folders
    if len(set(names)) > 1 and median(len(part.documents.texts) for part in parts) >= 2:
        return "file", names
    return None


def _concatenate(columns: list[list[str] | None], each: list[Documents]) -> list[str] | None:
    if not any(columns):
        return None
    pairs = zip(columns, each, strict=True)
    return [value for column, d in pairs for value in column or [""] * len(d.texts)]
