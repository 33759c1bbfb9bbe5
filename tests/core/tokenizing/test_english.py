import pyarrow as pa
import pytest

from lsa_core.tokenizing.english import base_forms
from tests.helpers import plain


def test_dictionary_agrees_with_lemminflect():
    from lemminflect import getAllLemmas

    words = ["doses", "children", "analyses", "statistics", "feet", "series", "opera"]
    expected = [getAllLemmas(word, "NOUN")["NOUN"][0] for word in words]
    assert base_forms(pa.array(words), nouns_only=True).to_pylist() == expected
    assert plain("statistics media installs leaves").vocabulary == [
        "statistics",
        "media",
        "install",
        "leaf",
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("we use what they used", "we use what they"),
        ("a united team", "a united team"),
        ("go, goes, gone and going", "go and"),
        ("learning to learn", "learning to learn"),
        ("an app and two apps, a MOOC and MOOCs", "an app and two a mooc"),
        ("apps alone", "apps alone"),
        ("Andreas and Andrea", "andreas and andrea"),
        ("she saw, spoke and felt", "she see speak and feel"),
    ],
)
def test_the_text_settles_what_the_dictionary_leaves_open(text, words):
    assert plain(text, language="en").vocabulary == words.split()
