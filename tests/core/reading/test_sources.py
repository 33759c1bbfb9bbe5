import pytest

from benchmarks.readers import make_pdf, make_zip
from lsa_core import InputError
from lsa_core.reading import Options, read, read_files
from lsa_core.support import progress

TREES, BIRDS = ("trees.txt", b"oak\nelm"), ("birds.csv", b"id,text\n1,owl\n2,jay")


def test_files_with_many_documents_are_the_groups():
    corpus = read_files([TREES, BIRDS]).corpus
    assert corpus.texts == ("oak", "elm", "owl", "jay")
    assert (corpus.group_name, corpus.groups) == ("file", ("trees", "trees", "birds", "birds"))
    assert read_files([TREES, BIRDS], Options(group_column="")).corpus.groups is None


def test_files_that_are_one_document_are_its_label():
    corpus = read_files([TREES, BIRDS], Options(unit="file")).corpus
    assert (corpus.texts, corpus.labels) == (("oak\nelm", "owl\njay"), ("trees", "birds"))
    assert corpus.groups is None


def test_many_files_are_a_document_each_in_natural_order_grouped_by_folder(upload):
    files = {f"{'new' if n < 12 else 'old'}/{n}.txt": "oak\nelm" for n in range(14, 0, -1)}
    extras = {"__MACOSX/new/._1.txt": "junk", "new/.DS_Store": "junk", "cover.jpg": "x"}
    corpus = upload("a.zip", make_zip(files | extras)).corpus
    assert corpus.labels == tuple(map(str, range(1, 15)))
    assert corpus.groups == ("new",) * 11 + ("old",) * 3
    assert str(corpus.notes[0]) == "Files of other types skipped in a.zip: 1 (cover.jpg)."


def test_names_in_a_japanese_windows_zip(upload):
    data = make_zip({"AAAAAAAAAAAAAA.txt": "oak", "b.txt": "elm"})
    data = data.replace(b"A" * 14, "吾輩は猫である".encode("cp932"))
    assert upload("a.zip", data).corpus.labels == ("b", "吾輩は猫である")


def test_bad_files_are_named_and_the_rest_are_read():
    locked = bytearray(make_zip({"a.txt": "secret"}))
    locked[locked.index(b"PK\x01\x02") + 8] |= 1
    nested = make_zip({"inner.zip": make_zip({"a.txt": "fir"}), "b.txt": "ash"})
    reading = read_files([("locked.zip", bytes(locked)), TREES, ("outer.zip", nested)])
    assert reading.corpus.texts == ("oak", "elm", "ash")
    assert list(map(str, reading.problems)) == [
        "locked.zip could not be read. It is protected by a password. Save a copy without one.",
        "inner.zip could not be read. It is an archive inside an archive. Unpack it first.",
    ]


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
