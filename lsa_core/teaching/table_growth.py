"""The memory that a co-occurrence table needs as its vocabulary grows."""

import numpy as np
import pandas as pd

from lsa_core.analysis import Analysis
from lsa_core.stages import counting
from lsa_core.stages.stage import cached
from lsa_core.stages.word_tables import Cooccurrence
from lsa_core.support.arrays import IntArray
from lsa_core.support.messages import InputError

GOAL = 100_000  # words
DIMENSIONS = 100  # of the Word2Vec model that is compared
BYTES = 4  # of a number and of an index
_LEAST_WORDS = 20
_MEASUREMENTS = 7
_SHORTEST_SHARE = 1 / 64  # of the text


def memory_table(analysis: Analysis) -> pd.DataFrame:
    """Columns: words, cells (not 0), measured, and the bytes of dense, sparse and word2vec.

    Measured rows count ever longer beginnings of the text, rare words included. The others
    continue them to GOAL by the power law that fits them best.
    """
    words, cells = _measure(analysis.stages.cooccurrence).T
    # Each new word brings at least one cell, and at most a row and a column.
    power = np.clip(np.polyfit(np.log(words), np.log(cells), 1)[0], 1, 2)
    further = np.array([size for size in (1_000, 10_000, 30_000, GOAL) if size > words[-1]])
    table = pd.DataFrame(
        {
            "words": np.append(words, further).astype(np.int64),
            "cells": np.append(cells, cells[-1] * (further / words[-1]) ** power).astype(np.int64),
            "measured": np.arange(len(words) + len(further)) < len(words),
        }
    )
    return table.assign(
        dense=BYTES * table["words"] ** 2,
        sparse=BYTES * (2 * table["cells"] + table["words"] + 1),
        word2vec=BYTES * 2 * DIMENSIONS * table["words"],
    )


def outlook(table: pd.DataFrame) -> dict[str, float]:
    """The figures of the last row, with sizes in GB and MB."""
    last = table.iloc[-1]
    return {
        "goal": int(last["words"]),
        "measured": int(table["words"][table["measured"]].max()),
        "dense": last["dense"] / 1e9,
        "sparse": last["sparse"] / 1e6,
        "ratio": last["dense"] / last["sparse"],
    }


@cached
def _measure(stage: Cooccurrence) -> IntArray:
    """Words and cells for each beginning. Shape (measurements, 2)."""
    words = stage.vocabulary.words
    tokens = words.sequence.tokens
    segments = counting.segments(words.sequence, words.tokens.stream, stage.cross_sentences)
    found = {}
    for end in np.geomspace(
        max(len(tokens) * _SHORTEST_SHARE, 2), len(tokens), _MEASUREMENTS
    ).round():
        part = slice(int(end))
        size = int(tokens[part].max()) + 1  # words are numbered in order of appearance
        counts = counting.count_cooccurrence(
            tokens[part], segments[part], size, stage.window, False
        )
        if counts.nnz:
            found[size] = counts.nnz
    if len(found) < 2 or max(found) < _LEAST_WORDS:
        raise InputError(
            "This lesson needs at least {least} different words in running text. Add more text.",
            least=_LEAST_WORDS,
        )
    return np.array(list(found.items()))
