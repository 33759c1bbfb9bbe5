import csv
import gzip
import io

import pytest

from lsa_core.export import matrices
from lsa_core.export.matrices import Matrix
from tests.helpers import plain


def rows_of(data, **dialect):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), **dialect))


@pytest.mark.parametrize("compressed", [False, True])
def test_sparse_rows_by_hand(monkeypatch, compressed):
    monkeypatch.setattr(matrices, "_BATCH", 3)
    monkeypatch.setattr(matrices, "EXCEL_ROWS", 2 if compressed else 100)
    analysis = plain("ant bee ant / bee cat", window=1, merge={"cat": '=猫,"x"'})
    unpack = gzip.decompress if compressed else bytes
    pairs = unpack(Matrix.of(analysis, "cooccurrence").sparse_csv())
    cat = '\'=猫,"x"'
    assert pairs.startswith(b"\xef\xbb\xbf")
    assert rows_of(pairs) == [
        ["word", "context", "value"],
        *(["ant", "bee", "2"], ["bee", "ant", "2"], ["bee", cat, "1"], [cat, "bee", "1"]),
    ]
    assert rows_of(unpack(Matrix.of(analysis, "term_counts").sparse_csv())) == [
        ["word", "document", "value"],
        *(["ant", "1", "2"], ["bee", "1", "1"], ["bee", "2", "1"], [cat, "2", "1"]),
    ]


def test_an_empty_matrix_has_its_heading():
    assert rows_of(Matrix.of(plain("ant / bee"), "ppmi").sparse_csv()) == [
        ["word", "context", "value"]
    ]


def test_only_what_fits_a_sheet_is_a_table():
    assert Matrix.of(plain("ant bee / cat"), "term_counts").small
    assert not Matrix.of(plain(" / ".join(["ant bee"] * 20_000)), "term_counts").small
