from functools import reduce

import numpy as np
import pytest
from scipy.stats import fisher_exact, hypergeom

from lsa_core.chance.exact_tails import upper_tails


@pytest.mark.parametrize(
    "table",
    [(3, 0, 0, 3), (37, 963, 0, 4000), (11, 989, 9, 3991), (600, 400, 1000, 3000), (0, 5, 5, 0)],
)
def test_one_stratum_is_fishers_test(table):
    a, b, c, d = table
    tail = upper_tails(*map(np.array, ([a], [[a + c]], [[a + b]], [sum(table)])))
    assert tail[0] == pytest.approx(
        fisher_exact([[a, b], [c, d]], "greater").pvalue, rel=1e-6, abs=0
    )


@pytest.mark.parametrize("seed", range(8))
def test_several_strata_against_a_plain_convolution(seed):
    random = np.random.default_rng(seed)
    sizes = random.integers(1, 10 + 20 * seed, 6)
    holders, inside = random.integers(0, sizes + 1, (2, 15, 6))
    found = random.integers(0, np.minimum(holders, inside).sum(axis=1) + 1)
    expected = [
        reduce(np.convolve, map(pmf, sizes, held, drawn))[least:].sum()
        for least, held, drawn in zip(found, holders, inside, strict=True)
    ]
    assert upper_tails(found, holders, inside, sizes) == pytest.approx(expected, rel=1e-6, abs=0)


def pmf(size, held, drawn):
    return hypergeom.pmf(np.arange(size + 1), size, held, drawn)
