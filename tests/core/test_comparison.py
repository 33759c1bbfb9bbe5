import numpy as np
import pytest
from scipy.stats import fisher_exact

from lsa_core import Corpus, InputError, analyze
from lsa_core.comparison import Comparison, Items, cases_of
from lsa_core.grouping import grouping
from lsa_core.reading import read_files
from tests.helpers import sample

TEXTS = ["cost room"] * 12 + ["view room"] * 8 + ["cost room"] * 2 + ["view room"] * 18


def test_shares_and_q_by_hand():
    ages = ["young"] * 20 + ["old"] * 20 + ["NA"]
    table = analyze(Corpus([*TEXTS, "cost cost"], columns={"age": ages})).compare("age")
    # Two of four tests have this p. Every document has "room", which is therefore not tested.
    q = pytest.approx(fisher_exact([[12, 8], [2, 18]], "greater").pvalue * 4 / 2)
    assert list(table) == ["group", "word", "documents", "share", "share_elsewhere", "q"]
    assert table.to_numpy().tolist() == [
        ["old", "view", 18, 0.9, 0.4, q],
        ["young", "cost", 12, 0.6, 0.1, q],
    ]


def test_a_word_that_only_adds_to_one_groups_documents_is_found():
    texts = ["red green blue cost"] * 15 + ["red green blue"] * 45
    table = analyze(Corpus(texts, columns={"side": list("a" * 30 + "b" * 30)})).compare("side")
    assert table[["group", "word"]].to_numpy().tolist() == [["a", "cost"]]


def test_many_uses_in_one_document_set_nothing_apart():
    texts = ["mould " * 50, *["room view"] * 39]
    assert analyze(Corpus(texts, columns={"side": list("ab" * 20)})).compare("side").empty


def test_filler_comes_last():
    texts = ["study cost"] * 15 + ["study room"] * 5 + ["view room"] * 20
    table = analyze(Corpus(texts, columns={"side": list("a" * 20 + "b" * 20)})).compare("side")
    assert table[table["group"] == "a"]["word"].tolist() == ["cost", "study"]


def test_two_sides_and_the_documents_behind_them():
    analysis = analyze(Corpus(TEXTS, columns={"rating": [1, 2] * 10 + [3] * 2 + [4, 5] * 9}))
    table = analysis.compare("rating", [1, 2], [4, 5])
    assert table.iloc[0].tolist()[:5] == ["1–2", "cost", 12, 0.6, 0]
    comparison = Comparison.of(analysis.stages, grouping(analysis.corpus, "rating").sides([1, 2]))
    assert comparison.documents(0, 0).tolist() == list(range(12))
    assert comparison.documents(0, 0, elsewhere=True).tolist() == [20, 21]


def test_any_table_of_booleans_can_be_compared():
    analysis = analyze(Corpus(TEXTS, columns={"side": list("a" * 20 + "b" * 20)}))
    members = np.c_[np.arange(40) < 15, np.arange(40) % 2 == 0]
    themes = Items.themes(["early", "even"], members)
    comparison = Comparison.of(analysis.stages, grouping(analysis.corpus, "side"), themes)
    assert comparison.tests.direction.tolist() == [[1, -1], [0, 0]]
    assert comparison.full_table().iloc[0].tolist()[:5] == ["a", "early", 15, 20, 0.75]


def test_a_word_lies_nearest_to_its_group_on_the_map():
    texts = [f"{word} room" for word in ("ant", "bee", "cat") for _copy in range(10)]
    analysis = analyze(Corpus(texts, columns={"kind": sorted("xyz" * 10)}))
    mapped = Comparison.of(analysis.stages, grouping(analysis.corpus, "kind")).map()
    assert mapped.item_points == pytest.approx(mapped.group_points)
    assert np.ptp(mapped.group_points, axis=0).min() > 1


@pytest.mark.parametrize("cells", [["a"] * 40, [""] * 40])
def test_fewer_than_two_groups_are_refused(cells):
    with pytest.raises(InputError, match="two groups"):
        analyze(Corpus(TEXTS, columns={"side": cells})).compare("side")


def test_an_unknown_column_names_the_others():
    with pytest.raises(InputError, match="rating"):
        sample("reviews.csv").compare("age")


def test_some_documents_compare_as_a_corpus_of_their_own_would():
    columns = {"age": ["young"] * 20 + ["old"] * 20}
    whole, kept = analyze(Corpus(TEXTS, columns=columns)), range(1, 38)
    narrowed, alone = whole.only(kept), analyze(whole.corpus.select(kept))
    assert len(alone.compare("age")) == 2
    assert narrowed.compare("age").equals(alone.compare("age"))
    assert narrowed.trend(["cost"]).equals(alone.trend(["cost"]))


def test_rows_of_two_files_with_the_same_name_are_different_cases():
    table = b"text,side\nred fox,a\nblue elk,b\n"
    analysis = analyze(read_files([("answers.csv", table)] * 2).corpus)
    cases = cases_of(analysis.stages, grouping(analysis.corpus, "side"))
    assert cases.of_document.tolist() == [0, 1, 2, 3]
