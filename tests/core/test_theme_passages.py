from lsa_core.theme_passages import theme_passage, typical_passages
from tests.helpers import plain, sample


def marked(passage):
    return [passage.text[start:end] for start, end, _which in passage.marks]


def test_the_sentence_with_most_of_the_theme_is_quoted():
    text = "We had tea. Eggs and toast came with Tea! The bed was hard. / a hard bed"
    themes = plain(text).themes([]).with_word_list("Food", ["egg", "tea"])
    found = theme_passage(themes, 0, 0)
    assert (found.text.strip("…"), marked(found)) == (
        "Eggs and toast came with Tea!",
        ["Eggs", "Tea"],
    )


def test_a_long_sentence_is_quoted_around_its_words():
    themes = plain("word " * 500 + "egg " + "word " * 500).themes([]).with_word_list("Food", "egg")
    found = theme_passage(themes, 0, 0)
    assert marked(found) == ["egg"] and len(found.text) < 400


def test_typical_passages_differ_and_come_from_members():
    themes = sample("reviews.csv").themes()
    for theme in range(len(themes)):
        passages = typical_passages(themes, theme)
        assert len({passage.text for passage in passages}) == 3
        assert all(themes.members[p.document, theme] and p.marks for p in passages)
