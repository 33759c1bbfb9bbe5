import unicodedata

import pytest
from hypothesis import given

from lsa_core.tokenizing.spelling import detect_language, normalize
from tests.helpers import JAPANESE, ODD_TEXT, counts_of, plain


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("The cat sat.", "en"),
        ("Кошка сидит на Windows", "ru"),
        ("Pythonでmachine learningを学ぶ", "ja"),
        ("太陽", "ja"),
        ("", "en"),
    ],
)
def test_language(text, language):
    assert detect_language([text]) == language


@JAPANESE
def test_width_and_combining_marks(tokenizer):
    text = "ガイド / ｶﾞｲﾄﾞ / " + unicodedata.normalize("NFD", "ガイド")
    assert counts_of(plain(text, tokenizer=tokenizer)) == {"ガイド": 3}


def test_russian_spellings():
    assert counts_of(plain("Ёлка, елка, доро́га, дорога, чай.")) == {
        "елка": 2,
        "дорога": 2,
        "чай": 1,
    }


@given(ODD_TEXT)
def test_normalizing_is_nfkc(text):
    text = text.translate(dict.fromkeys(map(ord, "\r\x00\u00ad\u200b™①")))
    assert normalize(text) == unicodedata.normalize("NFKC", text)
