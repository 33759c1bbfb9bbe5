import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from lsa_core.support.packed_columns import ColumnPacker

CELLS = st.sampled_from(["", "", "a", "猫😀", "long " * 500])


@given(st.lists(st.lists(CELLS, max_size=4)), st.lists(st.integers(0, 200)))
def test_any_rows_come_back_as_they_went_in(batches, rows):
    packer, cells, size = ColumnPacker(), [], 0
    for batch in batches:
        size += packer.add(batch, len(cells))
        cells += batch
    column, at = packer.finish(), np.array(rows, int)
    expected = [cells[n] if n < len(cells) else "" for n in rows]
    assert column.strings_at(at) == column.arrow_at(at).to_pylist() == expected
    assert size == len("".join(cells).encode())
