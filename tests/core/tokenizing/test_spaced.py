import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lsa_core.tokenizing import spaced
from lsa_core.tokenizing.spelling import normalize
from tests.helpers import ODD_TEXT, plain


@pytest.mark.parametrize("tokenizer", ["words", "treebank"])
def test_nothing_sticks_to_words(tokenizer):
    analysis = plain("Tea—not milk. “Cats nap.” Mind the _doses_, 'Sam'…", tokenizer=tokenizer)
    assert analysis.tokens(0) == ["tea", "not", "milk", "cat", "nap", "mind", "the", "dose", "sam"]


def test_words_that_hold_punctuation():
    text = "C++ x-ray U.S. don’t Alice’s 3.14 rabbit-hole кто-то co\u00adop Java™ http://a.b/c"
    expected = "c++ x-ray u.s. don't alice 3.14 rabbit hole кто-то coop java"
    assert plain(text).tokens(0) == expected.split()


def tokens(text, language):
    encoded = spaced.split([text], language)
    return encoded.types.take(encoded.ids).to_pylist()


@pytest.mark.parametrize(
    ("language", "marked"),  # | stands where a token ends without a space
    [
        ("en", "well-being e-mail Non-profit self-esteem co-operate pre-school long-term"),
        ("en", "Wi-Fi COVID-19 sci-fi X-rays follow-up rock'n'roll"),
        ("en", "new|-|york once|-|a|-|day one|-|on|-|one 1990|-|95 core|-|set well|-|-|no"),
        ("fr", "L'|école qu’|il jusqu'|à aujourd'hui quelqu'un d'|aujourd'hui c'est-à-dire"),
        ("fr", "dit|-|il a|-|t|-|elle donne|-|le|-|moi celui|-|ci pouvez|-|vous"),
        ("fr", "peut-être rendez-vous arc-en-ciel l'|après-midi États-Unis"),
        ("it", "dell'|acqua un'|amica c'|è po|' O'Brien McDonald's"),
        ("pt", "d'|água guarda-chuva disse|-|me chama|-|se segunda-feira"),
        ("nl", "zo'n auto's Noord-Holland"),
        ("de", "E-Mail geht|'s Ein|- O'Neill"),
        ("uk", "п'ять м’яч обʼєкт будь-який"),
        ("tr", "İstanbul|'da 1990|’larda ABD|'NİN Kur'an|'ı O'Brien"),
        ("hi", "हिन्दी भाषा|। தமிழ் বাংলা كَتَبَ שָׁלוֹם צה״ל ที่นี่"),
    ],
)
def test_where_words_end(language, marked):
    assert tokens(marked.replace("|", ""), language) == marked.replace("|", " ").split()


@pytest.mark.parametrize("language", ["de", "fr", "it", "pt", "tr", "sv"])
@given(text=ODD_TEXT)
def test_tokens_cover_the_text(language, text):
    assert "".join(tokens(text, language)) == "".join(normalize(text).split())


BITS = st.sampled_from(
    [*"ab C1,.\"()-'’;\n\x1cé\u0301１", "cats", "vs", "Prof", "non-", "&amp;", "quot;", ". ", ", "]
)


@pytest.mark.parametrize("language", ["en", "de", "fr", "tr"])
@settings(max_examples=150)
@given(texts=st.lists(st.lists(BITS, max_size=12).map("".join), min_size=1, max_size=4))
def test_cutting_into_chunks_changes_no_token(language, texts):
    encoded = spaced.split(texts, language)
    found = encoded.types.take(encoded.ids).to_pylist()
    for text, start, end in zip(texts, encoded.starts, encoded.starts[1:], strict=False):
        expected = spaced._token(language).findall(normalize(text))
        assert found[start:end] == [token for token in expected if token != "\n"]


def test_an_abbreviation_is_judged_within_its_own_text():
    encoded = spaced.split(["cats", "vs. dogs."])
    assert encoded.types.take(encoded.ids).to_pylist() == ["cats", "vs.", "dogs", "."]
