import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.readers import make_csv, make_ods, make_xlsx
from lsa_core import InputError
from lsa_core.reading import Options, read_text

TITLES = (
    "Sex, Drugs, and Biology",
    'The "Selfish" Gene',
    "Art; a History",
    "Modern Painting",
    "Cells and Tissues",
    "Café Society",
)
FIELDS = ("science", "science", "arts", "arts", "science", "arts")
ROWS = [("title", "field"), *zip(TITLES, FIELDS, strict=True)]
CSV = make_csv(ROWS)
QUOTED = [['"' + cell.replace('"', '""') + '"' for cell in row] for row in ROWS]

SAVED = {
    "clean.csv": CSV,
    "semicolons.csv": make_csv(ROWS, ";", "\r\n").encode("cp1252"),
    "bars.csv": make_csv(ROWS, "|", "\r"),
    "tabs.tsv": "\n".join(map("\t".join, ROWS)),
    "unicode.txt": make_csv(ROWS, "\t").encode("utf-16"),
    "commas.txt": CSV,
    "export.xls": make_csv(ROWS, "\t"),
    "marked.csv": CSV.encode("utf-8-sig"),
    "declared.csv": "sep=;\n" + make_csv(ROWS, ";"),
    "padded.csv": "\n".join(map("  ,  ".join, QUOTED)),
    "titled.csv": "Our books\nExported,2024-05-01\n\n" + CSV,
    "indexed.csv": make_csv([(n - 1 if n else "", *row) for n, row in enumerate(ROWS)]),
    "joined.csv": make_csv([*ROWS[:4], ROWS[0], *ROWS[4:]]),
    "fenced.csv": f"```csv\n{CSV}```\n",
    "headless.csv": make_csv(ROWS[1:]),
    "unknown-names.csv": make_csv([("Buch", "Fach"), *ROWS[1:]]),
    "offset.xlsx": make_xlsx({"S": [["Our books"], [], *(("", *row) for row in ROWS)]}),
    "book.ods": make_ods(ROWS),
}


@pytest.mark.parametrize("name", SAVED)
def test_a_table_saved_any_way_gives_the_same_corpus(upload, name):
    corpus = upload(name, SAVED[name]).corpus
    assert (corpus.texts, corpus.groups, corpus.blank) == (TITLES, FIELDS, 0)


@pytest.mark.parametrize("name", ["titles.csv", "titles.txt"])
@pytest.mark.parametrize("header", [[], ["Title"]])
def test_a_list_with_commas_is_one_column(upload, name, header):
    assert upload(name, "\n".join([*header, *TITLES])).corpus.texts == TITLES


def test_a_comma_in_every_title_makes_no_columns(upload):
    titles = ("Dune (Dune, #1)", "Eragon (Inheritance, #1)", "Cinder (Lunar, #2)")
    assert upload("a.csv", "\n".join(titles)).corpus.texts == titles


def test_words_for_nothing_are_titles(upload):
    corpus = upload("a.csv", "title\nNone\nnull\n\nNA\n").corpus
    assert (corpus.texts, corpus.blank) == (("None", "null", "NA"), 1)


def test_a_cp932_cell_with_a_line_break_stays_whole(upload):
    reading = upload("a.csv", 'id,意見\r\n1,"①髙い\r\n料金でした"\r\n'.encode("cp932"))
    assert (reading.corpus.texts, reading.chosen.encoding) == (("①髙い\n料金でした",), "cp932")


def test_an_unclosed_quote_swallows_no_rows(upload):
    corpus = upload("a.tsv", 'id\ttext\n1\t"Hello there\n2\tsay "hi"\n3\tbye\n').corpus
    assert corpus.texts == ('"Hello there', 'say "hi"', "bye")


def test_unquoted_separators_are_rejoined_and_reported(upload):
    corpus = upload("a.csv", CSV.replace('"Sex, Drugs, and Biology"', TITLES[0])).corpus
    assert (corpus.texts, corpus.groups) == (TITLES, FIELDS)
    assert "too many cells: 1, starting at row 2" in str(corpus.notes[0])


