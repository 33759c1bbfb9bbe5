import pytest

from lsa_core.tokenizing.russian_new_words import group_new_words


@pytest.mark.parametrize(
    "family",
    [
        "дарьюшка дарьюшки дарьюшку дарьюшкой",
        "рогдай рогдая рогдаем",
        "попаданец попаданца попаданцев",
        "бисероплетение бисероплетения",
        "ковидный ковидная ковидных",
        "гуглить гуглил гуглят",
        "лайфхаки лайфхаков лайфхаками",  # no лайфхак, so none is made up
    ],
)
def test_forms_are_counted_under_the_first(family):
    words = family.split()
    assert group_new_words(words[::-1], (), False) == dict.fromkeys(words, words[0])


def test_strangers_stay_apart():
    assert group_new_words(["ковида", "ковидный", "ву", "ва"], (), False) == {}


def test_nouns_only():
    found = group_new_words(["ковид", "ковида", "гуглить", "гуглил"], (), True)
    assert (found["ковида"], found["гуглил"]) == ("ковид", "гуглил")
