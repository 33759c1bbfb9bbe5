import math

from pytest import approx

from lsa_core.teaching.pairs import contenders, frequent_pairs, informative_pairs
from tests.helpers import plain


def test_the_most_frequent_pair_is_not_the_most_informative():
    text = " / ".join(["the cat"] * 3 + ["the dog"] * 2 + ["new york"] * 2 + ["odd one"])
    pairs = frequent_pairs(plain(text))  # N = 16
    assert pairs.iloc[0].tolist() == ["the", "cat", 3, approx(math.log2(3 * 16 / (5 * 3)))]
    assert informative_pairs(pairs, 2, 1).iloc[0].tolist() == ["new", "york", 2, approx(3)]
    assert informative_pairs(pairs, 1, 1).iloc[0].tolist() == ["odd", "one", 1, approx(4)]
    assert contenders(pairs, 2)["partner"].tolist() == ["york", "cat", "one"]
