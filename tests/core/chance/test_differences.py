import numpy as np
import pytest
from scipy.sparse import csr_array
from scipy.stats import binomtest, false_discovery_control, pearsonr, rankdata
from statsmodels.stats import contingency_tables as tables

from lsa_core.chance.differences import differences, interval, q_values, slopes
from lsa_core.chance.strata import Cases, Strata

RUNS = 60


def strata(held, groups, lengths=None, rows=None):
    lengths = np.full(len(groups), 10) if lengths is None else lengths
    cases = Cases(np.arange(len(groups)) if rows is None else rows, lengths, lengths)
    return Strata(csr_array(held.astype(int)), groups, groups.max() + 1, cases)


def random_text(random, documents=600, words=300):
    """Which words each document holds, by Zipf's law, and the documents' lengths."""
    lengths = np.ceil(random.lognormal(3, 0.8, documents)).astype(int)
    weights = 1 / np.arange(1, words + 1)
    return random.multinomial(lengths, weights / weights.sum()).T > 0, lengths


GROUPS = {
    "even": lambda random, lengths: random.integers(0, 5, len(lengths)),
    "tiny": lambda random, lengths: random.choice(3, len(lengths), p=[0.96, 0.03, 0.01]),
    "long ones": lambda random, lengths: (lengths > np.quantile(lengths, 0.7)).astype(int),
    "mostly long": lambda random, lengths: np.digitize(
        np.log(lengths) + random.normal(0, 0.5, len(lengths)), [2.5, 3, 4]
    ),
}


@pytest.mark.parametrize("kind", GROUPS)
def test_random_text_shows_nothing(kind):
    random, found = np.random.default_rng(1), np.zeros(2)
    for _run in range(RUNS):
        held, lengths = random_text(random)
        counts = strata(held, GROUPS[kind](random, lengths), lengths)
        found += [differences(counts, True).direction.any(), slopes(counts).direction.any()]
    assert found.max() <= RUNS / 20


def test_a_real_difference_is_found_among_longer_documents():
    random = np.random.default_rng(2)
    held, lengths = random_text(random)
    groups = GROUPS["mostly long"](random, lengths)
    held[-1] = random.random(len(groups)) < np.where(groups == 3, 0.4, 0.03)
    assert np.argwhere(differences(strata(held, groups, lengths)).direction).tolist() == [[299, 3]]


def test_sentences_of_one_row_are_one_case():
    random = np.random.default_rng(3)
    held, rows = random_text(random, 40)[0], np.repeat(np.arange(40), 10)
    groups = (np.arange(40) % 2)[rows]
    assert differences(strata(held[:, rows], groups)).direction.any()
    assert not differences(strata(held[:, rows], groups, rows=rows)).direction.any()


def test_rarity_in_a_group_is_found_on_request():
    groups = np.repeat([0, 1, 2, 3, 4], 40)
    held = ((np.arange(200) % 2 == 0) & (groups != 1))[None]
    assert differences(strata(held, groups), True).direction.tolist() == [[0, -1, 0, 0, 0]]


def test_z_is_the_cochran_mantel_haenszel_statistic():
    random = np.random.default_rng(4)
    lengths, groups = random.choice([5, 20, 80], 300), random.integers(0, 2, 300)
    held = random.random(300) < 0.2 + 0.2 * groups
    theirs = tables.StratifiedTable.from_data(0, 1, 2, np.c_[held, groups, lengths])
    ours = strata(held[None], groups, lengths).excess(np.eye(2))[1]
    assert ours[0, 1] ** 2 == pytest.approx(theirs.test_null_odds().statistic)


def test_a_slope_is_the_correlation_with_ranks():
    random = np.random.default_rng(5)
    groups = random.integers(0, 6, 400)
    held = random.random((3, 400)) < [0.1 + 0.06 * groups, 0.5 - 0.07 * groups, 0.3 + 0 * groups]
    found = slopes(strata(held, groups))
    correlations = [pearsonr(row * 1.0, rankdata(groups)).statistic for row in held]
    assert found.z == pytest.approx(np.sqrt(399) * np.array(correlations))
    assert found.direction.tolist() == [1, -1, 0]


def test_q_values_and_intervals_against_scipy():
    p = np.random.default_rng(6).random(50) ** 3
    assert q_values(p) == pytest.approx(false_discovery_control(p))
    for found, total in ((0, 7), (7, 7), (1, 1), (37, 1000)):
        theirs = binomtest(found, total).proportion_ci(method="wilson")
        assert interval(np.array(found / total), np.array(total)) == pytest.approx(tuple(theirs))
