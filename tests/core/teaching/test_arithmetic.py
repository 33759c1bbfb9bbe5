"""The lessons' numbers, against hand calculation, scikit-learn and the identities they teach."""

import math

import numpy as np
import pandas as pd
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from pytest import approx
from sklearn.decomposition import PCA

from lsa_core import Corpus, InputError, Settings, analyze
from lsa_core.tables import rows_of
from lsa_core.teaching import meanings
from lsa_core.teaching.angles import near_and_far, plane_of
from lsa_core.teaching.low_rank import Factors, small_table
from lsa_core.teaching.pairs import contenders, frequent_pairs, informative_pairs
from lsa_core.teaching.part import leading_part
from lsa_core.teaching.questions import best, numbers_around
from lsa_core.teaching.rotation import Cloud, counts_by_half
from lsa_core.teaching.table_growth import memory_table, outlook
from lsa_core.teaching.window import first_walk
from tests.helpers import NINE, documents, joined, plain


def nine(dimensions=2):
    return plain(" / ".join(NINE), word_form="surface", weighting="count", dimensions=dimensions)


def whole_numbers(*shape, low=0):
    return arrays(np.int64, shape, elements=st.integers(low, 9), fill=st.nothing())


def test_a_large_text_is_cut_between_characters_and_keeps_its_settings():
    analysis = analyze(Corpus(["кот спит", "пёс лает громко", "мышь"]), Settings(window=3))
    part = leading_part(analysis, size=15 + 16)  # ends in the middle of г
    assert part.corpus.texts == ("кот спит", "пёс лает ")
    assert part.settings.window == 3
    assert leading_part(analysis) is analysis


def test_the_table_fills_step_by_step_and_stops_at_documents():
    walk = first_walk(plain("red fox red / hen"))
    assert walk.counts(1, 1).to_numpy().tolist() == [[0, 1, 0], [0, 0, 0], [0, 0, 0]]
    assert walk.counts(1, 2).to_numpy().tolist() == [[0, 1, 0], [2, 0, 0], [0, 0, 0]]
    assert walk.counts(2, 4).to_numpy().tolist() == [[2, 2, 0], [2, 0, 0], [0, 0, 0]]
    assert walk.fullest_cell(1) == ("red", "fox", 2)


@given(documents(), st.integers(1, 3))
def test_the_finished_table_is_the_cooccurrence_matrix(texts, window):
    analysis = plain(joined([["bee", *texts[0]], *texts[1:2]]), window=window)
    assume(len(analysis.kept.tokens) <= 20)
    walk = first_walk(analysis)
    assert np.array_equal(walk.counts(window, len(walk.tokens)), analysis.cooccurrence.toarray())


def test_the_walk_starts_where_words_meet_and_stays_small():
    assert first_walk(plain("oak / a b c d e f g h i j")).tokens == list("abcdefgh")
    with pytest.raises(InputError, match="side by side"):
        first_walk(plain("oak oak / elm"))


def test_the_most_frequent_pair_is_not_the_most_informative():
    text = " / ".join(["the cat"] * 3 + ["the dog"] * 2 + ["new york"] * 2 + ["odd one"])
    pairs = frequent_pairs(plain(text))  # N = 16
    assert pairs.iloc[0].tolist() == ["the", "cat", 3, approx(math.log2(3 * 16 / (5 * 3)))]
    assert informative_pairs(pairs, 2, 1).iloc[0].tolist() == ["new", "york", 2, approx(3)]
    assert informative_pairs(pairs, 1, 1).iloc[0].tolist() == ["odd", "one", 1, approx(4)]
    assert contenders(pairs, 2)["partner"].tolist() == ["york", "cat", "one"]


def test_counts_by_half():
    table = counts_by_half(plain("ant ant bee / ant cat cat"))
    assert table.T.to_dict("list") == {"ant": [2, 1], "bee": [1, 0], "cat": [0, 2]}
    with pytest.raises(InputError, match="counts differ"):
        counts_by_half(plain("ant bee cat / ant bee cat"))


@given(whole_numbers(6, 2))
def test_the_turn_is_pca(points):
    assume(np.ptp(points, axis=0).all())
    cloud, pca = Cloud(pd.DataFrame(points), centred=True), PCA().fit(points)
    assert cloud.covariance(0) == approx(np.cov(points.T, bias=True))
    assert cloud.covariance(1) == approx(np.diag(pca.explained_variance_ * 5 / 6), abs=1e-9)
    assert cloud.first_share == approx(pca.explained_variance_ratio_[0])
    # Halfway, the drawn lines are still the eigenvectors of the drawn points.
    vectors = cloud.eigenvectors(0.5)
    assert vectors @ cloud.covariance(0.5) @ vectors.T == approx(cloud.covariance(1), abs=1e-9)
    squares = pca.singular_values_**2
    assert cloud.spectra().fillna(0).to_numpy() == approx(
        np.tile([*squares, 0, 0, 0, 0], (3, 1)), abs=1e-9
    )


