import pytest
from hypothesis import given
from hypothesis import strategies as st

from lsa_core.tokenizing.spelling import normalize
from lsa_core.tokenizing.stream import tokenize
from tests.helpers import JAPANESE, ODD_TEXT, counts_of, plain


@JAPANESE
def test_no_word_is_cut_in_a_long_run(tokenizer):
    assert counts_of(plain("猫と" + "図書館と" * 300, tokenizer=tokenizer)) == {
        "猫": 1,
        "図書館": 300,
    }


def test_no_word_is_cut_in_a_long_line():
    assert counts_of(plain("walrus penguin " * 2000)) == {"walrus": 2000, "penguin": 2000}


@pytest.mark.parametrize("tokenizer", ["words", "treebank", "janome", "mecab"])
@given(texts=st.lists(ODD_TEXT, max_size=4))
def test_tokens_cover_their_documents(tokenizer, texts):
    stream = tokenize(texts, tokenizer)
    surfaces = stream.types["surface"].take(stream.ids).to_pylist()
    for number, text in enumerate(texts):
        own = surfaces[stream.starts[number] : stream.starts[number + 1]]
        assert "".join("".join(own).split()) == "".join(normalize(text).split())
        assert len(stream.spans(texts, number)) == len(own)
