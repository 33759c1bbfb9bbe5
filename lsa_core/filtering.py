"""Choose documents by the values in their columns."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from lsa_core.corpus import Corpus
from lsa_core.support.arrays import IntArray
from lsa_core.support.messages import InputError

MISSING = ""
Conditions = Mapping[str, Sequence[str]]  # for each column, the values that it may have


def filter_values(corpus: Corpus, column: str) -> dict[str, int]:
    """The values to choose from, each with its number of documents."""
    return _values(corpus, column).value_counts().to_dict()


def matching_documents(corpus: Corpus, conditions: Conditions) -> IntArray:
    """The documents that meet every condition."""
    meets = [_values(corpus, column).isin(values) for column, values in conditions.items()]
    documents = np.flatnonzero(np.logical_and.reduce([np.ones(len(corpus), bool), *meets]))
    if not len(documents):
        raise InputError("No document meets all of these conditions.")
    return documents


def _values(corpus: Corpus, column: str) -> pd.Series:
    return corpus.column(column)
