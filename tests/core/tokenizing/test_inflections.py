import pyarrow as pa
import pytest

from lsa_core.tokenizing.inflections import families, stems


@pytest.mark.parametrize(
    ("language", "groups"),
    [
        ("de", "eis, eisen, kind kinder kindern, haus häuser, reis, reise reisen, gut guten"),
        ("fr", "univers, université universités, cheval chevaux, marché marchés, marcher"),
        ("es", "casa casas, caso casos, casar casó, estado estados, estar, puerta, puerto"),
        ("it", "casa case, caso casi, porta porte, anno anni"),
        ("pt", "casa casas, caso casos, nação nações, estado estados, estar"),
        ("nl", "kind kinderen, stad steden, huis huizen"),
        ("pl", "miasto miasta mieście, dziecko dzieci"),
        ("uk", "книга книги книгою, місто місті"),
        ("tr", "kitap kitabı kitaplar, oy, oyun oyunlar, alt, altın"),
    ],
)
def test_inflections_meet_and_other_words_do_not(language, groups):
    found = [
        set(families(pa.array(group.split()), language).to_pylist()) for group in groups.split(",")
    ]
    assert [len(family) for family in found] == [1] * len(found)
    assert len(set.union(*found)) == len(found)


@pytest.mark.parametrize("form", [families, stems])
def test_other_languages_and_scripts_stay_as_written(form):
    assert form(pa.array(["husen", "kinder"]), "sv").to_pylist() == ["husen", "kinder"]
    assert form(pa.array(["книги", "学生"]), "de").to_pylist() == ["книги", "学生"]
    assert form(pa.array([], pa.string()), "de").to_pylist() == []


@pytest.mark.parametrize(
    ("language", "word", "stem"),
    [("en", "running", "run"), ("ru", "книгами", "книг"), ("de", "häuser", "haus")],
)
def test_stems(language, word, stem):
    assert stems(pa.array([word, word]), language).to_pylist() == [stem, stem]
