import math
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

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
