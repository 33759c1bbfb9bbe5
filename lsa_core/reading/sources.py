"""The ways in: paths, uploaded bytes and pasted text."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from types import EllipsisType

from lsa_core.corpus import Corpus
from lsa_core.reading.content import Content, no_text
from lsa_core.reading.decoding import decode
from lsa_core.reading.dropping import Dropping, find_dropping
from lsa_core.reading.formats import EXTENSIONS, extension, open_file, open_lines
from lsa_core.reading.merging import Part, merge
from lsa_core.reading.options import Options
from lsa_core.reading.prose import prose_documents
from lsa_core.reading.rows import label_and_group, table_documents
from lsa_core.reading.signatures import recognise
from lsa_core.reading.units import change_unit
from lsa_core.reading.unpacking import problem, refusal, unpack
from lsa_core.support import limits, progress
from lsa_core.support.messages import InputError, Message
from lsa_core.support.naming import listing
from lsa_core.support.source_tables import TEXT

_AUTOMATIC = Options()
_FILES_IN_NAME = 3  # a corpus is named after its first files
_NEARBY_FILES = 20  # offered when a path is wrong
_SHOWN_PATH_LENGTH = 300


@dataclass(frozen=True)
class _Opened:
    """What was read, before labels and groups are chosen."""

    name: str
    files: Sequence[Part | Message]  # a problem stands for each file that could not be read
    notes: Sequence[Message] = ()


@dataclass(frozen=True)
class Reading:
    """A corpus with what the user needs in order to check it and to choose otherwise."""

    corpus: Corpus
    chosen: Options  # None where an option does not apply, or differs from file to file
    columns: tuple[str, ...]
    sheets: tuple[str, ...]
    preview: str
    problems: tuple[Message, ...]  # the files that could not be read
    options: Options  # as they were asked for
    _opened: _Opened = field(repr=False)
    dropping: Dropping = field(repr=False)  # holds the corpus with its duplicates
    questions: tuple[str, ...]  # the open questions of a survey, whether they were read or not

    def with_options(
        self,
        *,
        label_column: str | EllipsisType | None = ...,
        group_column: str | EllipsisType | None = ...,
        duplicates: str | EllipsisType | None = ...,
    ) -> "Reading":
        """What reading again with these options would give, or raise, without reading again.

        None is automatic, "" is no column, and an option that is left out stays as it was.
        """
        options = self.options
        if label_column is not ...:
            options = replace(options, label_column=label_column)
        if group_column is not ...:
            options = replace(options, group_column=group_column)
        if duplicates is not ...:
            options = replace(options, duplicates=duplicates)
        reading = _reading(self._opened, options, self.dropping)
        if reading.corpus.digest == self.corpus.digest:
            reading.corpus.shelf = self.corpus.shelf  # so that the results outlive this reading
        return reading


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
    separate_columns: bool | None = None,
    duplicates: str | None = None,
) -> Corpus:
    """Read a file, or several, into a Corpus. An option left as None is automatic.

    `unit` is "line", "paragraph", "sentence" or "file". A `label_column` or `group_column` of ""
    means none. `separate_columns` makes each cell of the text columns a document. `duplicates`
    is "keep", or "exact" or "near" to drop them. Any file that cannot be read raises InputError.
    """
    options = Options(
        text_columns,
        label_column,
        group_column,
        unit,
        encoding,
        sheet,
        header,
        separate_columns,
        duplicates,
    )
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
    opened: list[Part | Message] = list(unpacked.problems)
    count = len(unpacked.files)
    size = length = documents = 0
    for done, (name, load) in enumerate(unpacked.files):
        progress.report(Message("Reading {name}", name=name), done / count)
        try:
            data = load()
            part = _part(name, open_file(name, data, options), options, count)
        except InputError as error:
            opened.append(problem(name, error))
            continue
        opened.append(part)
        size += recognise(data)[1]  # a workbook inside an archive unpacks once more
        length += sum(map(len, part.documents.texts)) + part.documents.table.size
        documents += len(part.documents.texts)
        limits.check_text_size(max(size, length))
        limits.check_document_count(documents)
    name = listing((name for name, _ in files), _FILES_IN_NAME)
    return _reading(_Opened(name, opened, unpacked.notes), options)


def read_text(text: str, options: Options = _AUTOMATIC) -> Reading:
    """Read pasted text, which may be cells copied from a spreadsheet."""
    limits.check_text_size(len(text))
    lines = decode(text.encode(errors="ignore"), "utf-8")
    part = _part("", open_lines(lines, "txt", options), options, 1)
    return _reading(_Opened("", [part]), options)


def read_bytes(path: object) -> tuple[str, bytes]:
    if not isinstance(path, str | os.PathLike):
        raise InputError("Give the path of a file. For text that you hold already, use Corpus.")
    try:
        path = Path(path).expanduser()
        limits.check_text_size(path.stat().st_size)
        with path.open("rb") as file:
            # A pipe has no size to check, so reading it stops just past the limit.
            return path.name, file.read(-1 if path.is_file() else limits.max_text_bytes() + 1)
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
            path=str(path)[:_SHOWN_PATH_LENGTH],
            choices=listing(nearby, _NEARBY_FILES),
        )
    return InputError(
        "{path} is not a file that can be opened. Check the path.",
        path=str(path)[:_SHOWN_PATH_LENGTH],
    )


def _part(name: str, content: Content, options: Options, files: int) -> Part:
    """The documents of one among so many `files`."""
    if content.rows is not None:
        documents = change_unit(table_documents(content.rows, content, options), options.unit)
    else:
        unit = options.unit or ("file" if files > limits.MAX_GROUPS else None)
        documents = prose_documents(content, unit, alone=files == 1)
        if documents.candidates and options.text_columns not in (None, (TEXT,)):
            raise InputError("In running text, only the column text can be read as the text.")
    if not documents.texts:
        raise no_text()
    documents = replace(
        documents,
        chosen=replace(documents.chosen, encoding=content.encoding, sheet=content.sheet),
        table=replace(documents.table, file=name),
        notes=content.notes + documents.notes,
    )
    return Part(name, documents, content.sheets, content.preview)


def _reading(opened: _Opened, options: Options, before: Dropping | None = None) -> Reading:
    """Choose labels and groups, and merge the files. One that lacks a chosen column is left out."""
    parts, problems = [], []
    for file in opened.files:
        if isinstance(file, Message):
            problems.append(file)
            continue
        try:
            parts.append(replace(file, documents=label_and_group(file.documents, options)))
        except InputError as error:
            if not file.name:  # pasted text
                raise
            problems.append(problem(file.name, error))
    if not parts:
        raise refusal(problems)
    tables = [part.documents.table for part in parts if part.documents.candidates]
    columns = tuple(dict.fromkeys(name for table in tables for name in table.names))
    if not columns and (options.text_columns or options.label_column or options.group_column):
        raise InputError("The text is not a table, so it has no columns. Leave them automatic.")
    sheets = tuple(dict.fromkeys(sheet for part in parts for sheet in part.sheets))
    corpus, chosen = merge(parts, opened.name, options, opened.notes)
    dropping = find_dropping(corpus, options.duplicates, before)
    questions = tuple(dict.fromkeys(q for part in parts for q in part.documents.open_questions))
    return Reading(
        dropping.rest(),
        chosen,
        columns,
        sheets,
        parts[0].preview,
        tuple(problems),
        options,
        opened,
        dropping,
        questions,
    )
