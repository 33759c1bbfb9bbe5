from dataclasses import replace

import numpy as np
import pytest

from lsa_core import trust
from lsa_core.layout import word_map
from tests.helpers import plain, sample


def test_trust_tells_a_true_map_from_a_shuffled_one():
    space = sample(dimensions=2).space("lsa")
    true = word_map(space, "directions")
    assert trust.neighbours_kept(space, true) == pytest.approx(1, abs=0.01)
    assert trust.false_neighbours(space, true, "history") == []
    shuffled = replace(true, points=np.random.default_rng(0).permutation(true.points))
    assert trust.neighbours_kept(space, shuffled) < 0.2
    assert len(trust.false_neighbours(space, shuffled, "history")) >= 5


@pytest.mark.parametrize("kind", ["lsa", "ppmi"])
def test_resampling_keeps_firm_neighbours_only(kind):
    texts = ["cat kitten milk"] * 20 + ["dog bone puppy"] * 20 + ["cat fluke milk"]
    found = trust.resample_neighbours(plain(" / ".join(texts), dimensions=3).space(kind), "cat", 3)
    holds = found.set_index("word")["holds"]
    assert holds["milk"] == 1
    assert holds["fluke"] < 0.9


def test_with_one_dimension_ties_are_not_neighbours():
    space = sample(dimensions=1).space("lsa")
    shown = word_map(space, "plain")
    by_chance = trust.neighbourhood_size(shown) / (len(shown.rows) - 1)
    assert trust.neighbours_kept(space, shown) == pytest.approx(by_chance)
    assert not trust.resample_neighbours(space, "history")["holds"].any()
