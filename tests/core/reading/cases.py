"""Inputs that the tests of several readers share."""

from benchmarks.readers import make_csv, make_xlsx
from lsa_core.reading import Options, read_text

BOOK = make_xlsx(
    {
        "Cover": [["Our books"]],
        "Books": [["title", "year"], ["War and Peace", 1869], [], [1984, 1949], ["007", True]],
    }
)


MB = 1_000_000


def texts(text, **options):
    return read_text(text, Options(**options)).corpus.texts


TREES, BIRDS = ("trees.txt", b"oak\nelm"), ("birds.csv", b"id,text\n1,owl\n2,jay")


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
