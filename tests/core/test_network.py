import math

import pytest

from lsa_core.network import strongest_pairs
from tests.helpers import plain


def test_network_ranks_by_count_times_ppmi():
    analysis = plain("ant bee / ant bee / ant bee / cat dog", window=1)
    network = strongest_pairs(analysis)
    assert [analysis.stages.vocabulary.names(network.rows[link]) for link in network.links] == [
        ["ant", "bee"],
        ["cat", "dog"],
    ]
    assert network.strengths.tolist() == pytest.approx([3 * math.log2(8 / 3), 3])
    assert network.parts.tolist() == [0, 0, 1, 1]
