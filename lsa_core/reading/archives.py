"""Unpack .zip, .gz and .xz files in memory, never beyond the limit."""

import gzip
import io
import lzma
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import PurePosixPath
from typing import IO

from lsa_core.reading.decoding import decode, detect
from lsa_core.support import limits
from lsa_core.support.messages import InputError

MAX_FILES = 20_000

# Markup and pictures may take so many times the limit on text, but no more than this beside it.
_MARKUP_FACTOR, _MOST_MARKUP = 4, 50 * limits.MB
# The code pages in which Windows writes the names in a zip, by the language of the system.
_NAME_ENCODINGS = ("utf-8", "cp932", "cp866", "cp437", "cp850", "gb18030", "cp949")

ENCRYPTED, _UTF8_NAME = 0x1, 0x800  # flags of a zip entry
_EXTENSION = re.compile(rb"(?m)\.[A-Za-z]{2,5}$")  # which is no evidence of a language
_ENTRY_SIGNATURE = b"PK\x01\x02"  # starts each entry of a zip's directory
# What the standard library raises on a damaged archive.
DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    OSError,
    ValueError,
    NotImplementedError,
    OverflowError,
)


def damaged() -> InputError:
    return InputError("It is damaged, or not what its name says. Save it again.")


def locked() -> InputError:
    return InputError("It is protected by a password. Save a copy without one.")


@contextmanager
def _unpacking() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except DAMAGE:
        raise damaged() from None


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def is_compressed(data: bytes) -> bool:
    return data.startswith((b"\x1f\x8b", b"\xfd7zXZ\x00"))


def decompress(data: bytes) -> bytes:
    """The content of a .gz or .xz file."""
    opener = gzip.open if data.startswith(b"\x1f\x8b") else lzma.open
    unpacked = io.BytesIO()
    with _unpacking(), opener(io.BytesIO(data)) as stream:
        while chunk := stream.read(limits.MB):
            unpacked.write(chunk)
            limits.check_text_size(unpacked.tell())
    return unpacked.getvalue()


def open_zip(data: bytes, most_entries: int = 2 * MAX_FILES) -> zipfile.ZipFile:
    """The default leaves room for a folder or a hidden file beside every file."""
    # Counted on the raw bytes, because opening builds an object for every entry.
    if data.count(_ENTRY_SIGNATURE) > most_entries:
        raise _too_many_files()
    with _unpacking():
        return zipfile.ZipFile(io.BytesIO(data))


def check_file_count(count: int) -> None:
    if count > MAX_FILES:
        raise _too_many_files()


def _too_many_files() -> InputError:
    return InputError(
        "There are more than {limit:,} files. Put the texts in one table instead.", limit=MAX_FILES
    )


def unpacked_size(archive: zipfile.ZipFile) -> int:
    return sum(entry.file_size for entry in archive.infolist())


def without_markup(size: int) -> int:
    """What XML of that size counts for against the limit, until its text has been taken out."""
    return max(size // _MARKUP_FACTOR, size - _MOST_MARKUP)


def verify(archive: zipfile.ZipFile) -> None:
    """Fail if an entry is larger than it declares, before a parser that trusts it reads on."""
    for entry in archive.infolist():
        extract(archive, entry, entry.file_size + 1)


def list_files(archive: zipfile.ZipFile) -> list[tuple[str, zipfile.ZipInfo]]:
    """The archive's files by name, without those that an operating system hides."""
    entries = archive.infolist()
    names = [entry.filename for entry in entries]
    legacy = [n for n, entry in enumerate(entries) if _has_local_name(entry)]
    if legacy:
        with suppress(ValueError):
            # On Windows, `filename` has / for every byte 0x5C, which is also half of 表 and ソ.
            raw = "\n".join(entries[n].orig_filename for n in legacy).encode("cp437")
            encoding = detect(_EXTENSION.sub(b"", raw), _NAME_ENCODINGS)[0]
            for n, name in zip(legacy, decode(raw, encoding), strict=True):
                names[n] = name
    files = [(name.replace("\\", "/"), entry) for name, entry in zip(names, entries, strict=True)]
    return [
        (name, entry)
        for name, entry in files
        if name.rpartition("/")[2]  # not a folder
        and not name.startswith("__MACOSX/")
        and not PurePosixPath(name).name.startswith((".", "~$"))
    ]


def _has_local_name(entry: zipfile.ZipInfo) -> bool:
    """Whether the name is in a code page of Windows, which zipfile takes for cp437."""
    has_unicode_copy = entry.filename.replace("\\", "/") != entry.orig_filename.replace("\\", "/")
    return not (entry.flag_bits & _UTF8_NAME or entry.orig_filename.isascii() or has_unicode_copy)


def extract(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, most: int) -> bytes:
    """At most so many bytes of the entry, whatever size it declares."""
    with _unpacking(), open_entry(archive, entry) as stream:
        return stream.read(most)


def open_entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> IO[bytes]:
    """A stream that unpacks in pieces and stops at the declared size. It may raise DAMAGE."""
    if entry.flag_bits & ENCRYPTED:
        raise locked()
    # The other methods unpack a whole block at once, however large it turns out to be.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError("It is packed by an unusual method. Make an ordinary .zip of it.")
    return archive.open(entry)
