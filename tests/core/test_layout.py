import numpy as np
import pytest
from scipy.spatial.distance import pdist
from sklearn.decomposition import PCA

from lsa_core import trust
from lsa_core.clusters import find_clusters
from lsa_core.layout import document_points, word_map
from tests.helpers import NINE, plain, sample


def test_plain_layout_is_the_exact_svd():
    space = plain(" / ".join(NINE), dimensions=4).space("lsa")
    shown = word_map(space, "plain", (2, 0))
    assert np.allclose(shown.points, space.word_vectors[shown.rows][:, [2, 0]])
    _left, values, right = np.linalg.svd(space.matrix.toarray())
    points = document_points(space, shown)[1]
    assert np.allclose(np.abs(points), np.abs(right[[2, 0]].T * values[[2, 0]]))


def test_directions_are_the_pca_of_unit_vectors():
    space = sample().space("lsa")
    shown, model = word_map(space, "directions"), PCA(2, svd_solver="full")
    assert np.allclose(
        pdist(shown.points), pdist(model.fit_transform(space.directions(shown.rows)))
    )
    assert shown.shares.sum() == pytest.approx(model.explained_variance_ratio_.sum())


def test_humanities_and_sciences_part_in_the_opening_sample():
    analysis = sample()
    space = analysis.space("lsa")
    documents, points = document_points(space, word_map(space))
    science = np.array(analysis.corpus.groups)[documents] == "Sciences"
    side = (points - points.mean(0)) @ (points[science].mean(0) - points[~science].mean(0)) > 0
    assert (side == science).mean() > 0.9


@pytest.mark.parametrize("layout", ["directions", "tsne"])
def test_orientation_is_steady(layout):
    def points(**changes):
        space = sample(**changes).space("lsa")
        shown = word_map(space, layout)
        return shown.points[np.argsort(shown.rows)]

    before = points()
    for changes in ({"dimensions": 12}, {"dimensions": 25}, {"weighting": "tfidf"}):
        after = points(**changes)
        assert (before * after).sum() / np.linalg.norm(before) / np.linalg.norm(after) > 0.6


@pytest.mark.parametrize("layout", ["plain", "directions", "tsne"])
@pytest.mark.parametrize(
    "text", ["a b / a b", "a / b", "太陽と月 / 太陽と星", " ".join("abcdefghijklmnop") + " / a"]
)
def test_degenerate_maps_are_finite(text, layout):
    space = plain(text).space("lsa")
    for axes in ((0, 1), (0, 1, 2)):
        shown = word_map(space, layout, axes)
        assert np.isfinite(shown.points).all()
        assert np.isfinite(document_points(space, shown)[1]).all()
        assert 0 <= trust.neighbours_kept(space, shown) <= 1
        assert len(find_clusters(space, shown, 5).of_word) == len(shown.rows)
