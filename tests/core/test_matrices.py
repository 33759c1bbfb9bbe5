"""Counting, weighting and the SVD against slow, independent versions."""

import math
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer

from lsa_core import InputError
from lsa_core.stages.decomposition import decompose
from lsa_core.tracing import cell_passages, trace_cell
from tests.helpers import documents, joined, plain

SETTINGS = st.fixed_dictionaries(
    {
        "window": st.integers(1, 6),
        "distance_weighting": st.booleans(),
        "cross_sentences": st.booleans(),
        "smoothing": st.sampled_from([0.5, 0.75, 1]),
        "shift": st.sampled_from([1, 1.5, 3]),
        "stop_words": st.sampled_from([(), ("bee",)]),
        "max_vocabulary": st.integers(3, 7),
    }
)


def count_by_hand(token_lists, vocabulary, settings):
    counts, window = Counter(), settings["window"]
    for tokens in token_lists:
        text = " ".join(tokens)
        for part in [text] if settings["cross_sentences"] else text.split("."):
            kept = [word for word in part.split() if word in vocabulary]
            for i, word in enumerate(kept):
                for j, context in enumerate(kept):
                    if 0 < abs(i - j) <= window:
                        fading = (abs(i - j) - 1) / window if settings["distance_weighting"] else 0
                        counts[word, context] += 1 - fading
    return counts


@given(documents(extra=["."]), SETTINGS)
def test_tables_and_traces_match_a_count_by_hand(token_lists, settings):
    analysis = plain(joined(token_lists), **settings)
    words, power = analysis.vocabulary, settings["smoothing"]
    counts = count_by_hand(token_lists, words, settings)
    sums = {word: sum(counts[word, other] for other in words) for word in words}
    total = sum(value**power for value in sums.values())
    for i, word in enumerate(words):
        for j, context in enumerate(words):
            count = counts[word, context]
            ratio = count and count * total / (sums[word] * sums[context] ** power)
            ppmi = math.log2(max(ratio / settings["shift"], 1))
            traced = trace_cell(analysis, word, context)
            assert [analysis.cooccurrence[i, j], traced.count] == pytest.approx([count] * 2)
            assert [analysis.ppmi[i, j], traced.ppmi] == pytest.approx([ppmi] * 2, abs=2e-6)
            for found in cell_passages(analysis, traced, count=2):
                marked = {which: found.text[a:b] for a, b, which in found.marks}
                assert marked == {0: word, 1: context}


@given(documents())
def test_tfidf_matches_scikit_learn(token_lists):
    analysis = plain(joined(token_lists), weighting="tfidf")
    expected = TfidfVectorizer(vocabulary=analysis.vocabulary).fit_transform(analysis.corpus.texts)
    assert_allclose(analysis.term_document.toarray(), expected.T.toarray())


def test_other_weightings():
    text = "ant ant bee / ant"
    assert plain(text, weighting="binary").term_document.toarray().tolist() == [[1, 1], [1, 0]]
    assert plain(text, weighting="count").term_document.toarray().tolist() == [[2, 1], [1, 0]]
    ant = 1 + (2 / 3 * math.log(2 / 3) + 1 / 3 * math.log(1 / 3)) / math.log(3)
    expected = [[ant * math.log(3), ant * math.log(2)], [math.log(2), 0]]
    matrix = plain(text, weighting="log-entropy", unit_length=False).term_document
    assert_allclose(matrix.toarray(), expected)


def test_a_window_too_wide_for_the_text_is_refused(monkeypatch):
    monkeypatch.setenv("LSA_LAB_MAX_TEXT_MB", "0.001")
    with pytest.raises(InputError, match="at most 5"):
        plain("ant bee " * 100, window=20).space("ppmi")


def random_matrix(rows, columns, density=0.02):
    return sparse.random_array((rows, columns), density=density, rng=rows, format="csr")


MATRICES = {
    "small": lambda: random_matrix(30, 20, 0.3),
    "wide": lambda: random_matrix(700, 1100),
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
