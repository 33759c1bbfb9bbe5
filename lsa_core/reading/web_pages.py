"""HTML to paragraphs with their headings, or to rows if the page is one table.

lxml's HTML parser reads no DTD, so a page cannot make it open a file or an address.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from lsa_core.reading.content import (
    MAX_COLUMNS,
    Content,
    Row,
    check_column_count,
    check_line_count,
    max_cells,
    preview_of,
)
from lsa_core.reading.paragraphs import join_lines
from lsa_core.support.messages import InputError

_TABLE_SHARE = 0.8  # of the text beside the headings, for the page to be read as that table
_FEWEST_TABLE_ROWS = 2
_MOST_CELL_PARAGRAPHS = 10  # a table with more in one cell only lays out the page
_WIDEST_SPAN = 50  # columns that one cell is taken to cover, at most

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_PARAGRAPHS = {"p", "li", "dt", "dd", "caption", "figcaption", *_HEADINGS}
_BLOCKS = re.compile(
    "address|article|blockquote|body|center|details|div|dl|figure|header|hr|main|ol|pre|section"
    f"|summary|table|td|th|tr|ul|{'|'.join(sorted(_PARAGRAPHS))}"
)
_NOT_TEXT = re.compile(
    "annotation|button|footer|iframe|nav|noscript|rp|rt|script|select|style|svg|template"
    "|textarea|title|xml"
)
# Values of role, epub:type, class and id that mark what surrounds the text.
_FURNITURE = re.compile(
    "banner|breadcrumbs?|contentinfo|complementary|footer|landmarks|nav|navbar|navigation|sidebar"
    "|(?:doc-)?(?:noteref|pagebreak|toc)|pagenum|mw-editsection|pg-boilerplate"
    "|bibliographical_information|notation_notes"
)
_HIDDEN = re.compile(r"display: ?none")
_BLANK_LINE = re.compile(r"\n[ \t]*+\n")
_BREAK = "\0"  # stands for <br>; decoded text holds none


@dataclass
class _Block:
    text: str
    level: int  # of a heading, or 0
    is_link: bool
    in_main: bool


@dataclass
class _Table:
    rows: list[Row] = field(default_factory=list)
    cells: int = 0  # with those that a merged cell covers
    is_layout: bool = False
    first_block: int = 0  # of the open cell
    span: tuple[int, int] = (1, 1)  # its columns and rows
    # For each column, the text of a cell that reaches down, and the last row that it covers.
    reaching: dict[int, tuple[str, int]] = field(default_factory=dict)

    def add_cell(self, text: str) -> None:
        if not self.rows:
            self.rows.append([])
        row = self.rows[-1]
        self.cells -= len(row)
        while (above := self.reaching.get(len(row))) and above[1] >= len(self.rows):
            row.append(above[0])
        columns, rows = self.span
        if rows > 1:
            self.reaching[len(row)] = (text, len(self.rows) + rows - 1)
        row += [text, *[""] * (min(columns, _WIDEST_SPAN) - 1)]
        check_column_count(len(row))
        self.cells += len(row)
        if self.cells > max_cells():
            raise InputError("The table has too many cells. Use a part of it.")


class _Collector:
    """Receives the parser's events, so that no tree is built."""

    def __init__(self) -> None:
        self.blocks: list[_Block] = []
        self.tables: list[_Table] = []
        self._open_tables: list[_Table] = []
        self._pieces: list[str] = []
        self._has_own_words = False  # outside links
        self._skipped = self._level = 0  # depth inside what is left out; the open heading's level
        self._inside = dict.fromkeys(("a", "main", "pre", *_PARAGRAPHS), 0)

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        if self._skipped or _is_furniture(tag, attributes):
            self._skipped += 1
            return
        if tag == "br" and any(self._inside[name] for name in _PARAGRAPHS):
            self._pieces.append(_BREAK)
        elif _BLOCKS.fullmatch(tag) or tag == "br":
            self._end_block()
        if tag in self._inside and (tag != "a" or "href" in attributes):
            self._inside[tag] += 1
        self._level = _HEADINGS.get(tag, self._level)
        table = self._open_tables[-1] if self._open_tables else None
        if tag == "table":
            if table:
                table.is_layout = True
            self._open_tables.append(_Table())
        elif table and tag == "tr":
            table.rows.append([])
        elif table and tag in ("td", "th"):
            table.first_block = len(self.blocks)
            table.span = (_span(attributes, "colspan"), _span(attributes, "rowspan"))

    def end(self, tag: str) -> None:
        if self._skipped:
            self._skipped -= 1
            return
        if _BLOCKS.fullmatch(tag):
            self._end_block()
        if self._inside.get(tag):
            self._inside[tag] -= 1
        if tag in _HEADINGS:
            self._level = 0
        elif self._open_tables and tag == "table":
            self.tables.append(self._open_tables.pop())
        elif self._open_tables and tag in ("td", "th"):
            table = self._open_tables[-1]
            table.is_layout |= len(self.blocks) - table.first_block > _MOST_CELL_PARAGRAPHS
            if not table.is_layout:
                table.add_cell("\n".join(b.text for b in self.blocks[table.first_block :]))

    def data(self, text: str) -> None:
        if not self._skipped:
            self._pieces.append(text)
            self._has_own_words |= not self._inside["a"] and any(map(str.isalpha, text))

    def close(self) -> None:
        self._end_block()

    def _end_block(self) -> None:
        whole = "".join(self._pieces)
        is_link = not self._has_own_words and any(map(str.isalpha, whole))
        for part in _BLANK_LINE.split(whole) if self._inside["pre"] else [whole]:
            lines = filter(None, map(_unwrapped, part.split(_BREAK)))
            if text := (" " if self._level else "\n").join(lines):
                self.blocks.append(_Block(text, self._level, is_link, self._inside["main"] > 0))
        check_line_count(len(self.blocks))
        self._pieces, self._has_own_words = [], False


