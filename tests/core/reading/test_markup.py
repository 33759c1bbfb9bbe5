import pytest
from hypothesis import given
from hypothesis import strategies as st

from lsa_core.reading.markup import remove_markdown, remove_publisher_markup
from lsa_core.support.ruby import CLEAR_RUBY


@pytest.mark.parametrize(
    "piece", ["［＃", "［＃［あ］", "｜あ", "猫《あ", "｜", "[a](", "<a", "!["]
)
def test_unclosed_markup_survives_at_length(piece):
    line = piece * 50_000
    assert remove_markdown([CLEAR_RUBY.sub("", line)])[0] == [line]


RULE = "-" * 55


LEGEND = [RULE, "【テキスト中に現れる記号について】", "《》：ルビ", RULE]


def test_an_aozora_file_loses_legend_colophon_and_all_ruby():
    lines = ["題", *LEGEND, "洋机《テーブル》とＫ《ケー》", "底本：「全集」", "入力：某"]
    body, _, (note,) = remove_publisher_markup(lines)
    assert body == ["題", "洋机とＫ"]
    assert "legend and colophon" in str(note)


def test_a_source_line_or_rules_alone_are_not_aozora():
    lines = [RULE, "本文", RULE, "底本：私の日記", "続き"]
    body, _, notes = remove_publisher_markup(lines)
    assert (body, notes) == (lines, ())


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
    body, _, (note,) = remove_publisher_markup(["Licence", *start, "", "Cats nap.", *end])
    assert list(filter(None, body)) == ["Cats nap."]
    assert "Gutenberg" in str(note)


def test_markdown_keeps_only_the_words():
    lines = ["---", "title: x", "---", "# Cats", "```py", "code()", "```"]
    lines += ["> **Cats** like [milk](http://a.b)![photo](c.png), 2 * 3", "- `fish`"]
    assert remove_markdown(lines)[0] == ["Cats", "Cats like milk, 2 * 3", "", "fish"]


SIGNS = [*"《》｜［］＃※猫ね*`[]()<>#- ", "底本：", "*** START OF THE PROJECT GUTENBERG", *LEGEND]


@given(st.lists(st.lists(st.sampled_from(SIGNS), max_size=8).map("".join)))
def test_cleaning_only_ever_deletes(lines):
    for cleaned in (remove_publisher_markup(lines)[0], remove_markdown(lines)[0]):
        original = iter("".join(lines))
        assert all(character in original for character in "".join(cleaned))


def test_markdown_is_read_without_its_signs(upload):
    text = "# Cats\n\nCats *nap* in the\n[sun](http://a.b) all day.\n\n- milk\n- fish\n"
    assert upload("a.md", text).corpus.texts == (
        "Cats",
        "Cats nap in the sun all day.",
        "milk",
        "fish",
    )
