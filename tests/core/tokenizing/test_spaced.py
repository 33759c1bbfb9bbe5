import pytest

from tests.helpers import plain


@pytest.mark.parametrize("tokenizer", ["words", "treebank"])
def test_nothing_sticks_to_words(tokenizer):
    analysis = plain("Tea—not milk. “Cats nap.” Mind the _doses_, 'Sam'…", tokenizer=tokenizer)
    assert analysis.tokens(0) == ["tea", "not", "milk", "cat", "nap", "mind", "the", "dose", "sam"]


def test_words_that_hold_punctuation():
    text = "C++ x-ray U.S. don’t Alice’s 3.14 rabbit-hole кто-то co\u00adop Java™ http://a.b/c"
    expected = "c++ x-ray u.s. don't alice 3.14 rabbit hole кто-то coop java"
    assert plain(text).tokens(0) == expected.split()
