import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.readers import make_csv
from lsa_core.reading import read_text
from tests.core.reading.cases import FIELDS, ROWS, TITLES


@pytest.mark.parametrize("name", ["titles.csv", "titles.txt"])
@pytest.mark.parametrize("header", [[], ["Title"]])
def test_a_list_with_commas_is_one_column(upload, name, header):
    assert upload(name, "\n".join([*header, *TITLES])).corpus.texts == TITLES


def test_a_comma_in_every_title_makes_no_columns(upload):
    titles = ("Dune (Dune, #1)", "Eragon (Inheritance, #1)", "Cinder (Lunar, #2)")
    assert upload("a.csv", "\n".join(titles)).corpus.texts == titles


def test_a_cp932_cell_with_a_line_break_stays_whole(upload):
    reading = upload("a.csv", 'id,意見\r\n1,"①髙い\r\n料金でした"\r\n'.encode("cp932"))
    assert (reading.corpus.texts, reading.chosen.encoding) == (("①髙い\n料金でした",), "cp932")


def test_an_unclosed_quote_swallows_no_rows(upload):
    corpus = upload("a.tsv", 'id\ttext\n1\t"Hello there\n2\tsay "hi"\n3\tbye\n').corpus
    assert corpus.texts == ('"Hello there', 'say "hi"', "bye")


def test_pasted_cells_are_a_table_and_indented_lines_are_not():
    assert read_text(make_csv(ROWS, "\t")).corpus.groups == FIELDS
    assert read_text("\tOne day.\n\tNext day.\n\tLast day.").columns == ()


WORDS = st.sampled_from(["fox", "猫", "чай", "a, b", "c;d", '"e"', "f\ng", "h\ti", "j|k"])


@given(
    texts=st.lists(st.lists(WORDS, min_size=1, max_size=4).map(" ".join), min_size=1, max_size=8),
    separator=st.sampled_from(",;\t|"),
    end=st.sampled_from(["\n", "\r\n"]),
    above=st.sampled_from([[], [["Report"]], [["Report", ""], []], [[], []]]),
    order=st.sampled_from([1, -1]),
)
def test_any_layout_gives_back_its_cells(upload, texts, separator, end, above, order):
    rows = [row[::order] for row in [("id", "text"), *enumerate(texts)]]
    assert upload("a.csv", make_csv(above + rows, separator, end)).corpus.texts == tuple(texts)


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
@pytest.mark.parametrize(
    "first", ["Type, style and layout", "Language, a history", "Text, sound and image"]
)
def test_titles_with_one_comma_each_stay_whole(upload, name, first):
    titles = (
        first,
        "History of art, volume one",
        "Data, science and society",
        "Physics, a first course",
        "Love, war and peace",
    )
    assert upload(name, "\n".join(titles)).corpus.texts == titles
