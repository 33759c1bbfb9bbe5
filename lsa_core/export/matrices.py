"""Whole matrices: small ones as tables, large ones as a row for each cell that is not 0."""

import codecs
import gzip
from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv
from scipy.sparse import csr_array

from lsa_core.analysis import Analysis
from lsa_core.export.sheets import EXCEL_ROWS, guarded, writes_decimal_comma
from lsa_core.support.arrays import in_threads

_TABLE_CELLS, _TABLE_SIDE = 100_000, 1_000
_BATCH = 250_000  # cells


@dataclass(frozen=True)
class Matrix:
    """Rows are words. Columns are the same words, or documents counted from 1."""

    values: csr_array
    words: list[str]
    by_document: bool

    @classmethod
    def of(cls, analysis: Analysis, name: str) -> Self:
        """`name` is `cooccurrence`, `ppmi`, `term_counts` or `term_document`."""
        return cls(getattr(analysis, name), analysis.vocabulary, name.startswith("term"))

    @property
    def small(self) -> bool:
        rows, columns = self.values.shape
        return bool(rows * columns <= _TABLE_CELLS and columns <= _TABLE_SIDE)

    @property
    def compressed(self) -> bool:
        """Whether `sparse_csv` is gzipped, as it is once no spreadsheet could open it anyway."""
        return bool(self.values.nnz >= EXCEL_ROWS)

    def table(self) -> pd.DataFrame:
        columns = np.arange(self.values.shape[1]) + 1 if self.by_document else self.words
        return pd.DataFrame(self.values.toarray(), self.words, columns)

    def sparse_csv(self) -> bytes:
        """Columns: word, context or document, value."""
        values, words = self.values, pa.array(map(guarded, self.words), pa.string())
        names = ["word", "document" if self.by_document else "context", "value"]
        decimal_comma = writes_decimal_comma() and not self.compressed  # gzip is for programs

        def part(start: int) -> bytes:
            cells = slice(start, min(start + _BATCH, values.nnz))
            rows = np.repeat(
                np.arange(len(words)), np.diff(np.clip(values.indptr, cells.start, cells.stop))
            )
            columns = values.indices[cells]
            across = columns + 1 if self.by_document else words.take(columns)
            numbers = pa.array(values.data[cells])
            if decimal_comma:
                numbers = pc.replace_substring(numbers.cast(pa.string()), ".", ",")
            table = pa.table([words.take(rows), across, numbers], names)
            sink = pa.BufferOutputStream()
            sink.write(b"" if start else codecs.BOM_UTF8)
            options = pyarrow.csv.WriteOptions(
                include_header=not start, delimiter=";" if decimal_comma else ","
            )
            pyarrow.csv.write_csv(table, sink, options)
            text = sink.getvalue().to_pybytes()
            # Gzip members that follow one another read as one file.
            return gzip.compress(text, 1, mtime=0) if self.compressed else text

        return b"".join(in_threads(part, range(0, max(values.nnz, 1), _BATCH)))
