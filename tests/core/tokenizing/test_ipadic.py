import gc
from concurrent.futures import ThreadPoolExecutor

import pytest

from lsa_core import Corpus, Settings, analyze, read
from lsa_core.passages import read_tokens
from tests.helpers import JAPANESE, SAMPLES, plain


@pytest.mark.parametrize("tokenizer", ["janome", "mecab"])
def test_threads_do_not_disturb_each_other(tokenizer):
    texts = read(SAMPLES / "japanese.csv").texts

    def words(start):
        return analyze(Corpus(texts[start : start + 30]), Settings(tokenizer=tokenizer)).vocabulary

    with ThreadPoolExecutor(6) as pool:
        together = list(pool.map(words, range(0, 180, 30)))
    gc.collect()
    assert together == [words(start) for start in range(0, 180, 30)]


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
