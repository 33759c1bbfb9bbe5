import pytest
from hypothesis import given
from hypothesis import strategies as st

from lsa_core.reading.markup import remove_markdown, remove_publisher_markup
from lsa_core.support.ruby import CLEAR_RUBY

RULE = "-" * 55
LEGEND = [RULE, "【テキスト中に現れる記号について】", "《》：ルビ", RULE]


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


@pytest.mark.parametrize(
    "piece", ["［＃", "［＃［あ］", "｜あ", "猫《あ", "｜", "[a](", "<a", "!["]
)
def test_unclosed_markup_survives_at_length(piece):
    line = piece * 50_000
    assert remove_markdown([CLEAR_RUBY.sub("", line)]) == [line]


def test_an_aozora_file_loses_legend_colophon_and_all_ruby():
    lines = ["題", *LEGEND, "洋机《テーブル》とＫ《ケー》", "底本：「全集」", "入力：某"]
    body, (note,) = remove_publisher_markup(lines)
    assert body == ["題", "洋机とＫ"]
    assert "legend and colophon" in str(note)


def test_a_source_line_or_rules_alone_are_not_aozora():
    lines = [RULE, "本文", RULE, "底本：私の日記", "続き"]
    assert remove_publisher_markup(lines) == (lines, [])


@pytest.mark.parametrize(
    "start",
    [
        ["*** START OF THE PROJECT GUTENBERG EBOOK CATS ***"],
        ["***START OF THIS PROJECT GUTENBERG EBOOK A LONG", "TITLE***"],
        ["*** START OF THIS PROJECT GUTENBERG EBOOK X ***", "", "Produced by A", "and B"],
    ],
)
def test_gutenberg_header_and_footer_go(start):
    end = ["End of Project Gutenberg's Cats", "*** END OF THE PROJECT GUTENBERG EBOOK ***", "Law"]
    body, (note,) = remove_publisher_markup(["Licence", *start, "", "Cats nap.", *end])
    assert list(filter(None, body)) == ["Cats nap."]
    assert "Gutenberg" in str(note)


def test_markdown_keeps_only_the_words():
    lines = ["---", "title: x", "---", "# Cats", "```py", "code()", "```"]
    lines += ["> **Cats** like [milk](http://a.b)![photo](c.png), 2 * 3", "- `fish`"]
    assert remove_markdown(lines) == ["Cats", "Cats like milk, 2 * 3", "", "fish"]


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


SIGNS = [*"《》｜［］＃※猫ね*`[]()<>#- ", "底本：", "*** START OF THE PROJECT GUTENBERG", *LEGEND]


@given(st.lists(st.lists(st.sampled_from(SIGNS), max_size=8).map("".join)))
def test_cleaning_only_ever_deletes(lines):
    for cleaned in (remove_publisher_markup(lines)[0], remove_markdown(lines)):
        original = iter("".join(lines))
        assert all(character in original for character in "".join(cleaned))
