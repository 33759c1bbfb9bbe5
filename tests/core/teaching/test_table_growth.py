import pytest
from pytest import approx

from lsa_core import InputError
from lsa_core.teaching.table_growth import memory_table, outlook
from tests.helpers import NINE, plain


def nine(dimensions=2):
    return plain(" / ".join(NINE), word_form="surface", weighting="count", dimensions=dimensions)


def test_memory_of_a_text_in_which_every_word_is_new():
    # Separate pairs: one cell for each word, at any size.
    table = memory_table(plain(" / ".join(f"a{n} b{n}" for n in range(64)), window=1))
    assert table[table["measured"]].iloc[-1][["words", "cells"]].tolist() == [128, 128]
    assert table.iloc[-1]["word2vec"] == 80_000_000
    assert outlook(table) == approx(
        {"goal": 100_000, "measured": 128, "dense": 40, "sparse": 1.2, "ratio": 40_000 / 1.2},
        rel=1e-4,
    )
    with pytest.raises(InputError, match="at least 20"):
        memory_table(nine())
