import unicodedata

import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lsa_core import Corpus, InputError, Settings, analyze
from lsa_core.passages import read_tokens
from lsa_core.tokenizing.english import base_forms
from lsa_core.tokenizing.filter import Reason
from lsa_core.tokenizing.spelling import detect_language, normalize
from lsa_core.tokenizing.stream import tokenize
from tests.helpers import counts_of, plain

JAPANESE = pytest.mark.parametrize("tokenizer", ["janome", "mecab"])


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
def test_no_word_is_cut_in_a_long_run(tokenizer):
    assert counts_of(plain("猫と" + "図書館と" * 300, tokenizer=tokenizer)) == {
        "猫": 1,
        "図書館": 300,
    }


def test_no_word_is_cut_in_a_long_line():
    assert counts_of(plain("walrus penguin " * 2000)) == {"walrus": 2000, "penguin": 2000}


@JAPANESE
def test_width_and_combining_marks(tokenizer):
    text = "ガイド / ｶﾞｲﾄﾞ / " + unicodedata.normalize("NFD", "ガイド")
    assert counts_of(plain(text, tokenizer=tokenizer)) == {"ガイド": 3}


@JAPANESE
def test_ruby_is_skipped(tokenizer):
    ruby = "｜夕暮れ時《ゆうぐれどき》に猫《ねこ》が鳴く［＃「鳴く」に傍点］。"
    analysis = plain(ruby + " / 夕暮れ時に猫が鳴く。", tokenizer=tokenizer)
    assert analysis.tokens(0) == analysis.tokens(1)
    assert analysis.tokens(0)[-2:] == ["猫", "鳴く"]
    assert [ruby[t.start : t.end] for t in read_tokens(analysis, 0, 0, 99)][-4:] == [
        "猫",
        "が",
        "鳴く",
        "。",
    ]


@JAPANESE
def test_english_inside_japanese(tokenizer):
    text = "私はＰｙｔｈｏｎとcatsを使った(100%)?\x00そして犬が"
    words = plain(
        text, tokenizer=tokenizer, parts_of_speech=["noun", "verb"], digits="drop-numbers"
    )
    assert words.tokens(0) == ["python", "cat", "使う", "犬"]


def test_japanese_defaults_keep_content_words():
    analysis = analyze(Corpus(["私は美しい海を見ていることが好きで、散歩をするのだった。"] * 5))
    assert analysis.tokens(0) == ["美しい", "海", "見る", "好き", "散歩"]


@pytest.mark.parametrize("tokenizer", ["words", "treebank"])
def test_nothing_sticks_to_words(tokenizer):
    analysis = plain("Tea—not milk. “Cats nap.” Mind the _doses_, 'Sam'…", tokenizer=tokenizer)
    assert analysis.tokens(0) == ["tea", "not", "milk", "cat", "nap", "mind", "the", "dose", "sam"]


def test_words_that_hold_punctuation():
    text = "C++ x-ray U.S. don’t Alice’s 3.14 rabbit-hole кто-то co\u00adop Java™ http://a.b/c"
    expected = "c++ x-ray u.s. don't alice 3.14 rabbit hole кто-то coop java"
    assert plain(text).tokens(0) == expected.split()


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


def test_missing_wordnet_says_what_to_do(monkeypatch):
    def missing(*_arguments):
        raise LookupError

    monkeypatch.setattr("nltk.stem.WordNetLemmatizer.lemmatize", missing)
    with pytest.raises(InputError, match="downloader wordnet"):
        plain("cats and dogs", word_form="wordnet")


def test_russian_spellings():
    assert counts_of(plain("Ёлка, елка, доро́га, дорога, чай.")) == {
        "елка": 2,
        "дорога": 2,
        "чай": 1,
    }


def test_every_token_has_its_reason():
    text = "Does the cat, a cat, eat 12 figs " + "z" * 61
    settings = Settings(
        stop_words=["does", "The"], min_count=2, min_length=2, digits="drop-any", ignore=["eat"]
    )
    tokens = read_tokens(analyze(Corpus([text]), settings), 0, 0, 99)
    assert [(text[t.start : t.end][:4], t.reason) for t in tokens] == [
        ("Does", Reason.STOP_WORD),
        ("the", Reason.STOP_WORD),
        ("cat", Reason.KEPT),
        (",", Reason.PUNCTUATION),
        ("a", Reason.SHORT),
        ("cat", Reason.KEPT),
        (",", Reason.PUNCTUATION),
        ("eat", Reason.IGNORED),
        ("12", Reason.DIGITS),
        ("figs", Reason.RARE),
        ("zzzz", Reason.LONG),
    ]


ODD_TEXT = st.text(
    "ab Cé\u0301'’-.,\"ﬁ™\n\t\r\x00\u00ad\u200b\u3000ёЙ猫がかﾞｶ\u3099。①😀_1", max_size=30
)


@given(ODD_TEXT)
def test_normalizing_is_nfkc(text):
    text = text.translate(dict.fromkeys(map(ord, "\r\x00\u00ad\u200b™①")))
    assert normalize(text) == unicodedata.normalize("NFKC", text)


@pytest.mark.parametrize("tokenizer", ["words", "treebank", "janome", "mecab"])
@given(texts=st.lists(ODD_TEXT, max_size=4))
def test_tokens_cover_their_documents(tokenizer, texts):
    stream = tokenize(texts, tokenizer)
    surfaces = stream.types["surface"].take(stream.ids).to_pylist()
    for number, text in enumerate(texts):
        own = surfaces[stream.starts[number] : stream.starts[number + 1]]
        assert "".join("".join(own).split()) == "".join(normalize(text).split())
        assert len(stream.spans(texts, number)) == len(own)
