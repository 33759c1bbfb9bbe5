import itertools
import pickle

import numpy as np
import pandas as pd
import pytest

from lsa_core import Corpus, InputError

TEXTS = ("oak", "elm", "fir", "ash")
COLUMNS = {"rating": ["1", "2.0", "5", ""], "field": ["Arts", "arts.", "Arts", "law"]}


@pytest.fixture
def corpus():
    return Corpus(TEXTS, labels=list("abcd"), columns=COLUMNS).grouped_by("field")


@pytest.mark.parametrize("kind", [dict, pd.DataFrame])
def test_columns_are_text_and_leave_the_results_shared(kind):
    corpus, plain = Corpus(TEXTS, columns=kind(COLUMNS)), Corpus(TEXTS)
    pd.testing.assert_frame_equal(corpus.columns, pd.DataFrame(COLUMNS))
    assert (corpus.digest, corpus.size, corpus.shelf) == (plain.digest, 12, plain.shelf)
    assert (plain.columns.shape, plain.rows) == ((4, 0), (1, 2, 3, 4))


def test_a_caller_cannot_change_the_corpus(corpus):
    columns, sheet = corpus.columns, corpus.sheet()
    columns.loc[0, "rating"] = sheet.table.loc[1, "rating"] = "9"
    sheet.positions[0] = 3
    assert corpus.columns.to_dict("list") == COLUMNS


@pytest.mark.parametrize("values", [[1], "abcd", 4, itertools.count(), np.zeros((4, 2))])
def test_a_column_needs_one_value_for_each_document(values):
    with pytest.raises(InputError, match=r"column age .* each document: 4"):
        Corpus(TEXTS, columns={"age": values})


def test_columns_count_towards_the_limit(monkeypatch):
    monkeypatch.setenv("LSA_LAB_MAX_TEXT_MB", "1")
    assert Corpus(["ab"], columns={"note": ["я" * 499_999]}).size == 2
    with pytest.raises(InputError, match="limit of 1 MB"):
        Corpus(["abc"], columns={"note": ["я" * 499_999]})


@pytest.mark.parametrize(
    ("options", "names"),
    [
        ({}, ["group"]),
        ({"group_name": "side"}, ["side"]),
        ({"columns": {"side": ["x", "y"]}}, ["side"]),
        ({"columns": {"group": [1, 2]}}, ["group", "group (2)"]),
    ],
)
def test_groups_are_a_column_once(options, names):
    columns = Corpus(["a", "b"], groups=["x", "y"], **options).grouped_by("").columns
    assert (list(columns), list(columns[names[-1]])) == (names, ["x", "y"])


def test_regrouping_unifies_spellings_and_leaves_the_original(corpus):
    assert corpus.grouped_by("").groups is None
    assert corpus.grouped_by("RATING").group_name == "rating"
    assert (corpus.groups, corpus.group_name) == (("Arts", "Arts", "Arts", "law"), "field")


@pytest.mark.parametrize(
    ("column", "values", "rows"),
    [
        ("rating", ["1", "5", "7"], (1, 3)),
        ("rating", "5", (3,)),
        ("rating", {1.0, 2}, (1, 2)),
        ("rating", np.int64(5), (3,)),
        ("rating", None, (4,)),
        ("field", "Arts", (1, 2, 3)),
    ],
)
def test_where(corpus, column, values, rows):
    assert corpus.where(column, values).rows == rows


def test_where_names_what_exists(corpus):
    with pytest.raises(InputError, match=r"no column age\. Choose from: rating, field"):
        corpus.where("age", 1)
    with pytest.raises(InputError, match=r"has 7 in the column rating\. Choose from: 1, 2\.0, 5"):
        corpus.where("rating", 7)


def test_a_selection_keeps_everything_and_its_place_in_the_sheet(corpus):
    part = pickle.loads(pickle.dumps(corpus.select([3, 1, 2]).select([True, True, False])))
    assert (part.texts, part.labels, part.groups) == (("ash", "elm"), ("d", "b"), ("law", "Arts"))
    assert (part.rows, list(part.columns["field"])) == ((4, 2), ["law", "arts."])
    sheet = part.sheet()
    assert sheet.table.to_dict("list") == {"text": list(TEXTS), **COLUMNS}
    assert list(sheet.positions) == [3, 1]
    assert corpus.select([]).columns.shape == (0, 2)


@pytest.mark.parametrize("indices", [[4], [-1], [0.5], ["a"], [True]])
def test_select_refuses_what_is_no_position(corpus, indices):
    with pytest.raises(InputError, match="from 0 to 3"):
        corpus.select(indices)
