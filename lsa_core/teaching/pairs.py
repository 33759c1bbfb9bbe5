"""Frequent pairs of words against informative ones."""

import pandas as pd
from scipy.sparse import triu

from lsa_core.analysis import Analysis
from lsa_core.stages.stage import cached
from lsa_core.stages.word_tables import Ppmi
from lsa_core.support.arrays import largest
from lsa_core.support.messages import InputError

MOST_PAIRS = 2_000


def frequent_pairs(analysis: Analysis) -> pd.DataFrame:
    """The most frequent pairs of different words, in order. Columns: word, partner, count, PPMI."""
    return _frequent_pairs(analysis.stages.ppmi)


@cached
def _frequent_pairs(ppmi: Ppmi) -> pd.DataFrame:
    ppmi.require_content()
    cells = triu(ppmi.cooccurrence.matrix, k=1, format="coo")
    if cells.nnz < 2:
        raise InputError("This lesson needs at least two pairs of words. Add more text.")
    chosen = largest(cells.data, MOST_PAIRS)
    rows, columns = cells.row[chosen], cells.col[chosen]
    table = {
        "word": ppmi.vocabulary.names(rows),
        "partner": ppmi.vocabulary.names(columns),
        "count": cells.data[chosen].astype(float),
        "PPMI": ppmi.matrix[rows, columns].astype(float),
    }
    return pd.DataFrame(table)


def informative_pairs(pairs: pd.DataFrame, least: float, top: int) -> pd.DataFrame:
    """The highest PPMI among the pairs whose count is at least `least`."""
    often = pairs[pairs["count"] >= min(least, pairs["count"].max())]
    return often.iloc[largest(often["PPMI"].to_numpy().round(9), top)]


def contenders(pairs: pd.DataFrame, least: float) -> pd.DataFrame:
    """Up to three pairs: the most informative, the most frequent, and one of the rarest."""
    leader = informative_pairs(pairs, least, 1).index[0]
    rare = pairs[pairs["count"] == pairs["count"].min()]["PPMI"].idxmin()
    return pairs.loc[list(dict.fromkeys([leader, 0, rare, 1]))[:3]]
