import pytest

from lsa_core import InputError
from tests.helpers import plain


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ("surface", "playing developed opera physics studies кошками бежали"),
        ("singular", "playing developed opera physics study кошка бежали"),
        ("lemma", "play develop opera physics study кошка бежать"),
        ("stem", "play develop opera physic studi кошк бежа"),
    ],
)
def test_word_forms(form, expected):
    text = "playing developed opera physics studies кошками бежали"
    assert plain(text, word_form=form).tokens(0) == expected.split()


def test_missing_wordnet_says_what_to_do(monkeypatch):
    def missing(*_arguments):
        raise LookupError

    monkeypatch.setattr("nltk.stem.WordNetLemmatizer.lemmatize", missing)
    with pytest.raises(InputError, match="downloader wordnet"):
        plain("cats and dogs", word_form="wordnet")
