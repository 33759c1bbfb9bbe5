from pathlib import Path

import pytest

from benchmarks.readers import make_docx, make_zip
from lsa_core import InputError
from lsa_core.reading import read
from tests.core.reading.cases import BOOK


def test_the_fullest_sheet_is_read_with_cells_as_typed(upload):
    reading = upload("a.xlsx", BOOK, label_column="year")
    assert reading.corpus.texts == ("War and Peace", "1984", "007")
    assert (reading.corpus.labels, reading.corpus.blank) == (("1869", "1949", "TRUE"), 1)
    assert (reading.chosen.sheet, reading.sheets) == ("Books", ("Cover", "Books"))


def test_a_sheet_can_be_chosen(upload):
    assert upload("a.xlsx", BOOK, sheet="Cover").corpus.texts == ("Our books",)
    with pytest.raises(InputError, match=r"no sheet Data\. Choose from: Cover, Books"):
        upload("a.xlsx", BOOK, sheet="Data")


def test_xls():
    assert read(Path(__file__).with_name("books.xls")).texts == ("War and Peace", "雪国", "1984")


def run(text):
    return f"<w:r><w:t>{text}</w:t></w:r>"


def test_word_keeps_insertions_and_drops_deletions_and_ruby(upload):
    reading, base = f"<w:rt>{run('ねこ')}</w:rt>", f"<w:rubyBase>{run('猫')}</w:rubyBase>"
    ruby = f"<w:r><w:ruby>{reading}{base}</w:ruby></w:r>"
    changes = f"<w:ins>{run('が鳴く')}</w:ins><w:del><w:r><w:delText>犬</w:delText></w:r></w:del>"
    data = make_docx(["First", ""], f"<w:p>{ruby}{changes}</w:p>")
    assert upload("a.docx", data).corpus.texts == ("First", "猫が鳴く")


def test_a_word_file_that_is_a_table_is_read_as_one(upload):
    rows = [("id", "comment"), (1, "Too cold"), (2, "Lovely view")]
    cells = ["".join(f"<w:tc><w:p>{run(cell)}</w:p></w:tc>" for cell in row) for row in rows]
    table = "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>"
    assert upload("a.docx", make_docx([], table)).corpus.texts == ("Too cold", "Lovely view")


def test_strict_open_xml(upload):
    strict = "http://purl.oclc.org/ooxml"
    link = f'Type="{strict}/officeDocument/relationships/officeDocument" Target="word/document.xml"'
    body = f"<w:body><w:p>{run('Too cold')}</w:p></w:body>"
    parts = {
        "[Content_Types].xml": "<Types/>",
        "_rels/.rels": f"<Relationships><Relationship {link}/></Relationships>",
        "word/document.xml": f'<w:document xmlns:w="{strict}/wordprocessingml/main">{body}'
        "</w:document>",
    }
    assert upload("a.docx", make_zip(parts)).corpus.texts == ("Too cold",)
