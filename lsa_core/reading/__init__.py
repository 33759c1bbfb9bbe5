"""Files, bytes and pasted text to a Corpus. docs/files.md describes the choices made."""

from lsa_core.reading.decoding import ENCODINGS
from lsa_core.reading.formats import EXTENSIONS
from lsa_core.reading.options import DUPLICATES, UNITS, Options
from lsa_core.reading.sources import Reading, read, read_bytes, read_files, read_text
from lsa_core.reading.word_lists import read_word_list

__all__ = [
    "DUPLICATES",
    "ENCODINGS",
    "EXTENSIONS",
    "UNITS",
    "Options",
    "Reading",
    "read",
    "read_bytes",
    "read_files",
    "read_text",
    "read_word_list",
]
