import gc
import weakref

import pytest
from hypothesis import given, reject
from hypothesis import strategies as st

from benchmarks.readers import make_pdf
from lsa_core import InputError
from lsa_core.reading import Options, read, read_files
from lsa_core.support import progress
from tests.core.reading.cases import CSV, FIELDS, MB, TREES, texts


@pytest.mark.usefixtures("one_megabyte")
@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
def test_one_enormous_word_up_to_the_limit(upload, name):
    assert upload(name, "a" * MB).corpus.size == MB
    with pytest.raises(InputError, match="limit of 1 MB"):
        upload(name, "a" * (MB + 1))


def test_plain_text_has_no_columns():
    with pytest.raises(InputError, match="not a table"):
        texts("oak\nelm", text_columns="title")


def test_read_raises_for_any_bad_file(tmp_path):
    good, bad = tmp_path / "good.txt", tmp_path / "bad.xlsx"
    good.write_text("oak")
    bad.write_text("elm")
    assert (read(str(good)).texts, read(good).name) == (("oak",), "good.txt")
    with pytest.raises(InputError, match=r"bad\.xlsx could not be read"):
        read([good, bad])
    with pytest.raises(InputError, match=r"That folder holds: bad\.xlsx, good\.txt"):
        read(tmp_path / "other.txt")


@pytest.mark.parametrize("source", [None, b"oak", [], "a\0b", "word " * 2_000], ids=range(5))
def test_read_refuses_what_is_no_path(source):
    with pytest.raises(InputError):
        read(source)


def test_a_listener_can_stop_a_reader(upload):
    seen = []

    def stop(stage, done):
        seen.append(done)
        if done:
            raise InterruptedError

    with progress.listening(stop), pytest.raises(InterruptedError):
        upload("a.pdf", make_pdf([["oak"]] * 4))
    assert seen == [0, 0.25]


@pytest.mark.parametrize(
    ("path", "count", "column"),
    [
        ("en/goodbooks.csv", 10_000, "title"),
        ("ru/library_catalogue.csv", 9_409, "Название"),
        ("ja/okinawa_survey.csv", 331, "opinion"),
        ("retrieval/med/docs.tsv", 1_033, "B"),
        ("en/all_book_titles.txt", 2_373, None),
        ("en/wikipedia.txt.xz", 35_348, None),
        ("ja/wikipedia.txt.xz", 11_144, None),
    ],
)
def test_real_files_need_no_options(data, upload, path, count, column):
    reading = upload(path, (data / path).read_bytes())
    assert (len(reading.corpus), reading.chosen.text_columns) == (count, column and (column,))


@pytest.mark.parametrize(
    ("path", "kept", "gone"),
    [
        (
            "ja/kokoro.txt",
            "私はその人を常に先生と呼んでいた。",
            ["《", "｜", "［＃", "底本", "ルビ"],
        ),
        ("en/alice.txt", "sitting by her sister on the bank, and", ["Gutenberg", "\n"]),
        ("ru/pushkin_ruslan.txt", "дуб зелёный; Златая цепь", ["\n"]),
    ],
)
def test_real_books_are_clean(data, path, kept, gone):
    text = "".join(read(data / path).texts)
    assert kept in text
    assert [sign for sign in gone if sign in text] == []


def test_choices_are_reported_and_can_be_passed_back(upload):
    chosen = upload("a.csv", CSV).chosen
    assert chosen == Options("title", "", "field", None, "utf-8", None, True)
    assert upload("a.csv", CSV, **vars(chosen)).corpus.groups == FIELDS
    assert upload("a.csv", CSV, group_column="").corpus.groups is None


FILES = [
    (
        "a.csv",
        b"title,body,kind\nA,Cats nap. They purr. So it goes.,pet\nB,Owls fly by night,Pet"
        b"\nC,Dogs dig deep holes,Pet\nD,,wild\nA,Elks roam far away,wild",
    ),
    ("b.csv", b"body,kind,year\nred fox,pet,1\ngrey owl,wild,2"),
    TREES,
    ("bad.xlsx", b"oak"),
]
COLUMNS = st.sampled_from([None, "", "title", "KIND", "body", "year", "absent"])
CHOICES = st.fixed_dictionaries({}, optional={"label_column": COLUMNS, "group_column": COLUMNS})


def outcome(make):
    try:
        reading = make()
    except InputError as error:
        return str(error)
    corpus = reading.corpus
    return (
        (corpus.texts, corpus.labels, corpus.groups, corpus.group_name, corpus.blank, corpus.rows),
        (reading.chosen, reading.columns, repr(corpus.notes), repr(reading.problems)),
        corpus.columns.to_dict("list"),
    )


@given(
    files=st.lists(st.sampled_from(FILES), min_size=1, max_size=3),
    unit=st.sampled_from([None, "sentence", "file"]),
    first=CHOICES,
    second=CHOICES,
)
def test_changed_options_give_what_reading_again_would(files, unit, first, second):
    try:
        reading = read_files(files, Options(unit=unit, **first))
    except InputError:
        reject()
    fresh = outcome(lambda: read_files(files, Options(unit=unit, **first | second)))
    assert outcome(lambda: reading.with_options(**second)) == fresh


@pytest.mark.parametrize("unit", [None, "sentence"])
def test_regrouping_spells_groups_by_rows_and_keeps_results(unit):
    reading = read_files(FILES[:1], Options(unit=unit, group_column=""))
    shelf = weakref.ref(reading.corpus.shelf)
    reading = reading.with_options(group_column="kind")
    gc.collect()
    assert shelf() is reading.corpus.shelf
    assert set(reading.corpus.groups) == {"Pet", "wild"}
    assert reading.corpus.grouped_by("kind").groups == reading.corpus.groups
