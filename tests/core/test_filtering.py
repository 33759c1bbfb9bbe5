import pytest

from lsa_core import Corpus, InputError
from lsa_core.filtering import MISSING, chosen_names, filter_choices, matching_documents


def corpus_with(**columns):
    return Corpus([f"text {n}" for n in range(len(next(iter(columns.values()))))], columns=columns)


def test_numbers_are_in_order_and_their_spellings_and_missing_values_are_pooled():
    choices = filter_choices(corpus_with(stars=["10", "2", "NA", "2.0", "", "2"]), "stars")
    assert list(choices.items()) == [
        ("2", (("2", "2.0"), 3)),
        ("10", (("10",), 1)),
        (MISSING, (("NA", ""), 2)),
    ]
    assert chosen_names(choices, ["2.0", "2", ""]) == ["2", MISSING]


def test_the_commonest_category_comes_first_and_none_is_pooled():
    towns = [
        f"town {letter}{other}" for letter in "abcdefghijklmnopq" for other in "abcdefghijklmno"
    ]
    choices = filter_choices(corpus_with(town=[*towns, towns[-1]]), "town")
    assert list(choices) == [towns[-1], *towns[:-1]]


def test_many_dates_are_chosen_by_period():
    days = [f"2024-{month:02}-{day:02}" for month in range(1, 13) for day in (3, 14, 25)]
    corpus = corpus_with(date=days)
    choices = list(filter_choices(corpus, "date").values())
    assert [choice.documents for choice in choices] == [3] * 12
    assert matching_documents(corpus, {"date": choices[1].cells}).tolist() == [3, 4, 5]


def test_a_document_must_meet_every_condition():
    corpus = corpus_with(town=["a", "a", "b"], stars=["1", "2", "2"])
    assert matching_documents(corpus, {"town": ["a"], "stars": ["2"]}).tolist() == [1]
    with pytest.raises(InputError, match="No document meets"):
        matching_documents(corpus, {"town": ["b"], "stars": ["1"]})
