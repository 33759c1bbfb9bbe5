import gzip
import lzma
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from benchmarks.readers import make_docx, make_ods, make_pdf, make_xlsx, make_zip
from lsa_core import InputError
from lsa_core.reading import read, read_word_list

BOOK = make_xlsx(
    {
        "Cover": [["Our books"]],
        "Books": [["title", "year"], ["War and Peace", 1869], [], [1984, 1949], ["007", True]],
    }
)
LOCK = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O({'o' * 32})/U({'u' * 32})>>/ID[(a)(a)]"
OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


def run(text):
    return f"<w:r><w:t>{text}</w:t></w:r>"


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


def test_a_pdf_paragraph_crosses_pages_without_their_numbers(upload):
    pages = [
        [
            "The keeper rose before dawn, as he had done for",
            "thirty years, and climbed to the top of the light-",
            "house to put out the lamp that burned there and",
            "1",
        ],
        [
            "to look at the sea.",
            "His daughter had left for the city in the spring of",
            "that year.",
            "- 2 -",
        ],
        [],
    ]
    corpus = upload("a.pdf", make_pdf(pages)).corpus
    assert corpus.texts == (
        "The keeper rose before dawn, as he had done for thirty years, and climbed to the top of "
        "the lighthouse to put out the lamp that burned there and to look at the sea.",
        "His daughter had left for the city in the spring of that year.",
    )
    assert str(corpus.notes[0]) == "Pages with no text, such as scans: 1."


def test_pdfs_read_together_stay_apart(upload):
    words = ["oak", "elm", "fir", "ash"]
    with ThreadPoolExecutor(4) as pool:
        found = pool.map(lambda word: upload("a.pdf", make_pdf([[word]])).corpus.texts[0], words)
    assert list(found) == words


@pytest.mark.parametrize(
    "text",
    [
        '{"n":1.50,"text":"red fox"}\n\n{"text":null}\n{"by":{"city":"Oslo"},"text":"owl"}\n',
        '[{"n":1.50,"text":"red fox"},\n{},{"text":"owl","by":{"city":"Oslo"}}]',
        '{"data":[{"n":1.50,"text":"red fox"},{},{"text":"owl\\ud83d","by":{"city":"Oslo"}}]}',
    ],
)
def test_json_records(upload, text):
    corpus = upload("a.jsonl", text, label_column="n", group_column="by.city").corpus
    assert (corpus.texts, corpus.blank) == (("red fox", "owl"), 1)
    assert (corpus.labels, corpus.groups) == (("1.50", ""), ("", "Oslo"))


@pytest.mark.parametrize(("suffix", "pack"), [("gz", gzip.compress), ("xz", lzma.compress)])
def test_compressed_files(upload, suffix, pack):
    assert upload(f"a.csv.{suffix}", pack(b"id,text\n1,red fox")).corpus.texts == ("red fox",)


REFUSED = {
    "scan.pdf": (make_pdf([[]]), "holds no text"),
    "locked.pdf": (make_pdf([["secret"]], LOCK), "password"),
    "locked.xlsx": (OLD_OFFICE + "EncryptedPackage\0".encode("utf-16-le"), "password"),
    "cut.pdf": (b"%PDF-1.4\n1 0 obj", "damaged"),
    "cut.xlsx": (BOOK[:900], "damaged"),
    "cut.xls": (OLD_OFFICE + bytes(600), "damaged"),
    "cut.txt.gz": (gzip.compress(b"red fox" * 99)[:-9], "damaged"),
    "hollow.docx": (make_zip({"[Content_Types].xml": "<", "word/a": ""}), "damaged"),
    "text.docx": (b"plain words", "damaged"),
    "old.doc": (OLD_OFFICE + "WordDocument\0".encode("utf-16-le"), "not supported"),
    "page.xls": (b"<html><table></table></html>", "not supported"),
    "noise.txt": (random.Random(0).randbytes(2_000), "binary data"),
    "empty.txt": (b" \n", "No text"),
    "cut.jsonl": (b'{"text":"a"}\n{"text":', "line 2"),
    "deep.json": (b'{"a":' * 100_000, "not valid JSON"),
    "photos.zip": (make_zip({"a.jpg": "x"}), "no file of these types"),
    "repeats.ods": (make_ods([["word"]], 9_000), "too much memory"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_bad_file_is_named_with_the_cause(upload, name):
    data, cause = REFUSED[name]
    with pytest.raises(InputError, match=f"^{name} could not be read.*{cause}"):
        upload(name, data)


def test_a_small_csv_imports_no_heavy_reader():
    script = (
        "import sys; from lsa_core.reading import read_files;"
        "read_files([('a.csv', b'id,text\\n1,fox')]);"
        "print({'docx', 'pypdfium2', 'python_calamine', 'pandas'} & set(sys.modules))"
    )
    root = Path(__file__).parents[3]
    assert subprocess.check_output([sys.executable, "-c", script], cwd=root).strip() == b"set()"


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.txt", "# 除外する語の一覧\nこと\r\nもの、ため  # 名詞\nc#, こと\n".encode("cp932")),
        ("a.xlsx", make_xlsx({"S": [["Stop words"], ["こと", "もの"], ["ため"], ["c#"]]})),
    ],
    ids=["text", "workbook"],
)
def test_word_lists(name, data):
    assert read_word_list(name, data) == ("こと", "もの", "ため", "c#")


def test_a_word_list_in_an_unclear_encoding_is_refused():
    with pytest.raises(InputError, match="Save it as UTF-8"):
        read_word_list("a.txt", "# mine\nこと\r\nもの、ため  # nouns\nc#, こと\n".encode("cp932"))


@pytest.mark.parametrize(("count", "cause"), [(0, "No words"), (50_001, "more than 50,000")])
def test_a_word_list_may_be_neither_empty_nor_endless(count, cause):
    with pytest.raises(InputError, match=f"stop.txt.*{cause}"):
        read_word_list("stop.txt", " ".join(map(str, range(count))).encode())
