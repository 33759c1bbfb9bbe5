from lsa_core import Corpus
from lsa_core.duplicates import count_exact, count_near, duplicates_table
from lsa_core.reading import read_files
from lsa_core.stages.text import Text


def test_each_duplicate_is_counted_once_and_shown_beside_the_first():
    corpus = Corpus(["red fox", "owl", "Red fox!", "owl", "Red fox!"])
    assert (count_exact(Text.of(corpus)), count_near(Text.of(corpus))) == (2, 1)
    assert duplicates_table(corpus).to_numpy().tolist() == [
        [3, "Red fox!", 1, "red fox", False],
        [4, "owl", 2, "owl", True],
        [5, "Red fox!", 1, "red fox", True],
    ]


def test_rows_of_several_files_are_told_apart():
    corpus = read_files([("a.txt", b"Oak.\nElm."), ("b.txt", b"Elm.\nAsh.")]).corpus
    assert duplicates_table(corpus).to_numpy().tolist() == [
        ["b.txt", 1, "Elm.", "a.txt", 2, "Elm.", True]
    ]
