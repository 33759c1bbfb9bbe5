"""How far to believe a map and a list of neighbours."""

import numpy as np
import pandas as pd

from lsa_core.layout import WordMap, place
from lsa_core.space import Space
from lsa_core.stages import counting, weighting
from lsa_core.stages.decomposition import decompose
from lsa_core.support.arrays import FloatArray, IntArray, largest, offsets, owners, unit_rows
from lsa_core.support.messages import InputError, Message
from lsa_core.support.progress import step

_TIE = 1e-6
_JUDGED = 500  # the most telling words of a map


def neighbourhood_size(shown: WordMap) -> int:
    return max(1, min(10, len(shown.rows) // 4))


def neighbours_kept(space: Space, shown: WordMap) -> float:
    """Of each word's nearest words on the map, the share that are nearest by cosine as well."""

    def measure() -> float:
        size, directions = neighbourhood_size(shown), space.directions(shown.rows)
        cosines = directions[:_JUDGED] @ directions.T
        distances = _distances(shown.points[:_JUDGED], shown.points)
        np.fill_diagonal(cosines, -np.inf)
        np.fill_diagonal(distances, np.inf)
        seen = np.argpartition(distances, size - 1, axis=1)[:, :size]
        bar = np.partition(cosines, -size, axis=1)[:, [-size]]
        return float((np.take_along_axis(cosines, seen, axis=1) >= bar - _TIE).mean())

    return space.stage(("kept", shown.layout, shown.axes, len(shown.rows)), measure)


def false_neighbours(space: Space, shown: WordMap, word: str) -> list[str]:
    """Words among the nearest on the map, yet not among three times as many by cosine."""
    row, size = np.array([space.row(word)]), neighbourhood_size(shown)
    others = shown.rows != row
    point = place(space, shown, space.word_vectors[row]) if others.all() else shown.points[~others]
    cosines = space.directions(shown.rows[others]) @ space.directions(row)[0]
    if not len(cosines):
        return []
    seen = largest(-_distances(point, shown.points[others])[0], size)
    bar = cosines[largest(cosines, 3 * size)[-1]]
    return space.analysis.names(shown.rows[others][seen[cosines[seen] < bar - _TIE]])


def resampling_rounds(space: Space) -> int:
    return 20 if len(space.analysis.kept.tokens) < 200_000 else 5


def resample_neighbours(space: Space, word: str, top: int = 10) -> pd.DataFrame:
    """`Space.neighbours` with a column `holds`: the share of bootstrap samples of the documents
    in which the neighbour is again among the nearest 2 × `top`.

    Samples that lack the word itself count against its neighbours.
    """
    analysis, row, rounds = space.analysis, space.row(word), resampling_rounds(space)
    filled = np.flatnonzero(np.diff(analysis.kept.starts))
    if len(filled) < 5:
        raise InputError("Resampling needs five documents or more. Use a smaller document unit.")
    found = space.neighbours(word, top)
    rows = [analysis.numbers[neighbour] for neighbour in found["word"]]

    def resample() -> FloatArray:
        random, holds = np.random.default_rng(0), np.zeros(len(rows))
        for done in range(rounds):
            with step(Message("Resampling the documents"), done / rounds):
                vectors = unit_rows(_vectors_of(space, random.choice(filled, len(filled))))
            cosines = np.where(vectors.any(axis=1), vectors @ vectors[row], -np.inf)
            cosines[row] = -np.inf
            bar = max(cosines[largest(cosines, 2 * top)[-1]] - _TIE, _TIE)
            holds += cosines[rows] >= bar
        return holds / rounds

    return found.assign(holds=space.stage(("resampled", row, top), resample))


def _vectors_of(space: Space, documents: IntArray) -> FloatArray:
    """Word vectors from these documents, with the corpus's vocabulary and settings."""
    analysis, setting = space.analysis, space.analysis.setting
    if space.kind == "lsa":
        counts, scheme = analysis.term_counts[:, documents], setting("weighting")
        weights = weighting.global_weights(counts, scheme)
        matrix = weighting.weight_terms(counts, weights, scheme, setting("unit_length"))
    else:
        kept = analysis.kept
        starts = offsets(np.diff(kept.starts)[documents])
        copy = owners(starts)
        places = np.arange(len(copy)) + (kept.starts[documents] - starts[:-1])[copy]
        breaks = (np.diff(copy, prepend=0) != 0) | (
            np.diff(analysis.segments[places], prepend=0) != 0
        )
        window = setting("window"), setting("distance_weighting")
        counts = counting.count_cooccurrence(
            kept.tokens[places], np.cumsum(breaks), len(kept.words), *window
        )
        matrix = weighting.ppmi(counts, setting("smoothing"), setting("shift"))
    if not matrix.nnz:
        return np.zeros((matrix.shape[0], 1))
    axes = decompose(matrix, setting("dimensions"))
    return axes.left * (axes.singular_values**space.power).astype(axes.left.dtype)


def _distances(first: FloatArray, second: FloatArray) -> FloatArray:
    return np.square(first[:, None] - second).sum(axis=2)
