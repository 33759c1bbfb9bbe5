import pytest
from hypothesis import given
from hypothesis import strategies as st

from lsa_core.support.ruby import CLEAR_RUBY


@pytest.mark.parametrize(
    ("marked", "plain"),
    [
        (
            "｜夕暮れ時《ゆうぐれどき》に猫《ねこ》が鳴く［＃「鳴く」に傍点］。",
            "夕暮れ時に猫が鳴く。",
        ),
        ("｜夕暮れ《ゆうぐれ》の｜洋机《テーブル》", "夕暮れの洋机"),
        ("時々《ときどき》、基督教《キリストきょう》", "時々、基督教"),
        ("葉を※［＃「てへん＋劣」、第3水準1-84-77］《も》ぎ取る", "葉をぎ取る"),
        ("気［＃「※［＃「陷のつくり」］」に傍点］だ", "気だ"),
    ],
)
def test_ruby_and_notes_go(marked, plain):
    assert CLEAR_RUBY.sub("", marked) == plain


@pytest.mark.parametrize(
    "text",
    [
        "歌劇《カルメン》を観た",
        "彼は《こころ》を読む",
        "交響詩《海の歌》",
        "ホーム｜ニュース｜お問い合わせ",
        "特集｜映画《七人の侍》",
        "※注意［重要］",
    ],
)
def test_ordinary_brackets_and_bars_stay(text):
    assert CLEAR_RUBY.sub("", text) == text


MARKED = {
    "猫《ねこ》": "猫",
    "｜お茶《おちゃ》": "お茶",
    "［＃改丁］": "",
    "は《海》": "は《海》",
    "。": "。",
}


@given(st.lists(st.sampled_from(list(MARKED))))
def test_any_mixture_of_markup_leaves_its_text(pieces):
    assert CLEAR_RUBY.sub("", "".join(pieces)) == "".join(MARKED[p] for p in pieces)
