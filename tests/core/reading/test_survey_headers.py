import pytest

from benchmarks.readers import make_csv
from tests.core.reading.exports import ENGLISH, qualtrics, qualtrics_sheet, survey_monkey


def test_a_question_can_be_chosen_by_its_id(upload):
    corpus = upload(
        "a.csv", make_csv(qualtrics(ENGLISH)), text_columns="q6", group_column="Q2"
    ).corpus
    assert (corpus.texts, corpus.groups, corpus.rows) == (ENGLISH.other[1:], ("South",), (11,))


def test_options_are_named_after_their_question_and_other_is_open(upload):
    text = "Respondent ID,How do you travel?,,\n,Bus,Train,Other (please specify)\n"
    reading = upload("a.csv", text + "1,Bus,,\n2,,Train,\n3,Bus,,scooter\n")
    parts = ("Bus", "Train", "Other (please specify)")
    assert reading.columns[1:] == tuple(f"How do you travel? - {part}" for part in parts)
    assert reading.corpus.texts == ("scooter",)


@pytest.mark.parametrize("tool", [qualtrics, qualtrics_sheet, survey_monkey])
def test_exports_below_a_title_and_one_another(upload, tool):
    once = upload("a.csv", make_csv(tool(ENGLISH))).corpus
    twice = upload("a.csv", make_csv([["Library survey"], [], *tool(ENGLISH) * 2])).corpus
    assert twice.texts == once.texts * 2


def test_an_export_cut_down_to_its_questions(upload):
    rows = [row[5:] for row in qualtrics_sheet(ENGLISH)]
    assert upload("a.csv", make_csv(rows)).columns[0] == ENGLISH.campus[0]


@pytest.mark.parametrize(
    "text",
    [
        "id,Q1\n1,Why is it so cold?\n2,More seats are needed\n",
        "Respondent ID,comment\n,Why is it so cold?\n2,More seats are needed\n",
        "StartDate,comment\nunknown,Why is it so cold?\n2024-05-01,More seats are needed\n",
    ],
)
def test_a_first_answer_is_not_a_header(upload, text):
    assert upload("a.csv", text).corpus.texts[0] == "Why is it so cold?"


@pytest.mark.parametrize("cell", ["", "Start 2"])
def test_a_damaged_date_column_does_not_hide_the_questions(upload, cell):
    rows = qualtrics_sheet(ENGLISH)
    rows[1][0] = cell
    assert len(upload("a.csv", make_csv(rows)).corpus) == 9


def test_a_box_that_one_person_ticked_is_not_an_answer(upload):
    text = (
        "Respondent ID,Why do you come?,Anything to add?\n,To meet my friends,Open-Ended Response\n"
    )
    assert upload("a.csv", text + "1,To meet my friends,\n2,,More seats\n").corpus.texts == (
        "More seats",
    )