def read_page(lines: list[str]) -> Content:
    page = _parse(lines)
    blocks = _text_blocks(page.blocks)
    size = sum(len(block.text) for block in blocks if not block.level)
    for table in page.tables:
        filled = sum(len(cell) for row in table.rows for cell in row)
        is_data = len(table.rows) >= _FEWEST_TABLE_ROWS and not table.is_layout
        if is_data and filled > _TABLE_SHARE * size:
            return Content(rows=table.rows, preview=preview_of(map("\t".join, table.rows)))
    return _running_text(blocks)


def read_pages(pages: Iterable[list[str]]) -> Content:
    """The pages of a book as one text."""
    return _running_text(_text_blocks([block for page in pages for block in _parse(page).blocks]))


def _parse(lines: list[str]) -> _Collector:
    from lxml import etree

    page = _Collector()
    parser = etree.HTMLParser(target=page, encoding="utf-8", no_network=True, huge_tree=True)
    etree.fromstring("\n".join([*lines, " "]).encode(), parser)
    return page


def _text_blocks(blocks: list[_Block]) -> list[_Block]:
    """Those in <main> if there is one. Bare links are menus, unless the page is a list of them."""
    blocks = [block for block in blocks if block.in_main] or blocks
    worded = [block for block in blocks if block.level or not block.is_link]
    is_list = 2 * sum(len(b.text) for b in worded) < sum(len(b.text) for b in blocks)
    return blocks if is_list else worded


def _running_text(blocks: list[_Block]) -> Content:
    texts = [block.text for block in blocks]
    headings = {n: block.level for n, block in enumerate(blocks) if block.level}
    return Content(texts, preview=preview_of(texts), unit="paragraph", headings=headings)


def _is_furniture(tag: str, attributes: Mapping[str, str]) -> bool:
    if _NOT_TEXT.fullmatch(tag):
        return True
    if not attributes or tag in ("html", "body", "main"):
        return False
    marks = " ".join(attributes.get(name, "") for name in ("role", "epub:type", "class", "id"))
    hidden = "hidden" in attributes or _HIDDEN.search(attributes.get("style", ""))
    return bool(hidden) or any(map(_FURNITURE.fullmatch, marks.lower().split()))


def _span(attributes: Mapping[str, str], name: str) -> int:
    value = attributes.get(name, "")
    return int(value) if value.isdecimal() and len(value) <= len(str(MAX_COLUMNS)) else 1


def _unwrapped(text: str) -> str:
    """White space as a browser shows it, without soft hyphens."""
    lines = [" ".join(words) for line in text.split("\n") if (words := line.split())]
    return join_lines(lines).replace("\xad", "").strip() if lines else ""
