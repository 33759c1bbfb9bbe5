import gzip
import io
import lzma
import struct
import tracemalloc

import openpyxl
import pytest

from benchmarks.readers import make_docx, make_xlsx, make_zip
from lsa_core import InputError
from lsa_core.reading import read_files, read_text

MB = 1_000_000


@pytest.fixture(autouse=True)
def one_megabyte(monkeypatch):
    monkeypatch.setenv("LSA_LAB_MAX_TEXT_MB", "1")


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
def test_one_enormous_word_up_to_the_limit(upload, name):
    assert upload(name, "a" * MB).corpus.size == MB
    with pytest.raises(InputError, match="limit of 1 MB"):
        upload(name, "a" * (MB + 1))


BOMBS = {
    "a.zip": lambda text: make_zip({"a.txt": text}),
    "a.txt.gz": lambda text: gzip.compress(text.encode()),
    "a.txt.xz": lambda text: lzma.compress(text.encode(), preset=0),
    "a.docx": lambda text: make_docx([text]),
    "a.xlsx": lambda text: make_zip({"[Content_Types].xml": "", "xl/sharedStrings.xml": text}),
}


@pytest.mark.parametrize("name", BOMBS)
def test_what_unpacks_beyond_the_limit_is_not_loaded(upload, name):
    data = BOMBS[name]("a" * 20 * MB)
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match=f"{name}.*limit of 1 MB"):
            upload(name, data)
        assert tracemalloc.get_traced_memory()[1] < 8 * MB
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("name", ["a.zip", "a.xlsx"])
def test_an_understated_size_is_damage(upload, name):
    data = BOMBS[name]("a" * 2 * MB).replace(struct.pack("<I", 2 * MB), struct.pack("<I", 99))
    with pytest.raises(InputError, match="damaged"):
        upload(name, data)


def test_files_share_the_limit():
    half = ("a.txt", b"a" * 600_000)
    with pytest.raises(InputError, match="limit of 1 MB"):
        read_files([half, half])
    assert len(read_files([half, ("b.txt", half[1] * 2)]).problems) == 1


def test_a_string_shared_by_many_cells_counts_each_time(upload):
    with pytest.raises(InputError, match="limit of 1 MB"):
        upload("a.xlsx", make_xlsx({"S": [["word " * 6_000]] * 50}))


@pytest.mark.parametrize("cell", ["XFD1048576", "CA1000000", "Z20000"])
def test_a_far_away_cell(upload, cell):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"] = book.active[cell] = "word"
    book.save(data)
    with pytest.raises(InputError, match="far from the rest"):
        upload("a.xlsx", data.getvalue())


def test_documents_and_lines_are_bounded():
    assert len(read_text("a\n" * 20_000).corpus) == 20_000
    for text in ("a\n" * 20_001, "Go on. " * 20_001):
        with pytest.raises(InputError, match="20,000 documents"):
            read_text(text)
    with pytest.raises(InputError, match="40,000 lines"):
        read_text("a" + "\n" * 40_001)


def test_json_values_are_counted_before_they_are_built(upload):
    with pytest.raises(InputError, match="too many values"):
        upload("a.json", '{"a":[' + "{}," * 50_000 + "{}]}")


def test_columns_up_to_the_limit(upload):
    table = "text" + ",n" * 4_999 + "\nred fox" + ",1" * 4_999
    assert upload("a.csv", table).corpus.texts == ("red fox",)
    with pytest.raises(InputError, match="5,000 columns"):
        upload("a.csv", table + ",1")
