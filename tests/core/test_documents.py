import pytest

from lsa_core import Corpus
from lsa_core.documents import PART_LENGTH, Record, part_starts, read_part, record_of, words_to_mark
from lsa_core.passages import best_passage, occurrences, passage
from tests.helpers import plain


def test_a_record_keeps_its_row_in_a_selection_and_has_no_empty_column():
    corpus = Corpus(["a", "b"], labels=["A", "B"], columns={"x": ["1", ""], "y": ["2", "3"]})
    assert record_of(corpus.select([1]), 0) == Record("B", "", 2, {"y": "3"})


@pytest.mark.parametrize(
    ("sentence", "word", "written"),
    [("Two cats sat by a dog. ", "cat", "cats"), ("昨日ｶﾞｲﾄﾞが走った。", "ガイド", "ｶﾞｲﾄﾞ")],
)
def test_the_parts_spell_the_document_and_mark_every_use(sentence, word, written):
    text = sentence * 4_000
    analysis = plain(f"{sentence} / {text} / {sentence}")
    parts = [read_part(analysis, 1, n, [(word, 0)]) for n in range(len(part_starts(text)))]
    assert len(parts) > 1
    assert "".join(part.text for part in parts) == text
    assert [part.text[a:b] for part in parts for a, b, _ in part.marks] == [written] * 4_000
    last = occurrences(analysis, word, 4_000, 1)[0]
    assert last.first_marked == parts[-1].offset + parts[-1].marks[-1][0] == text.rindex(written)


def test_a_text_without_breaks_is_still_cut():
    assert part_starts("x" * (3 * PART_LENGTH)) == [0, PART_LENGTH, 2 * PART_LENGTH]


def test_words_beyond_the_passage_are_marked_in_the_document():
    analysis = plain("cat " + "and " * 100 + "dog / ")
    found = best_passage(analysis, 0, ["cat", "dog"])
    assert len(found.marks) == 1
    assert read_part(analysis, 0, 0, words_to_mark(analysis, found)).marks == (
        (0, 3, 0),
        (404, 407, 0),
    )
    assert read_part(analysis, 1, 0, words_to_mark(analysis, found)).marks == ()


def test_only_the_words_that_a_passage_still_marks_are_marked_in_its_document():
    analysis = plain("elk / " + "fox " * 50 + "ant bees cat")
    found = passage(analysis, [(51, 0), (52, 1), (53, 0)], margin=0)
    assert words_to_mark(analysis, found._replace(marks=found.marks[1:-1])) == [("bee", 1)]


def test_a_narrowed_analysis_reads_its_own_documents():
    analysis = plain("cat dog / elk fox / a dog and a cat").only([1, 2])
    (found,) = occurrences(analysis, "cat")
    whole = read_part(analysis, found.document, 0, words_to_mark(analysis, found))
    assert (whole.text, whole.marks) == ("a dog and a cat", ((12, 15, 0),))
    assert record_of(analysis.corpus, found.document).row == 3


@pytest.mark.parametrize(
    ("digits", "number"), [("drop-numbers", "1984"), ("drop-numbers", "2nd"), ("drop-any", "B12")]
)
def test_a_number_that_a_search_matched_is_marked(digits, number):
    text = "fox " * 50 + f"{number} cats and 77 " + "fox " * 50 + number
    analysis = plain(f"{text} / elk 77", digits=digits)
    [hit] = analysis.search(f"cat {number}", top=1).itertuples()
    found = best_passage(analysis, hit.document, hit.matched)
    assert [found.text[a:b] for a, b, _ in found.marks] == [number, "cats"]
    whole = read_part(analysis, 0, 0, words_to_mark(analysis, found))
    assert [text[a:b] for a, b, _ in whole.marks] == [number, "cats", number]
