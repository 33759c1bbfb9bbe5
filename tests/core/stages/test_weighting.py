import math

from hypothesis import given
from numpy.testing import assert_allclose
from sklearn.feature_extraction.text import TfidfVectorizer

from tests.helpers import documents, joined, plain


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
