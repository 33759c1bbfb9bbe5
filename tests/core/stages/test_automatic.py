from dataclasses import fields

from lsa_core import Corpus, Settings, analyze, read
from tests.helpers import SAMPLES, SENTENCE


def test_one_sentence_keeps_its_pronouns():
    analysis = analyze(Corpus([SENTENCE]))
    assert analysis.vocabulary == ["僕", "君", "笑顔", "好き", "何"]
    assert analysis.space("ppmi").dimensions == 2


def test_automatic_values_are_filled_in_and_repeatable():
    corpus = read(SAMPLES / "titles.csv")
    analysis = analyze(corpus)
    assert all(getattr(analysis.settings, field.name) is not None for field in fields(Settings))
    assert "the" not in analysis.vocabulary
    assert analysis.stages.vocabulary.counts.min() == analysis.settings.min_count == 2
    assert analyze(corpus, analysis.settings).settings == analysis.settings
