import numpy as np
import pytest

from lsa_core import InputError
from lsa_core.space import signed_words
from tests.helpers import PETS, plain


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


@pytest.mark.parametrize("axis", [2, 99, -3])
def test_a_missing_axis_is_refused(axis):
    with pytest.raises(InputError, match="from 0 to 1"):
        plain(PETS, dimensions=2).space("lsa").axis_ends(axis)
