import numpy as np
import pytest

from lsa_core import InputError
from lsa_core.space import signed_words, too_rare_notices
from lsa_core.tracing import METHODS, neighbours_by
from tests.helpers import PETS, plain


@pytest.mark.parametrize(
    ("expression", "terms"),
    [
        ("king - man + woman", [(1, "king"), (-1, "man"), (1, "woman")]),
        ("x-ray+c++ −b", [(1, "x-ray"), (1, "c++"), (-1, "b")]),
        ("王－男 ー コーヒー – b", [(1, "王"), (-1, "男"), (-1, "コーヒー"), (-1, "b")]),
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


@pytest.mark.parametrize("axis", [2, 99, -3])
def test_a_missing_axis_is_refused(axis):
    with pytest.raises(InputError, match="from 0 to 1"):
        plain(PETS, dimensions=2).space("lsa").axis_ends(axis)


@pytest.mark.parametrize(("documents", "offered"), [(99, True), (100, False)])
def test_a_sizeable_corpus_offers_no_word_of_two_documents(documents, offered):
    texts = ["cat milk fluke fluke"] * 2 + ["cat milk kitten"] * 3
    analysis = plain(" / ".join(texts + ["dog bone milk"] * (documents - 5)))
    space = analysis.space("lsa")
    lists = [neighbours_by(analysis, "cat", method) for method in METHODS]
    for found in [*lists, space.arithmetic("cat + milk")]:
        assert "kitten" in set(found["word"])
        assert ("fluke" in set(found["word"])) == offered
    assert bool(too_rare_notices(space.vocabulary)) != offered
    assert space.similarity("cat", "fluke") > 0.3
    assert "cat" in set(space.neighbours("fluke")["word"])


def test_cosines_near_one_are_explained_in_few_dimensions_only():
    text = "ant bee / bee cat / cat dog / dog elk / elk fox / fox gnu / gnu hen / hen ibis"
    few, many = (plain(text, dimensions=count).space("lsa") for count in (2, 7))
    assert str(few.cosine_notices([0.2, 1.0])[0]).startswith("Dimensions: 2.")
    assert few.cosine_notices([0.9]) == few.cosine_notices([]) == many.cosine_notices([1.0]) == []
