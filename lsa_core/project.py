"""Project files: a corpus with its settings, as JSON in a zip archive. See docs/sharing.md.

Every release opens every earlier version, whole.
"""

import io
import json
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import IO, cast

from lsa_core.analysis import Analysis
from lsa_core.export import stored
from lsa_core.export.files import write_file
from lsa_core.reading import archives, read_bytes
from lsa_core.stages.stage import cached
from lsa_core.stages.text import Text
from lsa_core.support import limits
from lsa_core.support.messages import InputError

EXTENSION = "lsa"
VERSION = 1
_FORMAT, _HEADER = "lsa-lab-project", "project.json"
_HEADER_BYTES = 4 * limits.MB
_MOST_ENTRIES = 1_000
_BATCH = 1_000  # documents


def save(analysis: Analysis, path: str | Path) -> None:
    """Write the corpus, settings and word rules. An existing file is replaced in one step."""
    write_file(path, to_bytes(analysis))


def load(path: str | Path) -> Analysis:
    """Reopen a project. A damaged, oversized or newer one raises InputError."""
    return from_bytes(read_bytes(path)[1])


def to_bytes(analysis: Analysis) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=2) as archive:
        for name, chunks in _entries(analysis).items():
            with archive.open(name, "w") as entry:
                entry.writelines(chunks)
        _check_sizes({entry.filename: entry.file_size for entry in archive.infolist()})
    limits.check_text_size(file.tell())
    return file.getvalue()


def check_savable(analysis: Analysis) -> None:
    """Raise now, without packing, if the project would be too large to open again."""

    def size(name: str, chunks: Iterable[bytes]) -> int:
        if name == "texts.jsonl":
            return _size_of_texts(analysis.stages.tokens.text)
        return sum(map(len, chunks))

    _check_sizes({name: size(name, chunks) for name, chunks in _entries(analysis).items()})


@cached
def _size_of_texts(text: Text) -> int:
    return sum(map(len, _lines(text.texts)))


def from_bytes(data: bytes) -> Analysis:
    damaged = InputError(
        "The file is damaged, or is not an LSA Lab project. Save or download it again."
    )
    try:
        archive = archives.open_zip(data, _MOST_ENTRIES)
    except InputError:
        raise damaged from None
    with stored.refusing(damaged), archive:
        _check_sizes({_HEADER: (size := archive.getinfo(_HEADER).file_size)})
        with _open(archive, _HEADER) as entry:
            header = json.loads(entry.read(size + 1))
        if header["format"] != _FORMAT or stored.expect(header["version"], int) < 1:
            raise damaged
        if header["version"] > VERSION:
            raise InputError(
                "The project was saved by a newer version of LSA Lab. Update LSA Lab to open it."
            )
        _check_sizes({entry.filename: entry.file_size for entry in archive.infolist()})
        limits.check_text_size(stored.expect(header["bytes"], int))
        settings = stored.read_settings(header)
        names = (name for name in stored.COLUMNS if name in header["columns"])
        corpus = stored.read_corpus(header, {name: _column(archive, name) for name in names})
    return stored.reanalyze(corpus, *settings)


def _entries(analysis: Analysis) -> dict[str, Iterable[bytes]]:
    corpus, columns = analysis.corpus, stored.columns_of(analysis.corpus)
    header = {"format": _FORMAT, "version": VERSION, "bytes": corpus.size, "columns": [*columns]}
    header |= stored.describe_corpus(corpus) | stored.describe(analysis)
    entries: dict[str, Iterable[bytes]] = {_HEADER: [stored.to_json(header, indent=1)]}
    return entries | {f"{name}.jsonl": _lines(column) for name, column in columns.items()}


def _lines(column: Sequence[str]) -> Iterator[bytes]:
    for start in range(0, len(column), _BATCH):
        # With no indent a list has one item a line, and no string holds a raw line break.
        listed = stored.to_json(column[start : start + _BATCH], indent=0)
        yield listed[2:-1].replace(b",\n", b"\n")


def _check_sizes(sizes: dict[str, int]) -> None:
    """Beside the texts there is room for labels, groups and JSON's escapes."""
    if sizes[_HEADER] > _HEADER_BYTES:
        raise InputError(
            "The project's settings take more than {limit} MB. Shorten the lists of words.",
            limit=_HEADER_BYTES // limits.MB,
        )
    if sum(sizes.values()) - sizes[_HEADER] > 3 * limits.max_text_bytes():
        raise InputError(
            "The project is too large for the limit of {limit:g} MB of text. Use a part of it.",
            limit=limits.max_text_bytes() / limits.MB,
        )


def _open(archive: zipfile.ZipFile, name: str) -> IO[bytes]:
    """Reads in pieces, and stops at the size that the entry declares."""
    try:
        stream = archives.open_entry(archive, archive.getinfo(name))
    except InputError:  # a project is never locked or oddly packed, so this one is damaged
        raise ValueError(name) from None
    return io.BufferedReader(cast("io.RawIOBase", stream))


def _column(archive: zipfile.ZipFile, name: str) -> list[str]:
    strings: list[str] = []
    with _open(archive, f"{name}.jsonl") as entry:
        while lines := entry.readlines(limits.MB):
            limits.check_document_count(len(strings) + len(lines))
            # Only strings are parsed: nested lists would take many times their size in memory.
            if not all(line.startswith(b'"') for line in lines):
                raise ValueError(name)
            strings += [json.loads(line.decode()) for line in lines]
    return strings
