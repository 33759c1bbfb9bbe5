import math

import numpy as np
import pytest

from lsa_core import InputError
from lsa_core.search import similar_documents, similarity_table
from lsa_core.space import signed_words
from tests.helpers import NINE, plain

PETS = "the cat drinks milk / the cat likes fish / the dog likes fish / a dog drinks milk / a comet"


def test_queries_pass_through_the_tokenizer():
    space = plain(PETS).space("ppmi")
    assert space.neighbours(" Cats! ").equals(space.neighbours("cat"))
    assert list(space.neighbours("cat", top=3).columns) == ["word", "similarity"]
    japanese = plain("犬が走る / 猫が走った / 猫が寝る").space("lsa")
    assert japanese.similarity("走った", "走る") == pytest.approx(1)


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("The", "stop word"),
        ("comet", "below the minimum count; its count is 1"),
        ("milkk", "Close spellings: milk"),
        ("xyz", "does not occur"),
        ("cat dog", "several words"),
        ("?", "Type a word"),
    ],
)
def test_a_missing_word_gets_its_reason(word, reason):
    with pytest.raises(InputError, match=reason):
        plain(PETS, stop_words=["the"], min_count=2).space("lsa").neighbours(word)


def test_bm25_by_hand():
    hits = plain("ant ant bee / bee / cat ant").search("ants", rank="keywords")
    idf = math.log(1 + 1.5 / 2.5)
    expected = [idf * 2 * 2.2 / (2 + 1.2 * (0.25 + 0.75 * 3 / 2)), idf * 2.2 / (1 + 1.2)]
    assert hits["document"].tolist() == [0, 2]
    assert hits["score"].tolist() == pytest.approx(expected)


def test_blend_finds_rare_words_and_documents_without_the_word():
    assert plain(PETS, min_count=2).search("comet")["document"][0] == 4
    hits = plain(" / ".join(NINE)).search("human", top=5)
    assert set(hits["document"][:2]) == {0, 3}
    assert set(hits["document"]) == {0, 1, 2, 3, 4}
    assert hits["matched"].tolist() == [("human",)] * 2 + [()] * 3


def test_blend_works_on_one_document():
    assert plain("cats chase mice").search("mouse")["score"].tolist() == [1]


def test_similar_documents_leave_out_the_query():
    assert set(similar_documents(plain(" / ".join(NINE)), 6, top=3)["document"]) == {5, 7, 8}


def test_similarity_table():
    analysis = plain(" / ".join(NINE))
    texts = ["human interface", "user system", "graph zebra", "zebra"]
    lsa, keywords = (similarity_table(analysis, texts, rank) for rank in ("lsa", "keywords"))
    assert lsa[0, 1] > 0.9 > 0.3 > lsa[0, 2]
    zebra, graph = math.log(10) + 1, math.log(10 / 4) + 1
    assert keywords[2, 3] == pytest.approx(zebra / math.hypot(zebra, graph))
    blend = similarity_table(analysis, texts)
    assert blend[:3, :3] == pytest.approx((0.3 * lsa + 0.7 * keywords)[:3, :3])
    assert blend[3] == pytest.approx(keywords[3])
    assert similarity_table(analysis, ["rude staff"] * 2) == pytest.approx(np.ones((2, 2)))


@pytest.mark.parametrize(
    ("expression", "terms"),
    [
        ("king - man + woman", [(1, "king"), (-1, "man"), (1, "woman")]),
        ("x-ray+c++ −b", [(1, "x-ray"), (1, "c++"), (-1, "b")]),
        ("-a", [(-1, "a")]),
        ("王−男＋女", [(1, "王"), (-1, "男"), (1, "女")]),
    ],
)
def test_expressions(expression, terms):
    assert signed_words(expression) == terms


def test_arithmetic():
    text = "king crown male / queen crown female / man male / woman female"
    space = plain(text, dimensions=4).space("lsa")
    # In document space man is e3, woman e4 and king e1, so female = (e2 + e4) / √2 scores 1 / √6.
    found = space.arithmetic("king - man + woman").set_index("word")["similarity"]
    assert found["female"] == pytest.approx(1 / np.sqrt(6))
    assert "king" not in found
    with pytest.raises(InputError, match="cancel"):
        space.arithmetic("king - king")
