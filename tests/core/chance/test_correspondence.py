import numpy as np
import pandas as pd
import prince
import pytest
from scipy.spatial.distance import pdist
from scipy.stats import chi2_contingency

from lsa_core.chance.correspondence import correspondence


def test_three_groups_keep_their_chi_squared_distances():
    counts = np.random.default_rng(0).integers(1, 40, (12, 3))
    found, total = correspondence(counts), counts.sum()
    profiles = (counts / counts.sum(axis=0)).T / np.sqrt(counts.sum(axis=1) / total)
    assert pdist(found.columns) == pytest.approx(pdist(profiles))
    inertia = counts.sum(axis=1) @ (found.rows**2).sum(axis=1)
    assert inertia == pytest.approx(chi2_contingency(counts).statistic)
    assert found.kept.sum() == pytest.approx(1)


def test_against_prince():
    table = pd.DataFrame(np.random.default_rng(1).integers(0, 40, (20, 6)))
    ours, theirs = correspondence(table.to_numpy()), prince.CA(2, engine="scipy").fit(table)
    points = np.vstack([theirs.row_coordinates(table), theirs.column_coordinates(table)])
    signs = np.sign(points[0] * ours.rows[0])
    assert np.vstack([ours.rows, ours.columns]) == pytest.approx(points * signs)
    assert 100 * ours.kept == pytest.approx(theirs.percentage_of_variance_)
