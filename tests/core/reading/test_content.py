import pytest

from lsa_core import InputError
from lsa_core.reading import read_text


@pytest.mark.usefixtures("one_megabyte")
def test_documents_and_lines_are_bounded():
    assert len(read_text("a\n" * 20_000).corpus) == 20_000
    for text in ("a\n" * 20_001, "Go on. " * 20_001):
        with pytest.raises(InputError, match="20,000 documents"):
            read_text(text)
    with pytest.raises(InputError, match="40,000 lines"):
        read_text("a" + "\n" * 40_001)


@pytest.mark.usefixtures("one_megabyte")
def test_columns_up_to_the_limit(upload):
    table = "text" + ",n" * 4_999 + "\nred fox" + ",1" * 4_999
    assert upload("a.csv", table).corpus.texts == ("red fox",)
    with pytest.raises(InputError, match="5,000 columns"):
        upload("a.csv", table + ",1")
