import pytest

from benchmarks.readers import make_docx
from lsa_core import read
from tests.core.reading.remarks import SAID

NESTED = "# Book\n## Up\n### One\n{}\n### Two\n{}\n## Down\n### One\n{}\n### One\n{}".format(*SAID)
NAMES = ["Up / One", "Up / Two", "Down / One", "Down / One (2)"]


@pytest.mark.parametrize("unit", [None, "paragraph", "sentence"])
def test_names_are_distinct_and_can_be_the_groups(upload, unit):
    reading = upload("a.md", NESTED, unit=unit)
    assert (reading.corpus.texts, list(reading.corpus.rows)) == (SAID, [4, 6, 9, 11])
    assert list(reading.with_options(group_column="chapter").corpus.groups) == NAMES
    assert "Headings found: 7." in str(reading.corpus.notes[-1])


def test_the_unit_line_keeps_the_headings(upload):
    assert upload("a.md", NESTED, unit="line").corpus.texts[:4] == ("Book", "Up", "One", SAID[0])


def test_headings_without_text_stay_documents(upload):
    assert upload("a.md", "# Salt\n# Rye\n# Oak").corpus.texts == ("Salt", "Rye", "Oak")


def test_heading_styles_in_word(upload):
    heading = '<w:p><w:pPr><w:pStyle w:val="Heading1"/></w:pPr><w:r><w:t>{}</w:t></w:r></w:p>'
    body = "".join(f"{heading.format(s[:4])}<w:p><w:r><w:t>{s}</w:t></w:r></w:p>" for s in SAID[:2])
    corpus = upload("a.docx", make_docx([], body)).corpus
    assert (corpus.texts, list(corpus.columns["chapter"])) == (SAID[:2], ["The", "Long"])


@pytest.mark.parametrize(
    ("name", "count", "last"),
    [
        ("ja/kokoro.txt", 36 + 18 + 56, "下 先生と遺書 / 五十六"),
        ("en/alice.txt", 12, "CHAPTER XII. Alice’s Evidence"),
        ("ru/chekhov_palata_6.txt", 19, "XIX"),
        ("ru/pushkin_ruslan.txt", 9, "Примечания"),
    ],
)
def test_real_books(data, name, count, last):
    chapters = list(read(data / name).columns["chapter"])
    assert (len(set(chapters) - {""}), chapters[-1]) == (count, last)
