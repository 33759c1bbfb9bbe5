"""Bytes to lines of text."""

import codecs
import io
import re

from lsa_core.reading.content import check_line_count
from lsa_core.support.messages import InputError
from lsa_core.support.naming import listing

ENCODINGS = (
    "utf-8",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "cp932",
    "euc-jp",
    "cp1251",
    "koi8-r",
    "cp1252",
)
# chardet's names for encodings that ENCODINGS lists under another name.
_OFFERED_AS = {"ascii": "utf-8", "utf-8-sig": "utf-8", "euc_jis_2004": "euc-jp", "euc_jp": "euc-jp"}
_LEAST_CONFIDENCE = 0.03  # below this, chardet found no language in the text
_READ_AS = {"euc-jp": "euc_jis_2004"}
_CONTROLS = re.compile(r"\x00|\x1b\[[\d;]*+m")  # padding, and a terminal's colour codes


def decode(data: bytes, encoding: str) -> list[str]:
    """The lines, without their ends."""
    # A first count before any line is built. In UTF-16 other characters hold these bytes too.
    line_ends = max(data.count(b"\n"), data.count(b"\r"))
    check_line_count(line_ends // 2 if "16" in encoding else line_ends)
    try:
        # Line by line, since one emoji would make a single string four bytes a character.
        stream = io.TextIOWrapper(io.BytesIO(data), _READ_AS.get(encoding, encoding))
        lines = [line.strip("\n\ufeff\x1a") for line in stream]
    except UnicodeError:
        raise InputError(
            "The text is not in the encoding {encoding}. Choose another, or save it as UTF-8.",
            encoding=encoding,
        ) from None
    except (LookupError, ValueError):
        raise InputError(
            "There is no encoding {encoding}. Choose from: {choices}.",
            encoding=encoding,
            choices=listing(ENCODINGS),
        ) from None
    check_line_count(len(lines))
    return [_CONTROLS.sub("", s) if "\x00" in s or "\x1b" in s else s for s in lines]


def detect(data: bytes) -> tuple[str, bool]:
    """The encoding, and whether the text looks like any language when read in it."""
    import chardet

    found = chardet.detect(
        data,
        include_encodings=(*ENCODINGS, "utf-8-sig", "ascii"),
        max_bytes=len(data) or 1,
        compat_names=False,
    )
    if found["encoding"] is None:
        raise InputError("It holds binary data, not text. Save it as plain text, CSV or .xlsx.")
    name = codecs.lookup(found["encoding"]).name
    return _OFFERED_AS.get(name, name), found["confidence"] > _LEAST_CONFIDENCE