def test_free_answers_win_over_ids_dates_addresses_names_and_tick_boxes(upload):
    ticks = ["Clean rooms; Friendly staff", "Friendly staff; Good value for money", "Clean rooms"]
    answers = {2: "The pool was cold and dirty", 7: "We loved breakfast on the terrace"}
    rows = [["Ref", "When", "Page", "Name", "Q1", "Q2"]] + [
        [
            f"R_x{n}k",
            f"May {n + 1}, 2024",
            f"https://a.b/{c}",
            f"{c}an {c}ee",
            ticks[n % 3],
            answers.get(n, ""),
        ]
        for n, c in enumerate("BDFGHJKLMNPR")
    ]
    reading = upload("a.csv", make_csv(rows))
    assert (reading.corpus.texts, reading.corpus.blank) == (tuple(answers.values()), 10)


def test_a_question_heads_its_answers(upload):
    text = "What did you like?\nThe sea\nGood food\n"
    assert upload("a.csv", text).corpus.texts == ("The sea", "Good food")
    assert len(upload("a.csv", text, header=False).corpus) == 3


def test_a_header_can_be_insisted_on(upload):
    assert upload("a.txt", "Bücher\nDune\nEmma", header=True).columns == ("Bücher",)


def test_a_missing_number_does_not_make_a_header(upload):
    corpus = upload("a.tsv", "n/a\tred fox\n2\tblue whale\n3\tgrey owl").corpus
    assert corpus.texts == ("red fox", "blue whale", "grey owl")


def test_chosen_columns(upload):
    text = "id,title,body,kind\n1,Cats,They nap.,pet\n2,Owls,,\n"
    options = {"text_columns": ["title", "BODY"], "label_column": "id", "group_column": "kind"}
    reading = upload("a.csv", text, **options)
    corpus = reading.corpus
    assert corpus.texts == ("Cats\nThey nap.", "Owls")
    assert (corpus.labels, corpus.groups, corpus.group_name) == (("1", "2"), ("pet", ""), "kind")
    assert reading.columns == ("id", "title", "body", "kind")


def test_choices_are_reported_and_can_be_passed_back(upload):
    chosen = upload("a.csv", CSV).chosen
    assert chosen == Options("title", "", "field", None, "utf-8", None, True)
    assert upload("a.csv", CSV, **vars(chosen)).corpus.groups == FIELDS
    assert upload("a.csv", CSV, group_column="").corpus.groups is None


def test_a_title_labels_a_longer_text_and_follows_its_sentences(upload):
    text = "title,abstract\nCats,They nap all day. They hunt mice.\nOwls,They fly by night.\n"
    assert upload("a.csv", text, unit="sentence").corpus.labels == ("Cats", "Cats", "Owls")


def test_the_group_is_found_in_a_long_sorted_table(upload):
    rows = [("text", "side")] + [
        (f"word {n} here", "left" if n < 5_000 else "right") for n in range(6_000)
    ]
    assert upload("a.csv", make_csv(rows)).corpus.groups.count("right") == 1_000


def test_spellings_of_a_group_are_merged(upload):
    assert upload("a.csv", CSV.replace("arts", "Ａrts.", 1)).corpus.groups == FIELDS


def test_columns_with_one_name_or_none_are_told_apart(upload):
    assert upload("a.csv", "text,text,\nred fox,owl,elk\n").columns == ("text", "text (B)", "C")


def test_pasted_cells_are_a_table_and_indented_lines_are_not():
    assert read_text(make_csv(ROWS, "\t")).corpus.groups == FIELDS
    assert read_text("\tOne day.\n\tNext day.\n\tLast day.").columns == ()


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


@given(
    pieces=st.lists(
        st.sampled_from([*',;\t|"\n\n\r .。1a猫[]{}:', "title", "red fox"]), min_size=8
    ),
    name=st.sampled_from(["a.csv", "a.txt", "a.md", "a.jsonl"]),
    header=st.sampled_from([None, True, False]),
)
def test_any_jumble_is_read_or_refused_by_name(upload, pieces, name, header):
    try:
        texts = upload(name, "".join(pieces), header=header).corpus.texts
    except InputError as error:
        assert str(error).startswith(name)
    else:
        assert texts and all(text and text == text.strip() for text in texts)
