"""Worked examples whose figures come from textbooks, papers and hand calculation."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from lsa_core import Corpus, InputError, Settings, analyze, read
from lsa_core.search import similarity_table
from tests.helpers import NINE, SENTENCE, cell, plain


@pytest.mark.parametrize("mark", "?？")
def test_textbook_ppmi(mark):
    analysis = analyze(Corpus([SENTENCE[:-1] + mark]), Settings.preset("textbook-ppmi"))
    assert analysis.tokens(0) == ["僕", "君", "笑顔", "好き", "君", "僕", "何", "好き"]
    assert analysis.vocabulary == ["僕", "君", "笑顔", "好き", "何"]
    counts = [[0, 2, 0, 0, 1], [2, 0, 1, 1, 0], [0, 1, 0, 1, 0], [0, 1, 1, 0, 1], [1, 0, 0, 1, 0]]
    assert analysis.cooccurrence.toarray().tolist() == counts
    a, b, c = 1.2223924, 0.8073549, 0.2223924
    ppmi = [[0, a, 0, 0, a], [a, 0, b, c, 0], [0, b, 0, a, 0], [0, c, a, 0, a], [a, 0, 0, a, 0]]
    assert_allclose(analysis.ppmi.toarray(), ppmi, atol=1e-7)
    space = analysis.space("ppmi")
    first = [0.458908, 0.411714, 0.387958, 0.485119, 0.483780]
    second = [-0.531001, 0.298880, 0.171364, -0.487848, 0.601122]
    assert_allclose(space.word_vectors.T, [first, second], atol=1e-6)
    assert space.similarity("僕", "君") == pytest.approx(0.0846731, abs=1e-6)
    full = analyze(analysis.corpus, Settings.preset("textbook-ppmi", dimensions=5)).space("ppmi")
    assert_allclose(
        full.singular_values, [2.385325, 2.07185, 1.584711, 0.801204, 0.470032], atol=1e-6
    )
    assert "every similarity 0" in str(full.notices[0])


@pytest.mark.parametrize(("form", "tolerance"), [("wordnet", 0.003), ("singular", 0.02)])
def test_textbook_lsa(data, monkeypatch, form, tolerance):
    monkeypatch.setattr("nltk.data.path", [str(data / "nltk_data")])
    monkeypatch.setenv("NLTK_DATA", str(data / "nltk_data"))
    extra = """introduction edition series application approach card access package plus etext
        brief vol fundamental guide essential printed third second fourth"""
    stop_words = (data / "en/book_titles_stopwords.txt").read_text("utf-8").split() + extra.split()
    settings = Settings.preset("textbook-lsa", word_form=form, stop_words=stop_words)
    analysis = analyze(read(data / "en/all_book_titles.txt"), settings)
    space = analysis.space("lsa")
    assert len(analysis.corpus) == 2373
    assert len(analysis.vocabulary) == pytest.approx(2075, rel=0.02)
    assert_allclose(space.singular_values, [14.037, 13.373], rtol=tolerance)
    expected = {
        "science": (10.74, -4.20),
        "history": (3.52, 9.77),
        "art": (2.44, 5.74),
        "computer": (3.23, -1.17),
        "statistic": (1.64, -0.59),
    }
    for word, point in expected.items():
        error = np.linalg.norm(space.word_vectors[analysis.stages.vocabulary.rows[word]] - point)
        assert error <= tolerance * np.linalg.norm(point) + 0.01, word


def test_deerwester():
    settings = {"weighting": "count", "word_form": "surface"}
    values = plain(" / ".join(NINE), dimensions=9, **settings).space("lsa").singular_values
    assert_allclose(values, [3.34, 2.54, 2.35, 1.64, 1.50, 1.31, 0.85, 0.56, 0.36], atol=0.005)
    analysis = plain(" / ".join(NINE), dimensions=2, **settings)
    query = "human computer interaction"
    scores = [0.998, 0.937, 0.998, 0.987, 0.908, -0.124, -0.106, -0.099, 0.050]
    assert_allclose(similarity_table(analysis, [query, *NINE], "lsa")[0, 1:], scores, atol=6e-4)
    hits = analysis.search(query, rank="lsa").sort_values("document")
    assert_allclose(hits["score"], [score for score in scores if score > 0], atol=6e-4)
    left, counts = analysis.space("lsa").axes.left, analysis.term_document.toarray()
    rows = [analysis.stages.vocabulary.rows[word] for word in ("human", "user", "minors")]
    assert_allclose(np.corrcoef(counts[rows])[0, 1:], [-0.38, -0.29], atol=0.005)
    assert_allclose(np.corrcoef((left @ left.T @ counts)[rows])[0, 1:], [0.94, -0.83], atol=0.005)


def test_window_stays_in_its_document():
    analysis = plain("red fox red fox / ha ha", window=1)
    pairs = [("red", "fox"), ("fox", "ha"), ("ha", "ha")]
    assert [cell(analysis, "cooccurrence", *pair) for pair in pairs] == [3, 0, 2]


def test_word_without_context():
    analysis = plain("sun moon / sun star / comet", window=1)
    assert cell(analysis, "ppmi", "sun", "moon") == pytest.approx(1)
    assert np.isfinite(analysis.space("ppmi").word_vectors).all()
    with pytest.raises(InputError, match="comet has no context"):
        analysis.space("ppmi").neighbours("comet")
    assert "comet" not in list(analysis.space("ppmi").neighbours("sun")["word"])


def test_no_cooccurrence():
    assert plain("oak / elm").ppmi.nnz == 0
    with pytest.raises(InputError, match="No words co-occur"):
        plain("oak / elm").space("ppmi")


def test_more_dimensions_than_the_rank():
    space = plain("oak oak oak / elm elm / fir", weighting="count", dimensions=10).space("lsa")
    assert_allclose(space.word_vectors, np.diag([3, 2, 1]), atol=1e-12)
    assert "Dimensions: 3, not 10" in str(space.notices[0])


@pytest.mark.parametrize(("dimensions", "shares"), [(2, [0.95, 0.05]), (1, [0.95])])
def test_axis_shares(dimensions, shares):
    analysis = plain(
        "tea tea tea milk / tea tea tea lime", weighting="count", dimensions=dimensions
    )
    assert_allclose(analysis.space("lsa").shares, shares)


def test_similarity_uses_all_dimensions():
    space = plain("cat milk / cat milk / cat fish", weighting="count", dimensions=3).space("lsa")
    assert space.similarity("cat", "milk") == pytest.approx(0.816, abs=5e-4)


def test_one_character_words_coincide():
    assert plain("太陽と月 / 太陽と星").space("ppmi").similarity("月", "星") == pytest.approx(1)
