import pytest

from tests.helpers import plain


@pytest.mark.parametrize("tokenizer", ["janome", "mecab"])
@pytest.mark.parametrize(
    ("texts", "word"),
    [
        (
            "満足しない / 満足しません / 満足しなかった / 満足していない / 満足しませんでした",
            "満足しない",
        ),
        ("満足する / 満足しました / 満足しなければならない", "満足"),
        ("行かない / 行きません / 行かなかった", "行かない"),
        ("行く / 行きませんか / 行かないといけない / 行くかもしれない", "行く"),
        ("高くない / 高くはありません / 高くなかった", "高くない"),
        ("便利ではない / 便利じゃない / 便利ではありません", "便利でない"),
        ("食べない / 食べません", "食べない"),
    ],
)
def test_negation(tokenizer, texts, word):
    analysis = plain(texts, negation=True, tokenizer=tokenizer)
    assert {analysis.tokens(number)[0] for number in range(len(analysis.corpus))} == {word}


def test_negation_is_off_unless_asked():
    assert plain("満足しない").tokens(0)[0] == "満足"
