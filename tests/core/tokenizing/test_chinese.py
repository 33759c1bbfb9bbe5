from hypothesis import given
from hypothesis import strategies as st

from lsa_core.tokenizing import chinese
from lsa_core.tokenizing.spelling import normalize
from tests.helpers import ODD_TEXT


def tokens(text):
    encoded = chinese.split([text])
    return encoded.types.take(encoded.ids).to_pylist()


def test_both_scripts_divide_alike_and_keep_their_characters():
    for words in ("图书馆 的 阅览室 为什么 很 冷 。", "圖書館 的 閱覽室 為什麼 很 冷 。"):
        assert tokens(words.replace(" ", "")) == words.split()


def test_other_scripts_stay_whole():
    expected = ["café", "的", "Wi-Fi", "和", "Москва", "3.14"]
    assert tokens("café的Ｗｉ-Ｆｉ和Москва\u30003.14") == expected


def test_each_text_keeps_its_tokens():
    assert chinese.split(["学生喜欢", "", "猫"]).starts.tolist() == [0, 2, 2, 3]


@given(st.lists(ODD_TEXT | st.text("臺灣裡著乾麼么学生𠮟〇 。a"), max_size=4).map("".join))
def test_tokens_cover_the_text(text):
    assert "".join(tokens(text)) == "".join(normalize(text).split())
