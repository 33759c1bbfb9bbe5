import pytest

from lsa_core import InputError
from lsa_core.reading import Options, read_text

TABLE = "id,text\n1,red fox\n2,owl\n\n3,Red fox!\n4,owl\n"


@pytest.mark.parametrize(("kind", "ids"), [("keep", "1234"), ("exact", "123"), ("near", "12")])
def test_the_first_stays_with_its_row(upload, kind, ids):
    corpus = upload("a.csv", TABLE, duplicates=kind).corpus
    assert ("".join(corpus.column("id")), corpus.blank, len(corpus.sheet().table)) == (ids, 1, 5)


def test_dropping_is_told_and_can_be_undone():
    reading = read_text("Red fox.\nOwl.\nOwl.\nRed fox!", Options(duplicates="near"))
    assert str(reading.corpus.notes[-1]).endswith("near duplicates dropped, keeping the first: 2.")
    sizes = [
        len(reading.with_options(duplicates=kind).corpus) for kind in ("keep", "exact", "near")
    ]
    assert sizes == [4, 3, 2]


def test_an_unknown_kind_is_refused():
    with pytest.raises(InputError, match="keep, exact, near"):
        Options(duplicates="all")
