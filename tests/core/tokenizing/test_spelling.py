import unicodedata

from hypothesis import given

from lsa_core.passages import read_tokens
from lsa_core.tokenizing import spelling
from lsa_core.tokenizing.spelling import normalize
from tests.helpers import JAPANESE, ODD_TEXT, counts_of, plain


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


@JAPANESE
def test_radicals_are_the_kanji_that_they_look_like(tokenizer):
    text = "長崎と青森の市民が西側の江戸の黒い食堂に / ⻑崎と⻘森の市⺠が⻄側の江⼾の⿊い⻝堂に"
    analysis = plain(text, tokenizer=tokenizer)
    assert analysis.tokens(1) == analysis.tokens(0)
    assert [t.start for t in read_tokens(analysis, 1, 0, 99)] == [
        t.start for t in read_tokens(analysis, 0, 0, 99)
    ]


def test_the_characters_that_are_passed_over_need_no_normalizing():
    usual = [c for c in map(chr, range(0xD800)) if not spelling._UNUSUAL.match(c)]
    assert "é" in usual and "“" in usual
    assert [c for c in usual if unicodedata.normalize("NFKC", c) != c] == []
    assert not spelling._SWAPS.search("".join(usual))
    assert not set(map(ord, usual)) & spelling._LOOK_ALIKES.keys()
