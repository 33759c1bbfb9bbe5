import random
import re

import pytest

from lsa_core import Corpus, Settings, analyze
from lsa_core.tokenizing.compounds import join_compounds
from lsa_core.tokenizing.stream import tokenize
from tests.helpers import JAPANESE, plain

CONTENT = {"parts_of_speech": ("noun", "proper-noun", "verb", "adjective"), "min_count": 1}
WHOLE = (
    "未経験 無関心 不採用 非効率的 再利用 脱炭素 副社長 元社長 準優勝 大浴場 建築士 看護師 高齢者 "
    "観光客 駐車場 清潔感 将来性 京都駅 スマートフォン コスパ タイパ ユーチューブ チェックアウト "
    "wi-fi 広さ 使い方 食べ放題 お得 お勧め ご飯 お茶 お金 おにぎり"
)


def words(texts, tokenizer, **changes):
    analysis = analyze(Corpus(texts), Settings(tokenizer=tokenizer, **CONTENT, **changes))
    return [analysis.tokens(number) for number in range(len(texts))]


@JAPANESE
@pytest.mark.parametrize("frame", ["{}", "それは{}です。", "{}のことを"])
def test_a_word_is_whole_alone_and_in_a_sentence(tokenizer, frame):
    found = words([frame.format(word) for word in WHOLE.split()], tokenizer)
    assert found == [[word] for word in WHOLE.split()]


@JAPANESE
def test_what_is_counted(tokenizer):
    cases = {
        "お部屋とご対応とお客様": "部屋 対応 客",
        "学生たちと先生さんが滞在中に": "学生 先生 滞在",
        "各部屋": "部屋",
        "2階に3泊、２Fに二人": "",
        "使いやすかった。使い易い。": "使いやすい 使いやすい",
        "利用しにくい": "利用しにくい",
        "高すぎるが良さそう": "高い 良い",
        "音が非常に気になった": "音 気になる",
        "申し分なかった": "申し分ない",
        "結構人が多い": "人 多い",
        "Ｗｉ－ＦｉとWiーFi": "wi-fi wi-fi",
        "フロントスタッフ": "フロント スタッフ",
        "コスパ・タイパ、シャンプー・リンス": "コスパ タイパ シャンプー リンス",
    }
    assert [" ".join(found) for found in words(list(cases), tokenizer)] == list(cases.values())


@JAPANESE
@pytest.mark.parametrize("gap", [" ", "\u3000", "\n", "\t", "\x00", "①", "、"])
def test_nothing_is_joined_across_a_gap(tokenizer, gap):
    found = words([f"…ﾎﾃﾙ{gap}バスと観光{gap}客と観光客", "観光", "客"], tokenizer)
    assert found == [["ホテル", "バス", "観光", "客", "観光客"], ["観光"], ["客"]]


@JAPANESE
def test_tokens_still_spell_their_text(tokenizer):
    # The dictionary takes Ð for white space, which Python does not.
    bits = "不 採用 者 コス パ ・ リンス 2 階 使い やすい お 部屋 Wi - Fi 。 気 に なる ー さ Ð"
    choose = random.Random(0).choices
    texts = ["".join(choose([*bits.split(), " "], k=size)) for size in [0, 600, *range(40), 0]]
    stream = join_compounds(tokenize(texts, tokenizer), texts)
    surfaces = stream.column("surface").take(stream.ids).to_pylist()
    found = [
        texts[document][start:end]
        for piece, document in enumerate(stream.pieces[:, 0])
        for start, end in stream.spans(texts, piece)
    ]
    assert found == surfaces
    for text, first, end in zip(texts, stream.starts, stream.starts[1:], strict=False):
        assert re.sub("[Ð ]", "", "".join(surfaces[first:end])) == re.sub("[Ð ]", "", text)


@JAPANESE
def test_negation_and_phrases_work_on_compounds(tokenizer):
    texts = [
        "使いやすくなかった",
        "効率的ではない",
        "再利用しません",
        "気になりません",
        "外国人観光客",
    ]
    found = words(texts, tokenizer, negation=True, phrases=["外国人観光客"])
    expected = ["使いやすくない", "効率的でない", "再利用しない", "気にならない", "外国人観光客"]
    assert found == [[word] for word in expected]


def test_the_setting_turns_it_off():
    assert plain("不採用の観光客", compounds=False).tokens(0) == ["採用", "観光", "客"]
