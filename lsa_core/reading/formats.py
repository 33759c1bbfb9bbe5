"""Recognise a file's format, by its content first, and take out its lines or rows."""

from dataclasses import replace
from pathlib import PurePosixPath

from lsa_core.reading import archives, cells
from lsa_core.reading.content import Content, Row, check_line_count, preview_of
from lsa_core.reading.decoding import decode, detect
from lsa_core.reading.delimited import find_table
from lsa_core.reading.isolation import parse_apart
from lsa_core.reading.markup import remove_markdown
from lsa_core.reading.options import Options
from lsa_core.reading.paragraphs import runs_on
from lsa_core.reading.pdf_pages import join_pages
from lsa_core.reading.records import parse_records
from lsa_core.support import limits
from lsa_core.support.messages import InputError, Message
from lsa_core.support.naming import listing

_JSON = ("jsonl", "ndjson", "json")
_BINARY = ("xlsx", "xlsm", "ods", "docx", "pdf")
_ARCHIVES = ("zip", "gz", "xz")
EXTENSIONS = ("txt", "md", "csv", "tsv", "xls", *_BINARY, *_JSON, *_ARCHIVES)

_FEWEST_LIST_ITEMS = 3  # below a heading, for plain text to be read as a column
_LONGEST_MIMETYPE = 100  # bytes
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # how .xls, .doc and password-protected Office files start
_PAGE_MARKUP = ("{\\rtf", "<!doctype html", "<html", "<?xml", "<table")


def extension(name: str) -> str:
    return PurePosixPath(name).suffix.lower().removeprefix(".")


def recognise(data: bytes) -> tuple[str, int]:
    """The kind of file (text, workbook, word, pdf or zip) and its unpacked size."""
    if data.startswith(b"%PDF-"):
        return "pdf", len(data)
    if data.startswith(_OLD_OFFICE):
        if _has_stream(data, "EncryptedPackage"):
            raise archives.locked()
        if _has_stream(data, "WordDocument") and not _has_stream(data, "Workbook"):
            raise _unsupported()
        return "workbook", len(data)
    if not archives.is_zip(data):
        return "text", len(data)
    archive = archives.open_zip(data)
    names = set(archive.namelist())
    if "[Content_Types].xml" in names:
        folders = {name.partition("/")[0] for name in names}
        if not folders & {"word", "xl"}:
            raise _unsupported()
        return "word" if "word" in folders else "workbook", archives.unpacked_size(archive)
    if "mimetype" in names:
        if b"opendocument.spreadsheet" not in archives.extract(
            archive, archive.getinfo("mimetype"), _LONGEST_MIMETYPE
        ):
            raise _unsupported()
        return "workbook", archives.unpacked_size(archive)
    return "zip", len(data)


def _has_stream(data: bytes, name: str) -> bool:
    """Whether an Office file of the old kind lists a stream of that name."""
    return f"{name}\0".encode("utf-16-le") in data


def open_file(name: str, data: bytes, options: Options) -> Content:
    """The content of one file that is not an archive."""
    kind, size = recognise(data)
    limits.check_text_size(size)
    if kind == "zip" or archives.is_compressed(data):
        raise InputError("It is an archive inside an archive. Unpack it first.")
    if archives.is_zip(data):
        archives.verify(archives.open_zip(data))
    if kind == "pdf":
        return _open_pdf(data)
    if kind == "word":
        parsed = parse_apart(kind, data, size)
        if parsed.rows:
            return _table(parsed.rows)
        return Content(parsed.texts, preview=preview_of(parsed.texts), unit="paragraph")
    if kind == "workbook":
        return _open_workbook(data, size, options.sheet)
    if data and extension(name) in (*_BINARY, *_ARCHIVES):
        raise archives.damaged()
    return _open_text(data, extension(name), options)


def _open_text(data: bytes, suffix: str, options: Options) -> Content:
    encoding, plausible = (options.encoding, True) if options.encoding else detect(data)
    lines = decode(data, encoding)
    if suffix != "md" and preview_of(lines).lstrip().lower().startswith(_PAGE_MARKUP):
        raise _unsupported()
    content = replace(open_lines(lines, suffix, options), encoding=encoding)
    if plausible:
        return content
    doubt = Message(
        "The encoding {encoding} is only a guess. If the text looks wrong, choose another, "
        "or save the file again as UTF-8.",
        encoding=encoding,
    )
    return replace(content, notes=(doubt, *content.notes))


def open_lines(lines: list[str], suffix: str, options: Options) -> Content:
    """The content of decoded text: JSON, a delimited table, Markdown or plain text."""
    preview = preview_of(lines)
    if suffix == "md":
        plain, kept = remove_markdown(lines)
        notes = (Message("Markdown signs and code blocks were removed."),) if plain != lines else ()
        return Content(plain, preview=preview, kept_lines=kept, counts_blanks=False, notes=notes)
    fenced = _is_fenced(lines)
    lines, first = (lines[1:-1], 2) if fenced else (lines, 1)
    if suffix in _JSON:  # the row of names is not in the file, so the first record is number 1
        return Content(rows=parse_records(lines), preview=preview, first_number=0, named=True)
    # Some programs export delimited text under the name .xls.
    expected = suffix in ("csv", "tsv", "xls") or bool(options.header)
    table = find_table(lines, expected=expected)
    if table is None and options.header is None and _is_named_list(lines):
        table = find_table(lines, expected=True)
    if table is None:
        return Content(lines, preview=preview, first_number=first)
    return Content(rows=table, preview=preview, first_number=first, separator=table.separator)


def _is_fenced(lines: list[str]) -> bool:
    """Whether ``` lines enclose the rest, as when a table is copied from a web page."""
    return len(lines) > 2 and lines[0].startswith("```") and lines[-1].strip() == "```"


def _is_named_list(lines: list[str]) -> bool:
    """One column copied from a spreadsheet with its heading."""
    if len(lines) <= _FEWEST_LIST_ITEMS:
        return False
    return cells.names_text(lines[0]) and bool(lines[1]) and not runs_on(lines)


def _table(rows: list[Row]) -> Content:
    return Content(rows=rows, preview=preview_of("\t".join(row) for row in rows))


def _open_workbook(data: bytes, size: int, sheet: str | None) -> Content:
    parsed = parse_apart("workbook", data, size, sheet)
    if parsed.sheet is None:
        raise InputError(
            "There is no sheet {sheet}. Choose from: {choices}.",
            sheet=sheet,
            choices=listing(parsed.sheets),
        )
    notes = []
    if sheet is None and len(parsed.sheets) > 1:
        notes.append(Message("Only the sheet {sheet} was read.", sheet=parsed.sheet))
    return replace(
        _table(parsed.rows), sheet=parsed.sheet, sheets=parsed.sheets, notes=tuple(notes)
    )


def _open_pdf(data: bytes) -> Content:
    pages = parse_apart("pdf", data, len(data)).texts
    check_line_count(sum(page.count("\n") for page in pages))
    empty = sum(not page.strip() for page in pages)
    if empty == len(pages):
        raise InputError(
            "This PDF holds no text, only pictures such as scanned pages. "
            "Run text recognition (OCR) on it first."
        )
    lines, removed = join_pages(pages)
    notes = []
    if empty:
        notes.append(Message("Pages with no text, such as scans: {count:,}.", count=empty))
    if removed:
        notes.append(Message("Page numbers and running heads were removed."))
    return Content(lines, preview=preview_of(lines), notes=tuple(notes))


def _unsupported() -> InputError:
    return InputError("Its format is not supported. Save it as plain text, .docx or .xlsx.")
