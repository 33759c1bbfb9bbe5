from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lsa_core import analyze
from lsa_core.passages import occurrences
from tests.helpers import documents, joined, plain


@given(documents(extra=[".", "www.example.com"]), st.data())
def test_some_documents_count_as_they_would_alone(token_lists, data):
    whole = plain(joined(token_lists), language="en", window=2, cross_sentences=False)
    chosen = [*data.draw(st.lists(st.integers(0, len(token_lists) - 1), max_size=4)), 0]
    part = whole.only(chosen)
    alone = analyze(whole.corpus.select(chosen), part.settings)
    assert part.vocabulary == alone.vocabulary
    assert (part.cooccurrence != alone.cooccurrence).nnz == 0
    assert (part.term_counts != alone.term_counts).nnz == 0
    assert occurrences(part, "ant") == occurrences(alone, "ant")


def test_they_keep_the_wholes_words_and_are_not_tokenized_again(monkeypatch):
    texts = ["They use it, and use it, and the staff use it too. " * 5, "It was used by the staff"]
    whole = plain(" / ".join(texts), stop_words=None)
    assert analyze(whole.corpus.select([1]), replace(whole.settings)).vocabulary == [
        "used",
        "staff",
    ]
    monkeypatch.setattr("lsa_core.stages.text.tokenize", pytest.fail)
    assert whole.only([False, True]).vocabulary == ["use", "staff"]
