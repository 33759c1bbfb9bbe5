import pytest

from benchmarks.readers import make_csv, make_xlsx
from lsa_core import InputError
from lsa_core.reading import Options, read_files
from tests.core.reading.exports import ENGLISH, JAPANESE, RUSSIAN, TOOLS, answers, google_forms

CHANGE, OTHER = ENGLISH.change[0], ENGLISH.other[0]
FORM = make_csv(google_forms(ENGLISH))
SALT = "How a plain mineral built roads and started wars"


def notes(corpus):
    return list(map(str, corpus.notes))


@pytest.mark.parametrize("wording", [ENGLISH, JAPANESE, RUSSIAN], ids=["en", "ja", "ru"])
@pytest.mark.parametrize("tool", TOOLS)
@pytest.mark.parametrize("kind", ["csv", "tsv", "xlsx"])
def test_every_open_answer_is_a_document(upload, wording, tool, kind):
    rows = tool(wording)
    data = {
        "csv": make_csv(rows),
        "tsv": "\r\n".join(map("\t".join, rows)).encode("utf-16"),
        "xlsx": make_xlsx({"Sheet": rows}),
    }
    corpus = upload(f"a.{kind}", data[kind]).corpus
    assert list(zip(corpus.column("question"), corpus.texts, strict=True)) == answers(wording)
    assert (corpus.group_name, corpus.blank) == (wording.campus[0], 0)
    assert notes(corpus) == [
        f"Each answer is a document. Questions read: {wording.change[0]}, {wording.other[0]}.",
        "Rows with other cells but no text: 4.",
    ]
    assert corpus.sheet().table.to_numpy().tolist() == rows[-12:]


def test_chosen_columns_are_joined_unless_kept_separate(upload):
    joined = upload("a.csv", FORM, text_columns=[CHANGE, OTHER]).corpus
    assert "wifi\nThank you for the new chairs" in joined.texts
    assert "question" not in joined.column_names
    apart = upload("a.csv", FORM, text_columns=[CHANGE, OTHER], separate_columns=True).corpus
    assert apart.texts == tuple(answer for _, answer in answers(ENGLISH))


def test_a_question_that_is_left_out_is_named(upload):
    reading = upload("a.csv", FORM, text_columns=CHANGE)
    assert reading.questions == (CHANGE, OTHER)
    assert f"Other columns with text, not read: {OTHER}." in notes(reading.corpus)


def test_questions_are_the_groups_of_last_resort_and_follow_their_sentences(upload):
    text = (
        "What do you like?,What do you dislike?\nThe tea is hot. So is the soup.,It is too loud\n"
    )
    corpus = upload("a.csv", text + ",\n,The queue is long\n", unit="sentence").corpus
    assert corpus.groups == ("What do you like?",) * 2 + ("What do you dislike?",) * 2
    assert (corpus.rows, corpus.blank) == ((2, 2, 2, 4), 1)
    assert corpus.sheet().table.iloc[0, 0] == "The tea is hot. So is the soup."


def test_a_question_answered_once_in_thousands_of_rows_is_read(upload):
    rows = [[CHANGE, OTHER], *([f"More seats on floor {n}", ""] for n in range(9_000))]
    rows[1][1] = "Thank you for the chairs"
    assert upload("a.csv", make_csv(rows)).corpus.where("question", OTHER).rows == (2,)


@pytest.mark.parametrize("wording", [ENGLISH, JAPANESE, RUSSIAN], ids=["en", "ja", "ru"])
def test_a_survey_without_open_questions_is_refused(upload, wording):
    closed = make_csv([row[:5] for row in google_forms(wording)])
    with pytest.raises(InputError, match="No column holds free text"):
        upload("a.csv", closed)
    assert len(upload("a.csv", closed, text_columns=wording.ticks[0]).corpus) == 12


@pytest.mark.parametrize("name", ["comments", "Description", "あらすじ", "Аннотация"])
@pytest.mark.parametrize("undescribed", [1, 60])
def test_a_book_list_gives_every_book(upload, name, undescribed):
    titles = [f"The {chr(97 + n % 26)}{chr(97 + n // 26)} Garden" for n in range(undescribed)]
    rows = [["title", name, "Have you read it?"], ["Salt", SALT, "yes"]]
    corpus = upload("a.csv", make_csv(rows + [[title, "", "no"] for title in titles])).corpus
    assert (corpus.texts, corpus.labels) == ((f"Salt\n{SALT}", *titles), ("Salt", *titles))
    assert corpus.excerpt(0) == f"Salt {SALT}"


def test_the_title_of_what_is_reviewed_is_only_a_label(upload):
    text = f"title,review\nSalt,{SALT}\nSalt,Too long for what it has to say\nSalt,\n"
    assert upload("a.csv", text).corpus.texts == (SALT, "Too long for what it has to say")


def test_pros_and_cons_are_both_read_but_not_a_translation(upload):
    rows = "The bed was soft and wide,The lift was out of order\nA fine view of the sea,\n"
    assert len(upload("a.csv", "id,pros,cons\n1," + rows.replace("\nA", "\n2,A")).corpus) == 3
    assert len(upload("a.csv", "text,translation\n" + rows).corpus) == 2


def test_a_speaker_is_the_group(upload):
    rows = [[f"P{n % 12}", "ab"[n % 2] * 2, f"I said thing number {n}"] for n in range(14)]
    reading = upload("a.csv", make_csv([["speaker", "side", "text"], *rows]))
    assert reading.corpus.group_name == "speaker"


def test_files_share_the_spelling_of_a_group():
    files = [("a.csv", b"text,field\noak,Arts\nelm,Arts"), ("b.csv", b"text,field\nowl,arts.")]
    corpus = read_files(files, Options(group_column="field")).corpus
    assert corpus.groups == corpus.grouped_by("field").groups == ("Arts",) * 3


def test_a_rare_answer_may_be_one_word(upload):
    rows = google_forms(ENGLISH)
    rows[8][-1], rows[0][-1] = "lockers", "What is missing here?"
    assert "lockers" in upload("a.csv", make_csv(rows)).corpus.texts
