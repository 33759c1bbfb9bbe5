import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lsa_core.passages import occurrences
from tests.helpers import WORDS, documents, joined, plain


@pytest.mark.parametrize(
    ("text", "phrase", "tokens"),
    [
        (
            "I love New York and new-york, not York",
            "new york",
            "i|love|new york|and|new york|not|york",
        ),
        ("neural networks", "Neural network", "neural network"),
        ("apart a part", "a part", "apart|a part"),
        ("ha ha ha", "ha ha", "ha ha|ha"),
        ("new / york", "new york", "new"),
        ("по железной дороге", "железная дорога", "по|железная дорога"),
        ("機械学習と機械の学習", "機械学習", "機械学習|機械|学習"),
    ],
)
def test_phrases(text, phrase, tokens):
    assert plain(text, phrases=[phrase]).tokens(0) == tokens.split("|")


def test_phrase_spans_stop_words_and_reaches_queries():
    text = "State of the Art methods / old methods"
    analysis = plain(text, phrases=["state of the art"], stop_words=["of", "the"])
    assert analysis.search("the state of the art", rank="keywords")["document"].tolist() == [0]
    assert occurrences(analysis, "State of the art")[0].marks == ((0, 16, 0),)


@given(documents(), st.lists(st.sampled_from(WORDS[:3]), min_size=2, max_size=3))
def test_phrases_match_plain_replacement(token_lists, phrase):
    analysis = plain(joined(token_lists), phrases=[" ".join(phrase)])
    for number, tokens in enumerate(token_lists):
        expected = re.sub(" ".join(phrase), "_".join(phrase), " ".join(tokens)).split()
        assert [word.replace(" ", "_") for word in analysis.tokens(number)] == expected
