import pytest

from lsa_core import Corpus, InputError, analyze
from tests.helpers import PETS, plain


def test_queries_pass_through_the_tokenizer():
    space = plain(PETS).space("ppmi")
    assert space.neighbours(" Cats! ").equals(space.neighbours("cat"))
    assert list(space.neighbours("cat", top=3).columns) == ["word", "similarity"]
    japanese = plain("犬が走る / 猫が走った / 猫が寝る").space("lsa")
    assert japanese.similarity("走った", "走る") == pytest.approx(1)


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("The", "stop word"),
        ("comet", "below the minimum count; its count is 1"),
        ("milkk", "Close spellings: milk"),
        ("xyz", "does not occur"),
        ("cat dog", "several words"),
        ("?", "Type a word"),
    ],
)
def test_a_missing_word_gets_its_reason(word, reason):
    with pytest.raises(InputError, match=reason):
        plain(PETS, stop_words=["the"], min_count=2).space("lsa").neighbours(word)


@pytest.mark.parametrize(("present", "absent"), [("2012", "101"), ("the", "whereas")])
def test_only_a_word_of_the_text_is_said_to_be_dropped(present, absent):
    analysis = analyze(Corpus(["the cats of 2012 chase mice"] * 30))
    with pytest.raises(InputError, match=f"^{present} was dropped"):
        analysis.search(present, rank="keywords")
    with pytest.raises(InputError, match=f"^{absent} does not occur in the text"):
        analysis.search(absent, rank="keywords")
