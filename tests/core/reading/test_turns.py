import pytest

from benchmarks.readers import make_docx
from tests.core.reading.cases import texts
from tests.core.reading.remarks import EXPORTS, SAID, TRANSCRIPTS, WHO


@pytest.mark.parametrize("name", TRANSCRIPTS)
def test_every_transcript_gives_its_turns(upload, name):
    text, time = TRANSCRIPTS[name]
    corpus = upload(name, text).corpus
    assert (corpus.texts, tuple(corpus.columns["speaker"]), corpus.blank) == (SAID, WHO, 0)
    assert corpus.columns.iloc[0].get("time") == time


@pytest.mark.parametrize("name", [name for name in EXPORTS if not name.endswith(".md")])
def test_pasting_is_like_uploading(name):
    assert texts(EXPORTS[name]) == SAID


def test_a_transcript_in_word_is_numbered_by_paragraph(upload):
    paragraphs = [f"{who}   0:05\n{text}" for who, text in zip(WHO, SAID, strict=True)]
    corpus = upload("a.docx", make_docx(["Meeting", *paragraphs])).corpus
    assert (corpus.texts, list(corpus.rows)) == (SAID, [2, 3, 4, 5])


@pytest.mark.parametrize("name", ["android-es.txt", "wide.txt"])
def test_the_unit_line_overrules_the_guess(name):
    assert texts(EXPORTS[name], unit="line") == tuple(EXPORTS[name].splitlines())


@pytest.mark.parametrize("name", ["teams.vtt", "android.txt", "plain.txt"])
def test_spaces_that_do_not_break(upload, name):
    corpus = upload(name, EXPORTS[name].replace("Member One", "Member\xa0One", 2)).corpus
    assert (corpus.texts, tuple(corpus.columns["speaker"])) == (SAID, WHO)
