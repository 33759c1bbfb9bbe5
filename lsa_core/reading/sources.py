"""The ways in: paths, uploaded bytes and pasted text."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from lsa_core.corpus import Corpus
from lsa_core.reading.columns import MAX_GROUPS
from lsa_core.reading.content import Content
from lsa_core.reading.decoding import decode
from lsa_core.reading.formats import EXTENSIONS, extension, open_file, open_lines, recognise
from lsa_core.reading.merging import Part, merge
from lsa_core.reading.options import Options, listing
from lsa_core.reading.prose import change_unit, prose_documents
from lsa_core.reading.rows import table_documents
from lsa_core.reading.unpacking import problem, refusal, unpack
from lsa_core.support import limits, progress
from lsa_core.support.messages import InputError, Message

_AUTOMATIC = Options()


@dataclass(frozen=True)
class Reading:
    """A corpus with what the user needs in order to check it and to choose otherwise."""

    corpus: Corpus
    chosen: Options  # None where an option does not apply, or differs from file to file
    columns: tuple[str, ...]
    sheets: tuple[str, ...]
    preview: str
    problems: tuple[Message, ...]  # the files that could not be read


def read(
    source: str | Path | Sequence[str | Path],
    *,
    text_columns: str | Sequence[str] | None = None,
    label_column: str | None = None,
    group_column: str | None = None,
    unit: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    header: bool | None = None,
) -> Corpus:
    """Read a file, or several, into a Corpus. An option left as None is automatic.

    `unit` is "line", "paragraph", "sentence" or "file". A `label_column` or `group_column` of ""
    means none. Any file that cannot be read raises InputError.
    """
    options = Options(text_columns, label_column, group_column, unit, encoding, sheet, header)
    several = isinstance(source, Iterable) and not isinstance(source, str | bytes)
    files, total = [], 0
    for path in source if several else [source]:  # type: ignore[union-attr]
        files.append(read_bytes(path))
        total += len(files[-1][1])
        limits.check_text_size(total)
    reading = read_files(files, options)
    if reading.problems:
        raise refusal(reading.problems)
    return reading.corpus


def read_files(files: Sequence[tuple[str, bytes]], options: Options = _AUTOMATIC) -> Reading:
    """Read (name, bytes) pairs. One that fails is named in `problems`, unless they all do."""
    if not files:
        raise InputError("No file was given. Choose at least one.")
    unpacked = unpack(files)
    parts, count = [], len(unpacked.files)
    size = length = documents = 0
    for done, (name, load) in enumerate(unpacked.files):
        progress.report(Message("Reading {name}", name=name), done / count)
        try:
            data = load()
            parts.append(_part(name, open_file(name, data, options), options, count))
        except InputError as error:
            unpacked.problems.append(problem(name, error))
            continue
        size += recognise(data)[1]  # a workbook inside an archive unpacks once more
        length += sum(map(len, parts[-1].documents.texts))
        documents += len(parts[-1].documents.texts)
        limits.check_text_size(max(size, length))
        limits.check_document_count(documents)
    if not parts:
        raise refusal(unpacked.problems)
    name = listing((name for name, _ in files), 3)
    return _reading(parts, name, options, unpacked.notes, unpacked.problems)


def read_text(text: str, options: Options = _AUTOMATIC) -> Reading:
    """Read pasted text, which may be cells copied from a spreadsheet."""
    limits.check_text_size(len(text))
    lines = decode(text.encode(errors="ignore"), "utf-8")
    return _reading([_part("", open_lines(lines, "txt", options), options, 1)], "", options)


def read_bytes(path: object) -> tuple[str, bytes]:
    if not isinstance(path, str | os.PathLike):
        raise InputError("Give the path of a file. For text that you hold already, use Corpus.")
    try:
        path = Path(path).expanduser()
        limits.check_text_size(path.stat().st_size)
        with path.open("rb") as file:  # a pipe has no size to check
            return path.name, file.read() if path.is_file() else file.read(
                limits.max_text_bytes() + 1
            )
    except InputError as error:
        raise refusal([problem(str(path), error)]) from None
    except (OSError, ValueError, RuntimeError):
        raise _missing(Path(path)) from None


def _missing(path: Path) -> InputError:
    folder = path if os.path.isdir(path) else path.parent  # noqa: PTH112 (Path.is_dir may raise)
    try:
        nearby = sorted(p.name for p in folder.iterdir() if extension(p.name) in EXTENSIONS)
    except (OSError, ValueError):
        nearby = []
    if nearby:
        return InputError(
            "{path} is not a file that can be opened. That folder holds: {choices}.",
            path=str(path)[:300],
            choices=listing(nearby, 20),
        )
    return InputError(
        "{path} is not a file that can be opened. Check the path.", path=str(path)[:300]
    )


def _part(name: str, content: Content, options: Options, files: int) -> Part:
    """The documents of one among so many `files`."""
    if content.rows is not None:
        documents = change_unit(table_documents(content.rows, content, options), options.unit)
    else:
        unit = options.unit or ("file" if files > MAX_GROUPS else None)
        documents = prose_documents(content, unit, alone=files == 1)
    if not documents.texts:
        raise InputError("No text was found. Check that it is not empty.")
    documents = replace(
        documents,
        chosen=replace(documents.chosen, encoding=content.encoding, sheet=content.sheet),
        notes=content.notes + documents.notes,
    )
    return Part(name, documents, content.sheets, content.preview)


def _reading(
    parts: list[Part],
    name: str,
    options: Options,
    notes: Sequence[Message] = (),
    problems: Sequence[Message] = (),
) -> Reading:
    columns = tuple(dict.fromkeys(column for part in parts for column in part.documents.columns))
    if not columns and (options.text_columns or options.label_column or options.group_column):
        raise InputError("The text is not a table, so it has no columns. Leave them automatic.")
    sheets = tuple(dict.fromkeys(sheet for part in parts for sheet in part.sheets))
    corpus, chosen = merge(parts, name, options, notes)
    return Reading(corpus, chosen, columns, sheets, parts[0].preview, tuple(problems))
