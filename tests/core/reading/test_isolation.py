import io
from concurrent.futures import ThreadPoolExecutor

import openpyxl
import pytest

from benchmarks.readers import make_pdf, make_xlsx
from lsa_core import InputError


def test_pdfs_read_together_stay_apart(upload):
    words = ["oak", "elm", "fir", "ash"]
    with ThreadPoolExecutor(4) as pool:
        found = pool.map(lambda word: upload("a.pdf", make_pdf([[word]])).corpus.texts[0], words)
    assert list(found) == words


@pytest.mark.usefixtures("one_megabyte")
def test_a_string_shared_by_many_cells_counts_each_time(upload):
    with pytest.raises(InputError, match="limit of 1 MB"):
        upload("a.xlsx", make_xlsx({"S": [["word " * 6_000]] * 50}))


@pytest.mark.usefixtures("one_megabyte")
@pytest.mark.parametrize("cell", ["XFD1048576", "CA1000000", "Z20000"])
def test_a_far_away_cell(upload, cell):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"] = book.active[cell] = "word"
    book.save(data)
    with pytest.raises(InputError, match="far from the rest"):
        upload("a.xlsx", data.getvalue())
