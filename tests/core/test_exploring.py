"""Maps, clusters, trust, explanations, networks and groups."""

import math
from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.distance import pdist
from sklearn.decomposition import PCA
from sklearn.metrics import adjusted_rand_score

from lsa_core import Corpus, InputError, Settings, analyze, read, tables, tracing, trust
from lsa_core.clusters import find_clusters
from lsa_core.groups import distinctive_words, mentions_by_group
from lsa_core.layout import document_points, word_map
from lsa_core.network import strongest_pairs
from lsa_core.passages import occurrences
from tests.helpers import NINE, SAMPLES, plain


def sample(name="titles.csv", **changes):
    return analyze(read(SAMPLES / name), Settings(**changes))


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


@pytest.mark.parametrize("name", ["japanese.csv", "russian.csv"])
def test_clusters_find_the_topics(name):
    analysis = sample(name)
    space = analysis.space("lsa")
    shown = word_map(space)
    topics = np.unique(analysis.corpus.groups, return_inverse=True)[1]
    home = (analysis.term_counts[shown.rows] @ np.eye(6)[topics]).argmax(axis=1)
    assert adjusted_rand_score(home, find_clusters(space, shown, 6).of_word) > 0.5


def test_trust_tells_a_true_map_from_a_shuffled_one():
    space = sample(dimensions=2).space("lsa")
    true = word_map(space, "directions")
    assert trust.neighbours_kept(space, true) == pytest.approx(1, abs=0.01)
    assert trust.false_neighbours(space, true, "history") == []
    shuffled = replace(
        true, layout="shuffled", points=np.random.default_rng(0).permutation(true.points)
    )
    assert trust.neighbours_kept(space, shuffled) < 0.2
    assert len(trust.false_neighbours(space, shuffled, "history")) >= 5


@pytest.mark.parametrize("kind", ["lsa", "ppmi"])
def test_resampling_keeps_firm_neighbours_only(kind):
    texts = ["cat kitten milk"] * 20 + ["dog bone puppy"] * 20 + ["cat fluke milk"]
    found = trust.resample_neighbours(plain(" / ".join(texts), dimensions=3).space(kind), "cat", 3)
    holds = found.set_index("word")["holds"]
    assert holds["milk"] == 1
    assert holds["fluke"] < 0.9


def test_why_similar():
    analysis = plain("cat milk / cat milk / cat fish", weighting="count", dimensions=3, window=1)
    lsa = tracing.explain_similarity(analysis.space("lsa"), "cat", "milk")
    assert lsa.shared["column"].tolist() == [0, 1]
    assert lsa.shared["contribution"].tolist() == pytest.approx([1 / math.sqrt(6)] * 2)
    assert (lsa.dot, *lsa.lengths, lsa.together) == pytest.approx((2, 3**0.5, 2**0.5, 2))
    ppmi = tracing.explain_similarity(analysis.space("ppmi"), "fish", "milk")
    assert (ppmi.together, ppmi.shared_count, ppmi.table_cosine) == pytest.approx((0, 1, 1))


def test_neighbours_by_counts():
    analysis = plain("a x / a x / a y / b x", window=1)
    found = tracing.neighbours_by(analysis, "a", "counts")
    assert found.to_numpy().tolist() == [["b", pytest.approx(2 / math.sqrt(5))]]


def test_occurrences_quote_the_original():
    found = occurrences(plain("ｶﾞｲﾄﾞが走った / Ａ社のガイド"), "ガイド")
    assert [(p.document, p.text[slice(*p.marks[0][:2])]) for p in found] == [
        (0, "ｶﾞｲﾄﾞ"),
        (1, "ガイド"),
    ]


def test_network_ranks_by_count_times_ppmi():
    analysis = plain("ant bee / ant bee / ant bee / cat dog", window=1)
    network = strongest_pairs(analysis)
    assert [analysis.names(network.rows[link]) for link in network.links] == [
        ["ant", "bee"],
        ["cat", "dog"],
    ]
    assert network.strengths.tolist() == pytest.approx([3 * math.log2(8 / 3), 3])
    assert network.parts.tolist() == [0, 0, 1, 1]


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


def test_related_order_puts_partners_together():
    analysis = plain("ant / bee / cat / dog / ant cat / bee dog")
    order = "".join(name[0] for name in analysis.names(tables.related_rows(analysis, np.arange(4))))
    assert {frozenset(order[:2]), frozenset(order[2:])} == {frozenset("ac"), frozenset("bd")}
