from dataclasses import replace

from benchmarks.readers import make_csv
from lsa_app.state.work import Source
from tests.core.reading.exports import ENGLISH, google_forms

FORM = Source(files=(("a.csv", make_csv(google_forms(ENGLISH)).encode()),))


def read(source):
    return replace(source, reading=source.read())


def test_chosen_columns_come_back_with_the_header():
    chosen = read(read(FORM).choose("group_column", ENGLISH.scale[0]))
    without = read(chosen.choose("header", False))
    assert without.options.group_column is None
    assert read(without.choose("header", True)).reading.corpus.group_name == ENGLISH.scale[0]


def test_joining_answers_gives_up_the_group_of_questions():
    chosen = read(read(FORM).choose("group_column", "question"))
    joined = read(chosen.choose_text(chosen.reading.questions, separate=False)).reading.corpus
    assert (len(joined), joined.group_name) == (8, ENGLISH.campus[0])
