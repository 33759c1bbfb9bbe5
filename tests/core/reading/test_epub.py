import pytest

from benchmarks.readers import make_epub
from lsa_core import InputError

PAGES = ["<h1>Salt</h1><p>It is white.</p>", "<h1>Rye</h1><p>It is brown.</p>"]


def encrypted(name):
    return {"META-INF/encryption.xml": f'<encryption><CipherReference URI="{name}"/></encryption>'}


def test_pages_follow_the_spine_and_an_encrypted_font_is_no_obstacle(upload):
    corpus = upload("a.epub", make_epub(PAGES, encrypted("b/font.otf"))).corpus
    assert corpus.texts == ("It is white.", "It is brown.")
    assert list(corpus.columns["chapter"]) == ["Salt", "Rye"]


def test_a_protected_book_is_refused(upload):
    with pytest.raises(InputError, match="DRM"):
        upload("a.epub", make_epub(PAGES, encrypted("b/page%201.xhtml")))


def test_an_entity_reads_no_file(upload, tmp_path):
    (other := tmp_path / "other.txt").write_text("outside")
    page = f'<!DOCTYPE html [<!ENTITY e SYSTEM "{other.as_uri()}">]><html><p>in &e;</p></html>'
    found = upload("a.epub", make_epub(PAGES, {"b/page 0.xhtml": page})).corpus.texts
    assert "in &e;" in found
    assert "outside" not in "".join(found)


@pytest.mark.usefixtures("one_megabyte")
def test_a_book_beyond_the_limit(upload):
    with pytest.raises(InputError, match="limit of 1 MB"):
        upload("a.epub", make_epub(["a" * 5_000_000]))
