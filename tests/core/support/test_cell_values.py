import datetime

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

from lsa_core.support.cell_values import given_columns


@pytest.mark.parametrize(
    ("values", "cells"),
    [
        ([3, None, 2.5, True, "NA"], ["3", "", "2.5", "True", "NA"]),
        (pd.Series([3, None, 0.1 + 0.2], index=[9, 5, 1]), ["3", "", "0.3"]),
        (pd.Series([0.1, np.inf], dtype="float32"), ["0.1", "inf"]),
        (pd.Series([2**60, None], dtype="Int64"), ["1152921504606846976", ""]),
        (pd.Series(["a", None], dtype="category"), ["a", ""]),
        (np.array(["2024-05-01", "NaT"], "datetime64[ns]"), ["2024-05-01", ""]),
        (pd.to_datetime(["2024-05-01 09:30", None]), ["2024-05-01 09:30:00", ""]),
        ([datetime.date(2024, 5, 1), ["a", 1]], ["2024-05-01", "a, 1"]),
        (pa.array([1, None]), ["1", ""]),
        (range(2), ["0", "1"]),
    ],
)
def test_values_are_written_as_a_person_would(values, cells):
    ((name, written),) = given_columns({2024: values}, len(cells))
    assert (name, list(written)) == ("2024", cells)
