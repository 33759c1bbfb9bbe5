import csv
import io

import openpyxl

from lsa_core.export import vectors
from lsa_core.export.matrices import Matrix
from lsa_core.export.sheets import to_csv, to_xlsx
from tests.core.export.cases import IMAGE, hostile


def rows_of(data, **dialect):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), **dialect))


def test_no_cell_is_a_formula():
    analysis = hostile()
    table = Matrix.of(analysis, "cooccurrence").table()
    sheet = openpyxl.load_workbook(io.BytesIO(to_xlsx(table))).active
    assert {cell.data_type for row in sheet for cell in row} == {"s", "n"}
    assert {"=1+1", IMAGE, "日本"} <= {cell.value for cell in sheet[1]}
    metadata = rows_of(vectors.projector_metadata(analysis.space("ppmi")), delimiter="\t")
    for rows in (rows_of(to_csv(table)), metadata):
        cells = {cell for row in rows for cell in row}
        assert {"'=1+1", "日本"} <= cells and not any(cell.startswith("=") for cell in cells)
