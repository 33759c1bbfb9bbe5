"""The program that parses a workbook, Word file or PDF, in a process of its own.

Their libraries allocate whatever a file asks for and abort when they can't, and PDFium is not
thread-safe. Here that costs one small process with a cap on its memory, and not the server.

The request is one line of JSON followed by the file; each line of the reply is a JSON object.
It imports nothing from lsa_core, so that it starts quickly.
"""

import datetime
import io
import json
import sys
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

Reply = dict[str, Any]

_BATCH = 500  # rows or paragraphs in one line of the reply
# A Word file is read as a table if one has this many rows and more than this share of the text.
_FEWEST_TABLE_ROWS = 3
_TABLE_SHARE = 0.8

_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_SIGNS = {"tab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-", "p": "\n"}
_BODY_LEVEL = 9  # the outline level of a paragraph that is no heading


def workbook(data: bytes, request: Reply) -> Iterator[Reply]:
    """The rows of the sheet asked for, or else of the visible one with the most text."""
    import python_calamine as calamine

    try:
        book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
    except calamine.PasswordError:
        yield {"error": "locked"}
        return
    sheets = [s for s in book.sheets_metadata if s.typ == calamine.SheetTypeEnum.WorkSheet]
    names = [s.name for s in sheets]
    yield {"sheets": names}
    visible = [s.name for s in sheets if s.visible == calamine.SheetVisibleEnum.Visible]
    wanted = [name for name in names if name == request["sheet"]]
    if request["sheet"] is not None and not wanted:
        return

    def load(name: str) -> Any:
        sheet = book.get_sheet_by_name(name, load_merged_cells=False)
        if (sheet.total_height + 1) * (sheet.total_width + 1) > request["cells"]:
            raise MemoryError
        return sheet

    def rows(sheet: Any) -> Iterable[list[object]]:
        return sheet.iter_rows() if sheet.height else ()

    def amount(sheet: Any) -> int:
        return sum(map(len, {c for row in rows(sheet) for c in row if isinstance(c, str)}))

    candidates = wanted or visible or names
    sheet = max(map(load, candidates), key=amount) if candidates[1:] else load(candidates[0])
    yield {"sheet": sheet.name}
    typed = ([c if isinstance(c, str) else _as_typed(c) for c in row] for row in rows(sheet))
    yield from _batches("rows", typed, sheet.height)


def _as_typed(cell: object) -> str:
    if isinstance(cell, bool):
        return "TRUE" if cell else "FALSE"
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, datetime.datetime):
        return cell.isoformat(" ", "seconds")
    return str(cell)


def word(data: bytes, request: Reply) -> Iterator[Reply]:
    """The paragraphs and their headings, or the rows if nearly all of the text is in one table."""
    from lxml import etree

    archive = zipfile.ZipFile(io.BytesIO(data))

    def part(name: str) -> Any:
        parser = etree.XMLParser(resolve_entities=False, no_network=True)
        return etree.fromstring(archive.read(name.lstrip("/")), parser)

    links = part("_rels/.rels")
    root = part(next(x.get("Target") for x in links if x.get("Type").endswith("/officeDocument")))
    w = root.tag.removesuffix("document")  # Strict Open XML has a namespace of its own
    body = root.find(f"{w}body")
    # Ruby, text that was moved elsewhere, and the second copy of a text box.
    etree.strip_elements(body, f"{w}rt", f"{w}moveFrom", _FALLBACK)
    signs = {w + name: sign for name, sign in _SIGNS.items()}

    def text(element: Any) -> str:
        pieces = element.iter(f"{w}t", *signs)
        return "".join(signs.get(piece.tag) or piece.text or "" for piece in pieces).strip()

    outermost = [p for p in body.iter(f"{w}p") if next(p.iterancestors(f"{w}p"), None) is None]
    paragraphs = list(map(text, outermost))
    styles = part("word/styles.xml") if "word/styles.xml" in archive.namelist() else ()
    levels = {style.get(f"{w}styleId"): _outline_level(style, w) for style in styles}
    styled = {
        s.getparent().getparent(): levels.get(s.get(f"{w}val")) for s in body.iter(f"{w}pStyle")
    }
    yield {"headings": [(n, styled[p]) for n, p in enumerate(outermost) if styled.get(p)]}
    total = sum(map(len, paragraphs))
    for table in body.iterfind(f"{w}tbl"):
        rows = [[text(cell) for cell in row.iterfind(f"{w}tc")] for row in table.iterfind(f"{w}tr")]
        size = sum(len(cell) for row in rows for cell in row)
        if len(rows) >= _FEWEST_TABLE_ROWS and size > _TABLE_SHARE * total:
            yield from _batches("rows", rows, len(rows))
            return
    yield from _batches("texts", paragraphs, len(paragraphs))


def _outline_level(style: Any, w: str) -> int:
    """1 for the style Heading 1, whatever Word's language calls it, and 0 for body text."""
    outline = style.find(f"{w}pPr/{w}outlineLvl")
    level = _BODY_LEVEL if outline is None else int(outline.get(f"{w}val"))
    return 0 if level == _BODY_LEVEL else level + 1


def pdf(data: bytes, request: Reply) -> Iterator[Reply]:
    """The text of each page."""
    import pypdfium2 as pdfium

    try:
        document = pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        locks = (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY)
        yield {"error": "locked" if error.err_code in locks else "damaged"}
        return
    for number, page in enumerate(document, 1):
        text = page.get_textpage().get_text_range()
        page.close()
        yield {"texts": [text], "size": len(text), "done": number / len(document)}


def _batches(key: str, items: Iterable[Any], total: int) -> Iterator[Reply]:
    remaining, done = iter(items), 0
    while batch := list(islice(remaining, _BATCH)):
        done += len(batch)
        size = sum(len("".join(item)) if key == "rows" else len(item) for item in batch)
        yield {key: batch, "size": size, "done": done / max(total, 1)}


def _cap_memory(size: int) -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):  # a lower cap is in force, or the system has none
            resource.setrlimit(resource.RLIMIT_DATA, (size, size))


def _send(reply: Reply) -> None:
    sys.stdout.buffer.write(json.dumps(reply, ensure_ascii=False).encode(errors="ignore") + b"\n")
    sys.stdout.buffer.flush()


def main() -> None:
    request = json.loads(sys.stdin.buffer.readline())
    data = sys.stdin.buffer.read()
    _cap_memory(request["memory"])
    parse = {"workbook": workbook, "word": word, "pdf": pdf}[request["format"]]
    try:
        for reply in parse(data, request):
            _send(reply)
    except MemoryError:
        _send({"error": "large"})
    except ImportError as error:
        _send({"error": "missing", "package": str(error.name)})
    except BaseException as error:  # a panic in Rust is not an Exception
        _send({"error": "large" if "limit exceeded" in str(error).lower() else "damaged"})


if __name__ == "__main__":
    main()
