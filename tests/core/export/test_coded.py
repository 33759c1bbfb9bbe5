import io

import openpyxl

from lsa_core import analyze
from lsa_core.export.coded import coded_sheet
from lsa_core.export.sheets import to_xlsx
from lsa_core.reading import Options, read_files

TABLE = (
    b"id,comment,stars\n007,Cold tea. Cold room. Hard bed.,4\n8,,5\n"
    b"9,=tea please,1.50\n10,fine view,2\n"
)


def coded(*files, **options):
    corpus = read_files(files, Options(**options)).corpus
    themes = analyze(corpus).themes([]).with_word_list("Tea", ["tea"])
    return coded_sheet(themes.with_word_list("Room", ["room", "bed"]))


def cells(sheet):
    book = openpyxl.load_workbook(io.BytesIO(to_xlsx(sheet, numbers_as_numbers=True)))
    assert "f" not in {cell.data_type for row in book.active for cell in row}
    return [list(row) for row in book.active.values]


def test_every_row_and_column_comes_back_in_order():
    assert cells(coded(("t.csv", TABLE))) == [
        ["id", "comment", "stars", "Main theme", "Tea", "Room"],
        ["007", "Cold tea. Cold room. Hard bed.", 4, "Room", 1, 1],
        [8, None, 5, None, None, None],
        [9, "=tea please", "1.50", "Tea", 1, 0],
        [10, "fine view", 2, None, 0, 0],
    ]


def test_a_row_has_the_themes_of_its_sentences():
    first = cells(coded(("t.csv", TABLE), unit="sentence"))[1]
    assert first[1:] == ["Cold tea. Cold room. Hard bed.", 4, "Room", 1, 1]


def test_each_question_gets_its_own_columns():
    survey = b"Like,Dislike\nhot tea,hard bed\n,weak tea\n"
    options = {"text_columns": ["Like", "Dislike"], "separate_columns": True, "header": True}
    sheet = coded(("s.csv", survey), **options)
    assert cells(sheet[["Like", "Like: Tea", "Dislike: Tea", "Dislike: Main theme"]])[1:] == [
        ["hot tea", 1, 0, "Room"],
        [None, None, 1, "Tea"],
    ]


def test_several_files_are_named():
    sheet = coded(("a.csv", TABLE), ("b.csv", TABLE))
    assert sheet["File"].tolist() == ["a.csv"] * 4 + ["b.csv"] * 4
