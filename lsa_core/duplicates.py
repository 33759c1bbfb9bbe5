"""Which documents repeat an earlier one? `read(duplicates=…)` drops them."""

import numpy as np
import pandas as pd

from lsa_core.corpus import Corpus
from lsa_core.stages.stage import cached
from lsa_core.stages.text import Text
from lsa_core.support.packed_columns import Positions
from lsa_core.support.repeats import exact_originals, near_originals

_QUICK_BYTES = 2_000_000  # near duplicates of a larger text take a noticeable time to find


@cached
def _originals(text: Text, near: bool) -> Positions:
    return near_originals(text.texts) if near else exact_originals(text.texts)


def repeated(text: Text, *, near: bool) -> Positions:
    """The documents that repeat an earlier one. Those that do so nearly include the exact."""
    originals = _originals(text, near)
    return np.flatnonzero(originals != np.arange(len(originals)))


def count_exact(text: Text) -> int:
    return len(repeated(text, near=False))


def count_near(text: Text) -> int:
    """Without the exact duplicates."""
    return len(repeated(text, near=True)) - count_exact(text)


def is_quick_to_search(corpus: Corpus) -> bool:
    return corpus.size <= _QUICK_BYTES


def duplicates_table(corpus: Corpus, *, near: bool = True, most: int | None = None) -> pd.DataFrame:
    """Columns: row, text, and the first_row and first_text that it repeats.

    `exact` says whether the text is identical to any earlier one. With several files there are
    also file and first_file.
    """
    text = Text.of(corpus)
    documents = repeated(text, near=near)[:most]
    firsts = _originals(text, near)[documents]
    table = pd.DataFrame(
        {
            "row": [corpus.rows[n] for n in documents],
            "text": [corpus.texts[n] for n in documents],
            "first_row": [corpus.rows[n] for n in firsts],
            "first_text": [corpus.texts[n] for n in firsts],
            "exact": _originals(text, False)[documents] != documents,
        }
    )
    if len(set(files := corpus.files)) > 1:
        table.insert(2, "first_file", [files[n] for n in firsts])
        table.insert(0, "file", [files[n] for n in documents])
    return table
