import pytest
from hypothesis import given
from hypothesis import strategies as st

from lsa_core import Corpus, Settings, analyze
from lsa_core.concordance import NEARBY_WORDS, documents_using, find_hits
from lsa_core.groups import mentions_by_group
from tests.helpers import documents, joined, plain


def quoted(passage):
    return [(passage.text[start:end], which) for start, end, which in passage.marks]


@given(documents(), st.sampled_from(["ant", "bee"]), st.booleans())
def test_another_word_leaves_the_hits_of_a_naive_search(lists, other, nearby):
    lists = [*lists, ["bee"]]
    reach = NEARBY_WORDS if nearby else 100
    expected = [
        document
        for document, words in enumerate(lists)
        for i, word in enumerate(words)
        if word == "ant"
        and any(w == other and 0 < abs(i - j) <= reach for j, w in enumerate(words))
    ]
    hits = find_hits(plain(joined(lists)), "ant").with_word(other, nearby)
    assert hits.documents.tolist() == expected
    assert hits.document_count == len(set(expected))
    assert len(hits.table()) == len(hits.passages(0, 100)) == len(expected)


def test_a_near_partner_is_quoted_and_a_far_one_is_kept_for_the_document():
    analysis = plain("Bees like ants / ant b c d e f g bee")
    near, far = find_hits(analysis, "ant").with_word("bee", nearby=False).passages(0, 2)
    assert quoted(near) == [("Bees", 1), ("ants", 0)]
    assert (quoted(far), far.sought) == ([("ant", 0)], (("bee", 1),))


def test_hits_of_one_value_with_their_columns():
    towns = ["Osaka", "Sapporo", "Osaka"]
    texts = ["red ants bite an ant", "an ant sleeps", "a bee"]
    corpus = Corpus(texts, columns={"town": towns, "word": list("xyz")}).grouped_by("town")
    analysis = analyze(corpus, Settings(min_count=1))
    hits = find_hits(analysis, "ant")
    assert hits.count_values(towns) == {"Osaka": 2, "Sapporo": 1}
    table = hits.with_value(towns, "Osaka").table()
    assert list(table) == ["document", "row", "left", "word", "right", "town", "word (2)"]
    assert table.to_numpy().tolist() == [
        [1, 1, "red", "ants", "bite an ant", "Osaka", "x"],
        [1, 1, "red ants bite an", "ant", "", "Osaka", "x"],
    ]
    assert documents_using(analysis, ["ant", "bee"], "Osaka") == [0, 2]


@pytest.mark.parametrize(
    "groups",
    [
        [f"2024-{1 + n // 20:02}-{1 + n % 20:02}" for n in range(60)],
        [str(n) for n in range(60)],
        [f"town{n}" for n in range(60)],
        ["Arts", "arts.", "Law", "NA"] * 15,
    ],
    ids=["binned dates", "binned numbers", "pooled categories", "spellings"],
)
def test_each_groups_count_opens_as_many_documents(groups):
    analysis = analyze(Corpus(["ant bee", "cat bee", "ant cat"] * 20, groups=groups))
    table = mentions_by_group(analysis, ["ant"])
    opened = [documents_using(analysis, ["ant"], group) for group in table["group"]]
    assert [len(found) for found in opened] == table["count"].tolist()
    grouped = [n for n in range(60) if n % 3 != 1 and groups[n] != "NA"]
    assert sorted(n for found in opened for n in found) == grouped
