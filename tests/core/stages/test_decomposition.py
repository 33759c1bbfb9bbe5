import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import sparse

from lsa_core.stages.decomposition import decompose


def random_matrix(rows, columns, density=0.02):
    return sparse.random_array((rows, columns), density=density, rng=rows, format="csr")


MATRICES = {
    "small": lambda: random_matrix(30, 20, 0.3),
    "wide": lambda: random_matrix(700, 1100),
    "in strips": lambda: random_matrix(520, 11_000),
    "tall": lambda: random_matrix(1100, 600),
    "low rank": lambda: random_matrix(700, 7, 0.1) @ random_matrix(7, 800, 0.1),
    "steep": lambda: sparse.diags_array(np.arange(1.0, 701) ** -3) @ random_matrix(700, 800),
    "equal values": lambda: sparse.eye_array(800),
    "many equal values": lambda: sparse.block_diag(
        [random_matrix(500, 600) / 3.5, sparse.eye_array(300)]
    ),
}


@pytest.mark.parametrize("dimensions", [2, 60])
@pytest.mark.parametrize("name", MATRICES)
def test_svd_matches_lapack(name, dimensions):
    matrix = sparse.csr_array(MATRICES[name]())
    expected = np.linalg.svd(matrix.toarray(), compute_uv=False)[:dimensions]
    expected = expected[expected > expected[0] * 1e-6]
    result = decompose(matrix, dimensions)
    assert_allclose(result.singular_values, expected, rtol=1e-3)
    assert_allclose(result.left.T @ result.left, np.eye(len(expected)), atol=1e-3)
    assert_allclose(np.linalg.norm(matrix.T @ result.left, axis=0), expected, rtol=2e-3)
    assert (result.left.max(axis=0) >= -result.left.min(axis=0) - 1e-6).all()
    assert np.array_equal(result.left, decompose(matrix, dimensions).left)


def test_an_island_outside_the_axes_has_no_direction():
    mainland = random_matrix(700, 800)
    just_below = np.linalg.svd(mainland.toarray(), compute_uv=False)[19] * 0.97
    matrix = sparse.block_diag([mainland, np.full((2, 2), just_below / 2)], format="csr")
    lengths = np.linalg.norm(decompose(matrix, 20).left, axis=1)
    assert np.flatnonzero(lengths == 0).tolist() == [700, 701]


@pytest.mark.parametrize("seed", range(12))
def test_any_slope_of_singular_values_and_a_crowd_among_them(seed):
    random = np.random.default_rng(seed)
    values = np.arange(1.0, 601) ** -(0.3 * (seed + 1))
    crowd = values[random.integers(15)] * (1 + 10 ** random.uniform(-4, -1) * random.random(24))
    values = np.concatenate([values, crowd])
    found = decompose(sparse.csr_array(sparse.diags_array(values)), 45).singular_values
    assert_allclose(found, np.sort(values)[::-1][:45], rtol=1e-3)


@pytest.mark.parametrize("dimensions", [20, 60])
@pytest.mark.parametrize("slope", [1.3, 1.5, 2.0, 2.3, 2.5])
def test_steeply_falling_values_bring_no_false_axes(slope, dimensions):
    matrix = sparse.diags_array(np.arange(1.0, 601) ** -slope) @ random_matrix(600, 700, 0.03)
    expected = np.linalg.svd(matrix.toarray(), compute_uv=False)[:dimensions]
    found = decompose(sparse.csr_array(matrix), dimensions).singular_values
    assert_allclose(found, expected, rtol=1e-3)
