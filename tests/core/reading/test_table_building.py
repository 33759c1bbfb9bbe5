import pickle

import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.readers import make_csv
from lsa_core import InputError

CELLS = st.sampled_from(["", "", "Go on.  Stop!\nWait", "猫だ。犬だ。", "007", "NA", "😀 a"])


@given(
    rows=st.lists(st.lists(CELLS, min_size=3, max_size=3), max_size=6),
    text_columns=st.sampled_from([["a"], ["c", "a"]]),
    unit=st.sampled_from([None, "sentence", "file"]),
    repeats=st.sampled_from([1, 130]),
)
def test_the_sheet_comes_back_whole(upload, rows, text_columns, unit, repeats):
    rows = [["red fox", "x", ""], *rows] * repeats
    data = make_csv([["a", "id", "c"], *rows])
    corpus = upload("a.csv", data, text_columns=text_columns, unit=unit, header=True).corpus
    sheet = pickle.loads(pickle.dumps(corpus)).sheet()
    assert (list(sheet.table), sheet.table.to_numpy().tolist()) == (["a", "id", "c"], rows)
    assert list(sheet.table.index) == list(range(2, len(rows) + 2))
    if unit != "file":
        assert list(corpus.columns["id"]) == [rows[n][1] for n in sheet.positions]
        for text, n in zip(corpus.texts, sheet.positions, strict=True):
            assert text in f"{rows[n][2]}\n{rows[n][0]}"


@pytest.mark.usefixtures("one_megabyte")
def test_columns_count_towards_the_limit(upload):
    data = ("text,note\n" + f"red fox,{'я' * 1_000}\n" * 600).encode("cp1251")
    with pytest.raises(InputError, match="limit of 1 MB"):
        upload("a.csv", data, text_columns="text", encoding="cp1251")


def test_records_with_disjoint_keys_stay_small(upload):
    data = "\n".join(f'{{"text":"red fox","k{n % 1_000}":"{n}"}}' for n in range(2_000))
    corpus = upload("a.jsonl", data).corpus
    before = pa.total_allocated_bytes()
    columns = corpus.columns
    used = pa.total_allocated_bytes() - before + len(pickle.dumps(corpus))
    assert used < columns.size == 2_000_000  # under a byte a cell
    assert list(columns["k7"]) == [str(n) if n % 1_000 == 7 else "" for n in range(2_000)]
