"""A cached result is always the one that computing afresh would give."""

from contextlib import contextmanager
from dataclasses import fields, replace
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lsa_core import Corpus, InputError, Settings, analyze, tables, tracing, trust
from lsa_core.clusters import find_clusters
from lsa_core.layout import document_points, word_map
from lsa_core.network import strongest_pairs
from lsa_core.stages import stage
from lsa_core.suggestions import suggest_phrases
from lsa_core.support import cache

TEXTS = [
    "The cats chase 2 red mice. Dogs chase cats in new york",
    "red cats drink milk. 猫は走らない。猫が走る",
    "dogs drink water, dogs chase mice in new york. C++ 2 美しい猫",
    "the ox drinks milk. 犬は走らない。美しい犬は不採用",
]
# For every setting, the value that the tests start from and one that changes some result.
VALUES = {
    "language": ("ja", "en"),
    "tokenizer": ("mecab", "words"),
    "compounds": (True, False),
    "word_form": ("lemma", "surface"),
    "stop_words": (("the",), ("in",)),
    "parts_of_speech": (("noun", "verb"), ("noun", "adjective")),
    "min_length": (1, 3),
    "digits": ("keep", "drop-numbers"),
    "negation": (False, True),
    "ignore": ((), ("milk",)),
    "keep": ((), ("the",)),
    "merge": ((), (("ox", "dog"),)),
    "phrases": ((), ("new york",)),
    "min_count": (1, 2),
    "max_vocabulary": (100, 6),
    "window": (2, 3),
    "distance_weighting": (False, True),
    "cross_sentences": (True, False),
    "smoothing": (1.0, 0.5),
    "shift": (1.0, 1.5),
    "weighting": ("count", "tfidf"),
    "unit_length": (False, True),
    "dimensions": (3, 2),
    "ppmi_scaling": ("U", "U*S"),
    "lsa_scaling": ("U*S", "U"),
    "layout": ("plain", "directions"),
}
START = Settings(**{name: first for name, (first, _other) in VALUES.items()})
# The layout is an argument of the map. Another language here also changes the tokenizer.
STAGE_PARAMETERS = [name for name in VALUES if name not in ("language", "layout")]


def results(analysis):
    """Something from every stage and every kind of cached question, as plain data."""
    word = analysis.vocabulary[0]
    found = [
        analysis.vocabulary,
        *(m.toarray() for m in (analysis.cooccurrence, analysis.ppmi, analysis.term_document)),
        tables.dropped_table(analysis),
        suggest_phrases(analysis),
        strongest_pairs(analysis, 3).points,
        tracing.neighbours_by(analysis, word, "ppmi"),
        analysis.search(f"{word} cats"),
    ]
    for space in map(analysis.space, ("ppmi", "lsa")):
        shown = word_map(space)
        found += [space.word_vectors, space.lengths, tables.axes_table(space), shown.points]
        found += [document_points(space, shown)[1], trust.neighbours_kept(space, shown)]
        found += [find_clusters(space, shown, 1).names]
    return [np.asarray(result).tolist() for result in found]


def outcome(corpus, settings):
    try:
        return results(analyze(corpus, settings))
    except InputError as error:
        return str(error)


@contextmanager
def empty_cache():
    """Nothing that was computed outside is seen within, nor the reverse."""
    with patch.multiple(cache, _living={}, _recent=cache.OrderedDict()):
        yield


def fresh(settings):
    with empty_cache():
        return outcome(Corpus(TEXTS), settings)


def test_every_setting_is_covered():
    assert list(VALUES) == [field.name for field in fields(Settings)]


@given(
    st.lists(st.tuples(st.sampled_from(list(VALUES)), st.sampled_from([0, 1, None])), max_size=4)
)
def test_after_any_changes_cached_results_equal_fresh_ones(changes):
    corpus, settings = Corpus(TEXTS), START
    outcome(corpus, settings)
    for name, which in changes:
        settings = replace(settings, **{name: None if which is None else VALUES[name][which]})
        assert outcome(corpus, settings) == fresh(settings)


@pytest.mark.parametrize("name", VALUES)
def test_each_setting_reaches_the_results(name):
    corpus, changed = Corpus(TEXTS), replace(START, **{name: VALUES[name][1]})
    before, after = outcome(corpus, START), outcome(corpus, changed)
    assert isinstance(after, list)
    assert before != after == fresh(changed)


@pytest.mark.parametrize("name", STAGE_PARAMETERS)
def test_the_comparison_fails_if_a_key_drops_a_parameter(name, monkeypatch):
    changed = replace(START, **{name: VALUES[name][1]})
    right, dropped = fresh(changed), name.removeprefix("ppmi_").removeprefix("lsa_")
    monkeypatch.setattr(
        stage,
        "_field_values",
        lambda instance: tuple(
            getattr(instance, field.name) for field in fields(instance) if field.name != dropped
        ),
    )
    with empty_cache():
        corpus = Corpus(TEXTS)
        outcome(corpus, START)
        assert outcome(corpus, changed) != right


def test_a_setting_recomputes_only_the_stages_that_read_it():
    first = analyze(Corpus(TEXTS), START)
    fewer = analyze(Corpus(TEXTS, groups="abab"), replace(START, dimensions=1))
    wider = analyze(first.corpus, replace(START, window=7))
    assert fewer.stages.tokens.stream is first.stages.tokens.stream
    assert fewer.ppmi.data is first.ppmi.data
    assert fewer.space("ppmi").axes is not first.space("ppmi").axes
    assert wider.cooccurrence.data is not first.cooccurrence.data
    assert wider.space("lsa").axes is first.space("lsa").axes


def test_questions_are_keyed_on_the_whole_map():
    space = analyze(Corpus(TEXTS), START).space("lsa")
    shown = word_map(space, "plain")
    backwards = replace(shown, rows=shown.rows[::-1], projection=-shown.projection)
    assert np.allclose(document_points(space, shown)[1], -document_points(space, backwards)[1])
    half = len(shown.rows) // 2
    for rows in (shown.rows[:half], shown.rows[-half:]):
        (name,) = find_clusters(space, replace(shown, rows=rows), 1).names
        assert set(name) <= set(space.vocabulary.names(rows))


def test_what_a_key_could_not_cover_is_refused():
    hidden, analysis = 1, analyze(Corpus(TEXTS), START)
    with pytest.raises(TypeError, match="Pass them as arguments"):
        stage.cached(lambda _stage: hidden)
    with pytest.raises(TypeError, match="Analysis cannot be part"):
        stage.cached(lambda _stage, _other: 0)(analysis.stages.words, analysis)
