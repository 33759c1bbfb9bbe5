import gc
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import fields, replace

import pytest

from lsa_core import Corpus, InputError, Settings, analyze, read
from lsa_core.support import cache
from lsa_core.support.progress import listening
from tests.helpers import SAMPLES, SENTENCE, plain


def test_one_sentence_keeps_its_pronouns():
    analysis = analyze(Corpus([SENTENCE]))
    assert analysis.vocabulary == ["僕", "君", "笑顔", "好き", "何"]
    assert analysis.space("ppmi").dimensions == 2


def test_automatic_values_are_filled_in_and_repeatable():
    corpus = read(SAMPLES / "titles.csv")
    analysis = analyze(corpus)
    assert all(getattr(analysis.settings, field.name) is not None for field in fields(Settings))
    assert "the" not in analysis.vocabulary
    assert analysis.kept.counts.min() == analysis.settings.min_count == 2
    assert analyze(corpus, analysis.settings).settings == analysis.settings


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


@pytest.mark.parametrize(
    "changes",
    [
        {"window": 0},
        {"window": 2.5},
        {"window": True},
        {"dimensions": 10**9},
        {"smoothing": float("nan")},
        {"weighting": ["count"]},
        {"stop_words": "the"},
        {"ignore": [1]},
        {"ignore": ["\ud800"]},
        {"phrases": ["x" * 61]},
        {"merge": ["ab"]},
        {"parts_of_speech": ["thing"]},
        {"negation": "yes"},
        {"max_vocabulary": 100_001},
    ],
)
def test_bad_settings_are_refused(changes):
    with pytest.raises(InputError):
        plain("cat dog", **changes)


@pytest.mark.parametrize("texts", [["cat", None], ["cat \ud800"], ["a" * 600, "b" * 600]])
def test_bad_corpora_are_refused(texts, monkeypatch):
    monkeypatch.setenv("LSA_LAB_MAX_TEXT_MB", "0.001")
    with pytest.raises(InputError):
        Corpus(texts)


def test_a_setting_recomputes_only_the_stages_that_read_it():
    first = plain("ant bee cat / bee cat dog / dog elk")
    fewer = analyze(Corpus(first.corpus.texts), replace(first.requested, dimensions=1))
    wider = analyze(first.corpus, replace(first.requested, window=7))
    assert fewer.stream is first.stream
    assert fewer.ppmi is first.ppmi
    assert fewer.space("ppmi").axes is not first.space("ppmi").axes
    assert wider.cooccurrence is not first.cooccurrence
    assert wider.space("lsa").axes is first.space("lsa").axes


def test_shared_results_are_read_only():
    analysis = plain("ant bee / bee cat")
    for array in (analysis.ppmi.data, analysis.space("lsa").word_vectors):
        with pytest.raises(ValueError, match="read-only"):
            array *= 2


def test_cache_is_bounded_and_freed_with_the_corpus(monkeypatch):
    monkeypatch.setenv("LSA_LAB_CACHE_MB", "0.1")
    analyses = [plain(f"ant bee {number} / bee cat") for number in range(20)]
    assert 50_000 < cache.held_bytes() <= 100_000
    del analyses
    gc.collect()
    assert cache.held_bytes() == 0


def test_simultaneous_requests_compute_once():
    shelf, calls, together = Corpus(["once"]).shelf, [], threading.Barrier(8)

    def ask(_visitor):
        together.wait()
        return shelf.get("key", lambda: calls.append(threading.Event().wait(0.05)) or object())

    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(ask, range(8)))) == len(calls) == 1


def test_heavy_jobs_queue_with_a_notice_and_can_be_stopped():
    def stop(stage, _done):
        raise InterruptedError(str(stage))

    def ask(size):
        with listening(stop):
            return cache.Shelf("queue", size).get(size, lambda: "done")

    with cache.turn(10**9), ThreadPoolExecutor(1) as pool:
        assert pool.submit(ask, 10).result() == "done"
        with pytest.raises(InterruptedError, match="queue"):
            pool.submit(ask, 10**9).result()
    assert ask(10**9) == "done"


@pytest.mark.parametrize("tokenizer", ["janome", "mecab"])
def test_threads_do_not_disturb_each_other(tokenizer):
    texts = read(SAMPLES / "japanese.csv").texts

    def words(start):
        return analyze(Corpus(texts[start : start + 30]), Settings(tokenizer=tokenizer)).vocabulary

    with ThreadPoolExecutor(6) as pool:
        together = list(pool.map(words, range(0, 180, 30)))
    gc.collect()
    assert together == [words(start) for start in range(0, 180, 30)]


def test_the_cache_counts_right_when_one_result_holds_another_corpus():
    gc.collect()
    gc.collect()  # for what the first one's finalizers let go
    before, whole = cache.held_bytes(), Corpus(["a whole text"])
    whole.shelf.get("part", lambda: Corpus(["a part"])).shelf.get("words", lambda: ["part"])
    assert cache.held_bytes() > before
    del whole
    assert cache.held_bytes() == before
