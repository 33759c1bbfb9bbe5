import pytest
from hypothesis import given
from hypothesis import strategies as st

from lsa_core import Corpus, InputError, analyze
from lsa_core.passages import occurrences, read_tokens
from lsa_core.tables import dropped_table
from lsa_core.tokenizing import non_words
from lsa_core.tokenizing.filter import Reason
from tests.helpers import plain

NON_WORDS = [
    "https://example.com/post/Ab0xQ?x=1&amp;y=2#top",
    "HTTP://EXAMPLE.ORG",
    "www.example.co.uk/a-b",
    "example.com",
    "shop.example.co.jp/items",
    "bit.ly/3abc",
    "https://ru.wikipedia.org/wiki/Кошка",
    "first.last+tag@mail.example.org",
    "<br /><br />",
    '<a href="https://example.com/" class=link>',
    "</P>",
    "&lt;b&gt;",
    "<!-- a note -->",
    "<style>p { color: red }</style>",
    "&nbsp;&amp;&hellip;&#8230;&amp;quot;",
    "N/A",
]
SENTENCES = [
    ("en", "words", "red fox {} blue hen"),
    ("en", "treebank", "red fox ({}), blue hen"),
    ("ru", "words", "рыжая лиса {} курица"),
    ("de", "words", "roter Fuchs {}. Blaue Henne"),
    ("ja", "janome", "図書館は{}を見て寒い"),
    ("ja", "mecab", "図書館は{}を見て寒い"),
    ("zh", "jieba", "图书馆{}很冷"),
]


@pytest.mark.parametrize(("language", "tokenizer", "sentence"), SENTENCES)
def test_addresses_and_html_give_no_words(language, tokenizer, sentence):
    texts = [sentence.format(part) for part in (" ", *NON_WORDS)]
    analysis = plain(
        " / ".join(texts).replace("r />", "r/>"), language=language, tokenizer=tokenizer
    )
    for number, text in enumerate(texts):
        assert analysis.tokens(number) == analysis.tokens(0), text


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("List<String> or a<b", "list string or a b"),
        ("asp.net and node.js", "asp net and node js"),
        ("the end.It began", "the end it begin"),
        ("R&D; and/or", "r d and or"),
        ("caf&eacute; don&#39;t one<br>two&#10;three", "café don't one two three"),
        ("none of it", "none of it"),
    ],
)
def test_what_only_looks_like_them_stays(text, words):
    assert plain(text, language="en").tokens(0) == words.split()


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_marker_counts_only_as_a_whole_answer(language):
    markers = ["NA", "n.a.", "None.", " No comment ", "特になし", "特にありません。", "Нет ответа"]
    analysis = plain(" / ".join(["cold room\nNA", *markers]), language=language)
    assert analysis.vocabulary == ["cold", "room"]
    dropped = dropped_table(analysis)
    assert dropped["count"][dropped["reason"] == Reason.NO_ANSWER].sum() == 1 + len(markers)
    with pytest.raises(InputError, match="only addresses"):
        analyze(Corpus(markers))


def test_passages_quote_the_text_as_written():
    text = "See <b>caf&eacute;s</b> at www.example.com, or tea."
    analysis = plain(text, language="en")
    found = [(text[t.start : t.end], t.reason) for t in read_tokens(analysis, 0, 1, 5)]
    assert found == [
        ("<b>", Reason.MARKUP),
        ("caf&eacute;s", Reason.KEPT),
        ("</b>", Reason.MARKUP),
        ("at", Reason.KEPT),
        ("www.example.com", Reason.ADDRESS),
    ]
    assert text[slice(*occurrences(analysis, "tea")[0].marks[0][:2])] == "tea"


@given(st.lists(st.sampled_from([*NON_WORDS, "a", ".", "/", " ", "猫", "<", "\n"]), max_size=6))
def test_the_quick_signs_miss_nothing(parts):
    text = "".join(parts)
    found = non_words.find_non_words(text)
    for start, _end, _kind in non_words._addresses_and_markers(text, 0, len(text)):
        assert any(one.start <= start < one.end for one in found)


@pytest.mark.parametrize("piece", ["<a x='", "<!--", "<script ", "a.", "a@", "&lt;a b=c ", "a-"])
def test_unclosed_markup_at_length(piece):
    assert non_words.find_non_words("@" + piece * 100_000) == []
