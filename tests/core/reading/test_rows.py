import pytest

from benchmarks.readers import make_csv, make_xlsx
from lsa_core import InputError
from tests.core.reading.cases import CSV, FIELDS, TITLES


def test_words_for_nothing_are_titles(upload):
    corpus = upload("a.csv", "title\nNone\nnull\n\nNA\n").corpus
    assert (corpus.texts, corpus.blank) == (("None", "null", "NA"), 1)


def test_unquoted_separators_are_rejoined_and_reported(upload):
    corpus = upload("a.csv", CSV.replace('"Sex, Drugs, and Biology"', TITLES[0])).corpus
    assert (corpus.texts, corpus.groups) == (TITLES, FIELDS)
    assert "too many cells: 1, starting at row 2" in str(corpus.notes[0])


def test_chosen_columns(upload):
    text = "id,title,body,kind\n1,Cats,They nap.,pet\n2,Owls,,\n"
    options = {"text_columns": ["title", "BODY"], "label_column": "id", "group_column": "kind"}
    reading = upload("a.csv", text, **options)
    corpus = reading.corpus
    assert corpus.texts == ("Cats\nThey nap.", "Owls")
    assert (corpus.labels, corpus.groups, corpus.group_name) == (("1", "2"), ("pet", ""), "kind")
    assert reading.columns == ("id", "title", "body", "kind")


def test_the_group_is_found_in_a_long_sorted_table(upload):
    rows = [("text", "side")] + [
        (f"word {n} here", "left" if n < 5_000 else "right") for n in range(6_000)
    ]
    assert upload("a.csv", make_csv(rows)).corpus.groups.count("right") == 1_000


def test_spellings_of_a_group_are_merged(upload):
    assert upload("a.csv", CSV.replace("arts", "Ａrts.", 1)).corpus.groups == FIELDS


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        (CSV, {"text_columns": "name"}, "no column name. Choose from: title, field"),
        ("a,b\n1,2\n3,4\n", {}, "No column holds words"),
        ("title,field\n", {}, "No text was found"),
        ("a," * 6_000, {}, "more than 5,000 columns"),
        (CSV, {"unit": "page"}, "line, paragraph, sentence, file"),
        (CSV, {"group_column": 1}, "by name"),
    ],
    ids=range(6),
)
def test_refusals_name_the_cause(upload, text, options, message):
    with pytest.raises(InputError, match=message):
        upload("a.csv", text, **options)


@pytest.mark.parametrize(
    ("name", "data", "rows"),
    [
        ("a.csv", 'Report\n\nid,text\n1,"red\nfox"\n2,\n3,owl', (4, 6)),
        ("a.csv", "sep=;\nid;text\n1;red fox\nid;text\n3;owl", (2, 4)),
        ("a.xlsx", make_xlsx({"S": [[], [], ["id", "text"], [1, "fox"], [], [3, "owl"]]}), (4, 6)),
        ("a.json", '[{"id":1,"text":"red fox"},{},{"id":3,"text":"owl"}]', (1, 3)),
    ],
    ids=range(4),
)
def test_rows_are_counted_as_a_spreadsheet_shows_them(upload, name, data, rows):
    corpus = upload(name, data).corpus
    assert (corpus.rows, corpus.columns.to_dict("list")) == (rows, {"id": ["1", "3"]})


def test_a_column_with_one_cell_and_no_name_is_kept(upload):
    rows = [["text", "", ""], *([f"red fox {n}", "", ""] for n in range(9_000))]
    rows[1][2] = "late"  # the sample keeps a row in eight, and not the first
    reading = upload("a.csv", make_csv(rows))
    assert reading.columns == ("text", "C")
    assert reading.corpus.where("C", "late").rows == (2,)
