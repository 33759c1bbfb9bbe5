import gzip
import lzma
import struct
import tracemalloc

import pytest

from benchmarks.readers import make_docx, make_zip
from lsa_core import InputError, read
from lsa_core.reading import archives
from tests.core.reading.cases import MB


@pytest.mark.parametrize(("suffix", "pack"), [("gz", gzip.compress), ("xz", lzma.compress)])
def test_compressed_files(upload, suffix, pack):
    assert upload(f"a.csv.{suffix}", pack(b"id,text\n1,red fox")).corpus.texts == ("red fox",)


BOMBS = {
    "a.zip": lambda text: make_zip({"a.txt": text}),
    "a.txt.gz": lambda text: gzip.compress(text.encode()),
    "a.txt.xz": lambda text: lzma.compress(text.encode(), preset=0),
    "a.docx": lambda text: make_docx([text]),
    "a.xlsx": lambda text: make_zip({"[Content_Types].xml": "", "xl/sharedStrings.xml": text}),
}


@pytest.mark.usefixtures("one_megabyte")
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


@pytest.mark.usefixtures("one_megabyte")
@pytest.mark.parametrize("name", ["a.zip", "a.xlsx"])
def test_an_understated_size_is_damage(upload, name):
    data = BOMBS[name]("a" * 2 * MB).replace(struct.pack("<I", 2 * MB), struct.pack("<I", 99))
    with pytest.raises(InputError, match="damaged"):
        upload(name, data)


def test_names_in_a_japanese_windows_zip(upload):
    data = make_zip({"AAAAAAAAAAAAAA.txt": "oak", "b.txt": "elm"})
    data = data.replace(b"A" * 14, "吾輩は猫である".encode("cp932"))
    assert upload("a.zip", data).corpus.labels == ("b", "吾輩は猫である")


@pytest.mark.parametrize("separator", ["/", "\\"])
@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Отзывы", "cp866"),
        ("Интервью с учителем", "cp866"),
        ("Gespräch mit Schülern", "cp437"),
        ("Réponses des élèves", "cp437"),
        ("アンケートの集計表", "cp932"),
        ("ソフトの感想", "cp932"),
        ("Отзывы", "utf-8"),
    ],
)
def test_names_from_windows_on_any_system(monkeypatch, name, encoding, separator):
    raw = name.encode(encoding)
    data = make_zip({"A" * len(raw) + ".txt": "oak"}).replace(b"A" * len(raw), raw)
    with monkeypatch.context() as patch:
        patch.setattr("os.sep", separator)
        archive = archives.open_zip(data)
    assert [found for found, _ in archives.list_files(archive)] == [f"{name}.txt"]


def test_markup_does_not_count_as_text(data, monkeypatch):
    monkeypatch.setenv("LSA_LAB_MAX_TEXT_MB", "3")
    assert len(read(data / "ja/hotel_reviews.xlsx")) > 4_701
