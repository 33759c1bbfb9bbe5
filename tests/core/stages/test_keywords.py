import pytest

from lsa_core import InputError
from tests.helpers import plain

EDITIONS = "nursing care / nursing today 9th edition / nursing 2nd edition / 1984"


def found(analysis, query, rank="blend"):
    hits = analysis.search(query, rank=rank)
    return [(hit.document, hit.matched) for hit in hits.itertuples() if hit.matched]


@pytest.mark.parametrize(
    ("text", "query", "kin"),
    [
        ("connection lost / quiet sea / conifer", "connective", "connection"),
        ("красивый дом / тихое море / красный флаг", "красиво", "красивый"),
    ],
)
def test_only_the_blend_finds_words_of_the_same_stem(text, query, kin):
    assert found(plain(text), query) == [(0, (kin,))]
    with pytest.raises(InputError, match="does not occur"):
        plain(text).search(query, rank="keywords")


def test_the_word_itself_outranks_its_stem():
    analysis = plain("connection connection / a long tale of one connective tissue / sea")
    assert found(analysis, "connective") == [(1, ("connective",)), (0, ("connection",))]


def test_the_blend_finds_numerals_that_are_no_words():
    analysis = plain(EDITIONS, digits="drop-numbers")
    assert "1984" not in analysis.vocabulary
    assert found(analysis, "1984") == [(3, ("1984",))]
    assert found(analysis, "9th nursing")[0] == (1, ("nursing", "9th"))
    assert found(analysis, "9th nursing", "keywords")[0] == (0, ("nursing",))
    with pytest.raises(InputError, match="1985 does not occur"):
        analysis.search("1985")


def test_an_ignored_word_is_not_found_as_a_stem_or_a_numeral():
    text = "connection lost / connective tissue / 1984"
    analysis = plain(text, digits="drop-numbers", ignore=["connection", "1984"])
    assert found(analysis, "connective") == [(1, ("connective",))]
    for ignored in ("connection", "1984"):
        with pytest.raises(InputError, match="ignored by your rule"):
            analysis.search(ignored)
