import pyarrow as pa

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
