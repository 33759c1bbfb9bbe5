import pickle

import pytest

from lsa_core import Corpus, InputError, analyze
from tests.helpers import plain


@pytest.mark.parametrize(
    ("texts", "kind", "advice"),
    [
        ([], "ppmi", "no words"),
        (["", " ?! "], "ppmi", "no words"),
        (["the of and"], "ppmi", "only stop words"),
        (["x" * 100_000], "ppmi", "overlong"),
        (["cat"], "ppmi", "only one word"),
        (["cats chase mice"], "lsa", "only one. Put each sentence"),
        (["cats chase mice"], "other", "must be one of"),
    ],
)
def test_too_little_text_gets_advice(texts, kind, advice):
    with pytest.raises(InputError, match=advice):
        analyze(Corpus(texts)).space(kind)


@pytest.mark.parametrize("texts", [["cat", None], ["cat \ud800"], ["a" * 600, "b" * 600]])
def test_bad_corpora_are_refused(texts, monkeypatch):
    monkeypatch.setenv("LSA_LAB_MAX_TEXT_MB", "0.001")
    with pytest.raises(InputError):
        Corpus(texts)


def test_an_analysis_and_its_space_can_be_pickled():
    analysis = plain("ant bee / bee cat", window=1)
    copy, space = pickle.loads(pickle.dumps((analysis, analysis.space("ppmi"))))
    assert copy.settings == analysis.settings
    assert space.similarity("ant", "cat") == pytest.approx(1)
