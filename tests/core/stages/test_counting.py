from collections import Counter

import numpy as np
import pytest

from lsa_core import Corpus, InputError, analyze, read
from lsa_core.stages import counting, weighting
from tests.helpers import SAMPLES, plain


def test_a_window_too_wide_for_the_text_is_refused(monkeypatch):
    monkeypatch.setenv("LSA_LAB_MAX_TEXT_MB", "0.001")
    with pytest.raises(InputError, match="at most 5"):
        plain("ant bee " * 100, window=20).space("ppmi")


@pytest.mark.parametrize("seed", range(30))
def test_counting_in_bands_equals_a_naive_count(seed, monkeypatch):
    """Bands of a few meetings, with one word too frequent for any, and sizes beyond 32 bits."""
    monkeypatch.setattr(counting, "_MEETINGS_AT_ONCE", 40)
    random = np.random.default_rng(seed)
    size, window = int(random.choice([1, 7, 40, 70_000])), int(random.integers(1, 21))
    used = np.append(random.integers(size, size=12), size - 1)
    tokens = used[random.zipf(1.5, random.integers(0, 90)) % len(used)].astype(np.int32)
    segments = np.cumsum(random.random(len(tokens)) < 0.2, dtype=np.int32)
    expected = Counter()
    for here, there in np.argwhere(segments[:, None] == segments):
        if 0 < (distance := abs(here - there)) <= window:
            expected[tokens[here], tokens[there]] += 1 - seed % 2 * (distance - 1) / window
    found = counting.count_cooccurrence(tokens, segments, size, window, weighted=bool(seed % 2))
    assert dict(found.todok().items()) == pytest.approx(dict(expected))

    columns = tokens[::-1].copy()
    pairs = counting.count_pairs(tokens, columns, (size, size))
    assert dict(pairs.todok().items()) == Counter(zip(tokens, columns, strict=True))


def test_ppmi_in_bands_equals_the_dense_formula(monkeypatch):
    monkeypatch.setattr(weighting, "_CELLS_AT_ONCE", 7)
    tokens = np.random.default_rng(0).integers(1, 14, 60, dtype=np.int32)  # word 0 has an empty row
    counts = counting.count_cooccurrence(tokens, np.zeros(60, np.int32), 15, 2, False)
    dense = counts.toarray()
    sums = dense.sum(axis=1)
    with np.errstate(all="ignore"):
        ratios = np.nan_to_num(dense * (sums**0.75).sum() / np.outer(sums, sums**0.75))
    expected = np.log2(np.maximum(ratios, 1))
    assert weighting.ppmi(counts, 0.75, 1).toarray() == pytest.approx(expected)


def test_working_in_small_parts_changes_no_count(monkeypatch):
    texts = read(SAMPLES / "reviews.csv").texts
    whole = analyze(Corpus(["", *texts, ""]))
    expected = whole.vocabulary, whole.term_counts.toarray()[:, 1:-1], whole.cooccurrence.toarray()
    monkeypatch.setattr(counting, "_TOKENS_AT_ONCE", 300)
    monkeypatch.setattr("lsa_core.support.arrays._IDS_AT_ONCE", 500)
    monkeypatch.setattr("lsa_core.tokenizing.chunks._CHARACTERS_AT_ONCE", 2_000)
    monkeypatch.setattr("lsa_core.tokenizing.chunks._CHUNKS_AT_ONCE", 30)
    in_parts = analyze(Corpus(["", "", *texts, ""]))  # other texts, so that nothing is cached
    assert in_parts.vocabulary == expected[0]
    assert np.array_equal(in_parts.term_counts.toarray()[:, 2:-1], expected[1])
    assert np.array_equal(in_parts.cooccurrence.toarray(), expected[2])


def test_meetings_that_need_64_bits():
    tokens, size, window = np.array([99_999, 5, 99_999], np.int32), 100_000, 200
    counts = counting.count_cooccurrence(tokens, np.zeros(3, np.int32), size, window, True)
    assert dict(counts.todok().items()) == {(5, 99_999): 2, (99_999, 5): 2, (99_999, 99_999): 1.99}