def test_without_centring_the_first_axis_points_at_the_cloud():
    table = pd.DataFrame([[9, 11], [10, 10], [11, 9]])
    assert math.degrees(Cloud(table, centred=True).angle) == approx(-45)
    assert math.degrees(Cloud(table, centred=False).angle) == approx(45)


def test_the_nine_documents_at_rank_two_match_the_paper():
    factors = Factors(small_table(nine()))
    assert np.diag(factors.first(2)[1]) == approx([3.34, 2.54], abs=0.005)
    correlations = factors.rebuilt(2).T.corr()["human"]
    assert correlations[["user", "minors"]].tolist() == approx([0.94, -0.83], abs=0.006)
    assert factors.needed(0.8) == 4  # of 31: 11.2, 17.6, 23.2, 25.9


@given(whole_numbers(5, 4))
def test_the_error_is_what_the_dropped_singular_values_held(counts):
    values = np.linalg.svd(counts, compute_uv=False)
    assume(values[1] > 1e-3)
    factors = Factors(pd.DataFrame(counts))
    for k in range(1, factors.rank + 1):
        assert factors.error(k) == approx(np.linalg.norm(values[k:]), abs=1e-6)
        assert factors.kept(k) == approx(1 - factors.error(k) ** 2 / np.square(counts).sum())


@given(whole_numbers(2, 5, low=-9))
def test_the_plane_keeps_lengths_and_angle(vectors):
    assume(vectors.any(axis=1).all())
    (a, b), plane = vectors, plane_of(vectors)
    assert plane.tips @ plane.tips.T == approx(vectors @ vectors.T, abs=1e-9)
    assert plane.cosine == approx(a @ b / math.sqrt((a @ a) * (b @ b)), abs=1e-9)
    assert plane_of(vectors, unit=True).dot == approx(plane.cosine, abs=1e-9)


@pytest.mark.parametrize(("second", "degrees"), [([2, 0], 0), ([3, -3], 45), ([-1, 0], 180)])
def test_angles(second, degrees):
    assert plane_of(np.array([[1, 0], second])).degrees == approx(degrees)


def test_near_and_far_words():
    nearest, _middling, furthest = near_and_far(nine().space("lsa"), "graph")
    assert (nearest, furthest) == ("minors", "human")


def test_strangers_come_together_only_at_low_rank():
    text = "car road / automobile road / tea cup / tea cup / tea cup"
    space = plain(text, weighting="count", dimensions=2).space("lsa")
    pair = meanings.closest_strangers(space, 2)
    assert space.analysis.names(pair) == ["car", "automobile"]
    space = nine(9).space("lsa")
    rows = rows_of(space.analysis, ["human", "user"])
    assert plane_of(meanings.scaled(space, rows, 2)).cosine > 0.85
    assert plane_of(meanings.scaled(space, rows, 9)).cosine == approx(0, abs=1e-9)
    with pytest.raises(InputError, match="share a document"):
        meanings.closest_strangers(plain("ant bee cat / ant bee cat cat").space("lsa"), 2)


def test_a_word_with_two_meanings_is_split_by_meaning():
    text = "bank river fish / bank money loan / bank river fish / bank money loan / river fish"
    space = plain(text, weighting="count", dimensions=2).space("lsa")
    assert meanings.most_divided(space, 2) == space.row("bank")
    groups = meanings.split_uses(space, space.row("bank"), 2).documents
    assert [sorted(group) for group in groups] == [[0, 2], [1, 3]]


@given(documents(), st.sampled_from(["count", "log-entropy"]))
def test_the_two_uses_add_up_to_the_word(texts, weighting):
    space = plain(joined([*texts, ["ant", "bee"]]), weighting=weighting, dimensions=3).space("lsa")
    uses = meanings.split_uses(space, 0, space.dimensions)
    assert all(map(len, uses.documents))
    assert uses.vectors.sum(axis=0) == approx(space.word_vectors[0], abs=1e-9)


def test_memory_of_a_text_in_which_every_word_is_new():
    # Separate pairs: one cell for each word, at any size.
    table = memory_table(plain(" / ".join(f"a{n} b{n}" for n in range(64)), window=1))
    assert table[table["measured"]].iloc[-1][["words", "cells"]].tolist() == [128, 128]
    assert table.iloc[-1]["word2vec"] == 80_000_000
    assert outlook(table) == approx(
        {"goal": 100_000, "measured": 128, "dense": 40, "sparse": 1.2, "ratio": 40_000 / 1.2},
        rel=1e-4,
    )
    with pytest.raises(InputError, match="at least 20"):
        memory_table(nine())


@given(st.integers(1, 9), st.integers(0, 5), st.text("abc"))
def test_number_options_hold_the_answer_and_only_possible_numbers(right, more, seed):
    numbers = numbers_around(right, 1, right + more, seed)
    assert right in numbers
    assert set(numbers) <= set(range(1, right + more + 1))
    assert len(numbers) == min(4, right + more)


def test_ties_are_all_right():
    assert best(np.array([0.501, 0.2, 0.499])) == {0, 2}
