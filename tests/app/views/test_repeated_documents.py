import pytest

from lsa_app.ui import downloads
from tests.app.test_pages import go, start, use


@pytest.mark.parametrize(("length", "has_excel"), [(3, True), (9_000, False)])
def test_duplicates_download_under_the_headings_on_screen(monkeypatch, length, has_excel):
    files = {}
    monkeypatch.setattr(
        downloads, "download", lambda _label, name, make, **_: files.update({name: make})
    )
    app = use(start(), ["red fox", "red fox", "owl " * length])
    go(app, "text", **{"open-duplicates": True})
    assert files["duplicates.csv"]().decode("utf-8-sig").replace('"', "").splitlines() == [
        "Row,Text,Repeats row,Its text,Exact",
        "2,red fox,1,red fox,True",
    ]
    assert ("duplicates.xlsx" in files) == has_excel
