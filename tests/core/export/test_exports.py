import csv
import gzip
import io
import subprocess
import sys

import numpy as np
import openpyxl
import pytest

from lsa_core import Corpus, Settings, analyze, read, save
from lsa_core.export import matrices, snippet, vectors
from lsa_core.export.matrices import Matrix
from lsa_core.export.sheets import to_csv, to_xlsx
from tests.core.export.cases import IMAGE, hostile
from tests.helpers import ROOT, SAMPLES, plain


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


def test_gensim_loads_the_vectors(tmp_path, monkeypatch):
    models = pytest.importorskip("gensim.models")
    monkeypatch.setattr(vectors, "_BATCH", 5)
    rules = {"phrases": ["new york"], "merge": {"elk": "new_york", "fox": "狐"}}
    space = plain("new york ant bee / elk ant fox / bee fox", dimensions=2, **rules).space("lsa")
    (tmp_path / "v.txt").write_bytes(vectors.word2vec_text(space))
    loaded = models.KeyedVectors.load_word2vec_format(tmp_path / "v.txt")
    assert loaded.index_to_key == ["new_york_", "ant", "bee", "new_york", "狐"]
    assert (loaded.vectors == space.word_vectors.astype(np.float32)).all()
    assert loaded.similarity("ant", "狐") == pytest.approx(space.similarity("ant", "狐"), abs=1e-6)


def test_projector_files_line_up():
    space = plain("ant bee ant / bee cat", dimensions=2).space("lsa")
    assert vectors.projector_metadata(space) == b"word\tcount\nant\t2\nbee\t2\ncat\t1\n"
    numbers = np.loadtxt(io.BytesIO(vectors.projector_vectors(space)), delimiter="\t")
    assert numbers == pytest.approx(space.word_vectors, abs=1e-6)


@pytest.mark.parametrize("source", ["sample", "file", "text", "project"])
def test_the_snippet_repeats_the_analysis(tmp_path, source):
    if source == "sample":
        analysis = analyze(read(SAMPLES / "titles.csv"), Settings.preset("textbook-lsa"))
        origin = snippet.from_sample("titles")
    elif source == "file":
        (tmp_path / "it's.csv").write_text("a,b\nant bee,cat dog\nelk fox,cat ant\nbee,ant elk\n")
        analysis = analyze(Corpus(["cat dog", "cat ant", "ant elk"]))
        options = {"text_columns": ("b",), "header": True, "sheet": None}
        origin = snippet.from_files(["it's.csv"], options)
    else:
        save(analysis := hostile(), tmp_path / "p.lsa")
        origin = snippet.from_text(analysis.corpus)
        origin = snippet.from_project("p.lsa") if source == "project" else origin
    space, word = analysis.space("lsa"), analysis.vocabulary[2]
    code = snippet.snippet(analysis, origin, "lsa", word)
    assert len(code) < 2_500
    script = f"import sys; sys.path.insert(0, {str(ROOT)!r})\n{code}".encode()
    run = subprocess.run(
        [sys.executable, "-Xutf8"], input=script, cwd=tmp_path, capture_output=True
    )
    expected = f"{space.singular_values[:10]}\n{space.neighbours(word)}\n"
    assert run.stdout.decode().splitlines() == expected.splitlines(), run.stderr
