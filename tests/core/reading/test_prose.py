import pytest

from benchmarks.readers import make_docx
from lsa_core.reading import read_text
from tests.core.reading.cases import texts


def test_blank_lines_are_counted_and_can_mark_paragraphs():
    text = "oak\nelm\n\nfir\nash"
    assert read_text(text).corpus.blank == 1
    assert texts(text, unit="paragraph") == ("oak elm", "fir ash")
    assert texts(text, unit="file") == ("oak\nelm\nfir\nash",)


def test_one_paragraph_is_split_from_five_sentences():
    assert len(texts("僕は君の笑顔が好き。君は僕の何が好き?")) == 1
    assert len(texts("Cats nap. " * 4)) == 1
    reading = read_text("Cats nap. " * 5)
    assert (reading.corpus.texts, reading.chosen.unit) == (("Cats nap.",) * 5, "sentence")


@pytest.mark.parametrize(
    ("name", "text", "unit", "rows"),
    [
        ("a.txt", "\noak\n\nelm\nfir", None, (2, 4, 5)),
        ("a.txt", "```\noak\nelm\n```", None, (2, 3)),
        ("a.txt", "\noak\nelm\n\n\nfir\nash", "paragraph", (2, 6)),
        ("a.txt", "\noak\nelm", "file", (2,)),
        ("a.txt", "Go on. Stop.\n\nWait.", "sentence", (1, 1, 3)),
        ("a.txt", "Wind blows,\nall night. Rain falls,\nall day.\nWe wait.", "sentence", (1, 2, 4)),
        ("a.txt", "Law\n*** START OF THE PROJECT GUTENBERG X ***\n\noak\nelm", None, (4, 5)),
        ("a.txt", f"題\n{'-' * 20}\n記号について\n{'-' * 20}\n本文\n底本：全集", None, (1, 5)),
        ("a.md", "---\na: b\n---\n# Cats\n```\ncode\n```\n- milk\n- fish", None, (4, 8, 9)),
    ],
    ids=range(9),
)
def test_a_document_knows_the_line_on_which_it_starts(upload, name, text, unit, rows):
    corpus = upload(name, text, unit=unit).corpus
    assert (corpus.rows, corpus.columns.shape) == (rows, (len(rows), 0))
    sheet = corpus.sheet()
    assert tuple(sheet.table.index[sheet.positions]) == rows


def test_word_counts_paragraphs(upload):
    assert upload("a.docx", make_docx(["oak", "", "elm"])).corpus.rows == (1, 3)
