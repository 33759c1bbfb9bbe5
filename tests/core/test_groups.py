import math

import pytest

from lsa_core import Corpus, InputError, analyze
from lsa_core.groups import distinctive_words, mentions_by_group
from tests.helpers import plain


def test_log_odds_by_hand():
    analysis = analyze(Corpus(["ant ant ant bee", "ant bee bee bee"], groups=["x", "y"]))
    z = 2 * math.log(253 / 251) / math.sqrt(1 / 253 + 1 / 251)
    assert distinctive_words(analysis).to_numpy().tolist() == [
        ["x", "ant", 3, 1, pytest.approx(z)],
        ["y", "bee", 3, 1, pytest.approx(z)],
    ]
    with pytest.raises(InputError, match="group column"):
        distinctive_words(plain("ant bee / cat"))


def test_mentions_by_group_count_documents():
    corpus = Corpus(["ant ant bee", "cat", "bee", "ant"], groups=["x", "x", "y", ""])
    found = mentions_by_group(analyze(corpus), ["ants", "bee"])
    assert found.to_numpy().tolist() == [["x", 1, 2, 0.5], ["y", 1, 1, 1]]
