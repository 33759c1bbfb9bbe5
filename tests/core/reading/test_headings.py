import pytest

from lsa_core.reading import read_text
from tests.core.reading.cases import texts
from tests.core.reading.remarks import SAID


def book(headings):
    return "\n\n".join(f"{h}\n\n{text}" for h, text in zip(headings, SAID, strict=True))


@pytest.mark.parametrize(
    "headings",
    [
        ("CHAPTER I. Salt", "CHAPTER II. Rye", "CHAPTER III. Oak", "Epilogue"),
        ("Chapter One", "Chapter Two", "Chapter Three", "Chapter Four"),
        ("CHAPTER I.\nSalt", "CHAPTER II.\nRye", "CHAPTER III.\nOak", "CHAPTER IV.\nWhy?"),
        ("Глава 1", "Глава 2", "Глава 3", "Глава 4"),
        ("Песнь первая", "Песнь вторая", "Песнь третия", "Песнь четвёртая"),
        ("I", "II", "III", "IV"),
        ("第一章　塩", "第二章　麦", "第三章", "第４章"),
        ("九", "十", "十一", "十二"),
    ],
)
def test_headings_become_a_column(headings):
    corpus = read_text(book(headings)).corpus
    assert corpus.texts == SAID
    assert list(corpus.columns["chapter"]) == [" ".join(h.split()) for h in headings]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_contents_make_no_chapters(gap):
    headings = [f"Chapter {n}" for n in range(1, 5)]
    chapters = read_text(gap.join([*headings, book(headings)])).corpus.columns["chapter"]
    assert list(chapters) == [""] * 4 + headings


@pytest.mark.parametrize(
    "lines",
    [
        ("Book 1", "Salt", "Rye", "Book 2", "Oak", "Elm"),
        ("1", SAID[0], "2", SAID[1], "3", SAID[2]),
        ("Chapter 1 was dull.", SAID[0], "Chapter 2 was better.", SAID[1]),
        ("X", SAID[0], "V", SAID[1]),
    ],
)
def test_what_only_looks_like_headings(lines):
    assert texts("\n".join(lines)) == lines
