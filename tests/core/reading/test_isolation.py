import io
from concurrent.futures import ThreadPoolExecutor

import openpyxl
import pytest

from benchmarks.readers import make_pdf, make_xlsx
from lsa_core import InputError
from lsa_core.reading import isolation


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


def test_memory_is_bounded_where_the_system_has_no_cap():
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"] = book.active["J1000000"] = "word"
    book.save(data)
    uncapped = b'{"format": "workbook", "sheet": null, "cells": 1e9, "memory": 100000000000}\n'
    replies = list(isolation._replies(uncapped, data.getvalue(), 80_000_000))
    assert replies == [{"sheets": ["Sheet"]}, {"error": "large"}]
