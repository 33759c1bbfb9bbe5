import random

import pytest

from lsa_core import read
from lsa_core.reading import read_text
from tests.core.reading.cases import texts


@pytest.mark.parametrize(
    "labels", [("Q: ", "A: ") * 2, ("Q. ", "A. ") * 2, ("Q1: ", "A1: ", "Q2: ", "A2: ")]
)
def test_questions_and_answers(labels):
    text = "{}Why\n{}It was cold,\nso we left.\n\nThe point is: no heat\n{}And then\n{}Home"
    corpus = read_text(text.format(*labels)).corpus
    assert corpus.texts == (
        "Why",
        "It was cold, so we left. The point is: no heat",
        "And then",
        "Home",
    )
    assert list(corpus.columns["speaker"]) == ["Q", "A", "Q", "A"]


def test_japanese_turns_are_joined_without_spaces():
    text = "司会：どうですか。\n学生Ａ：冬は\n寒いです。\n司会：ほかには？\n学生Ａ：ありません。"
    assert texts(text) == ("どうですか。", "冬は寒いです。", "ほかには？", "ありません。")


@pytest.mark.parametrize(
    "lines",
    [
        ("Physics: a first course", "Art: a history", "Physics: problems", "Art: the basics"),
        ("Food: very good.", "Staff: kind.", "Room: small.", "Price: fair."),
        ("Methods: We asked.", "Results: Few came.", "Methods: We wrote.", "Results: All did."),
        ("Oak: tall.", "Elm: old.", *["It grows slowly."] * 12, "Oak: hard.", "Elm: rare."),
        ("Pros: quiet.", "Cons: cold.", "Pros: cheap.", "Cons: far."),
    ],
)
def test_other_lines_with_colons_stay_whole(lines):
    assert texts("\n".join(lines)) == lines


@pytest.mark.parametrize("name", ["en/all_book_titles.txt", "en/goodbooks.csv"])
def test_real_titles_have_neither_speakers_nor_chapters(data, name):
    titles, chance = read(data / name).texts, random.Random(0)
    with_colons = sorted(title for title in titles if ":" in title)
    for _ in range(100):
        size, at = chance.choice([4, 8, 30, 200]), chance.randrange(len(with_colons) - 4)
        samples = chance.sample(titles, size), chance.sample(with_colons, size)
        for sample in (*samples, with_colons[at : at + size]):
            assert not {"speaker", "chapter"} & set(read_text("\n".join(sample)).columns), sample
