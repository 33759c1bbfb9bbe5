import pytest

from benchmarks.readers import make_zip
from lsa_core.reading import Options, read_files
from tests.core.reading.cases import BIRDS, TREES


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


def test_each_file_keeps_its_own_columns_in_the_sheet():
    files = [("x/a.csv", b"id,text,file\n1,red fox,f1\n2,,f2"), ("y/b.csv", b"body,id\nowl,3")]
    corpus = read_files(files).corpus
    assert corpus.columns.to_dict("list") == {
        "id": ["1", "3"],
        "file": ["f1", ""],
        "file (2)": ["a", "b"],
        "folder": ["x", "y"],
    }
    sheet = corpus.sheet()
    parts = [sheet.table.iloc[f.rows][list(f.columns)].to_numpy().tolist() for f in sheet.files]
    assert parts == [[["1", "red fox", "f1"], ["2", "", "f2"]], [["owl", "3"]]]
    assert (list(sheet.positions), corpus.rows) == ([0, 2], (2, 2))
    assert corpus.grouped_by("folder").groups == ("x", "y")


@pytest.mark.parametrize(
    ("names", "values"),
    [
        (["notes.txt"] * 3, ["notes", "notes (2)", "notes (3)"]),
        (["notes.txt", "notes.txt", "notes (2).txt"], ["notes", "notes (3)", "notes (2)"]),
        (["Notes.txt", "notes.txt", "NOTES.txt"], ["Notes", "notes (2)", "NOTES (3)"]),
        (["notes.txt", "notes.md", "notes.txt"], ["notes.txt", "notes.md", "notes.txt (2)"]),
    ],
)
def test_files_of_one_name_can_be_told_apart(names, values):
    files = [(name, f"red fox {n}\nblue hen {n}".encode()) for n, name in enumerate(names)]
    corpus = read_files(files, Options(unit="line")).corpus
    assert sorted(corpus.groups) == sorted(corpus.column("file")) == sorted(values * 2)
    assert [corpus.groups[corpus.texts.index(f"red fox {n}")] for n in range(3)] == values
