"""Groups of related words."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.cluster import hierarchy
from scipy.sparse import csr_array, eye_array

from lsa_core.layout import WordMap
from lsa_core.space import Space
from lsa_core.stages.decomposition import decompose
from lsa_core.stages.filler import is_filler
from lsa_core.stages.stage import cached
from lsa_core.stages.word_vectors import WordVectors
from lsa_core.support.arrays import FloatArray, IntArray, largest, unit_rows
from lsa_core.support.k_means import k_means
from lsa_core.support.messages import _

MAX_CLUSTERS = 12
_CLUSTERED_FROM_WORDS = 12
_LINKS = 12  # of each word to its nearest; at most a quarter of the words
_RESTARTS = 10
_WORDS_IN_A_NAME = 3


@dataclass(frozen=True)
class Clusters:
    of_word: IntArray  # for each word of the map; cluster 0 has the most telling word
    names: tuple[tuple[str, ...], ...]  # each cluster's typical words; none if all are filler

    def label(self, number: int) -> str:
        return " · ".join(self.names[number]) or _("General words")


def find_clusters(space: Space, shown: WordMap, count: int | None = None) -> Clusters:
    """Spectral clusters of the map's words, by their full vectors and not their map positions."""
    words = len(shown.rows)
    automatic = round((words / 3) ** 0.5) if words >= _CLUSTERED_FROM_WORDS else 1
    return _clusters(space.stage, shown.rows, min(max(count or automatic, 1), MAX_CLUSTERS, words))


def related_order(vectors: FloatArray) -> IntArray:
    """An order of the rows that puts similar ones side by side."""
    if len(vectors) < 3:
        return np.arange(len(vectors))
    tree = hierarchy.linkage(unit_rows(vectors), "average", optimal_ordering=True)
    return hierarchy.leaves_list(tree)


@cached
def _clusters(stage: WordVectors, rows: IntArray, count: int) -> Clusters:
    directions, weights = stage.directions(rows), np.sqrt(stage.vocabulary.salience[rows])
    # Numbering the clusters in order of appearance gives the most telling word cluster 0.
    of_word, found = pd.factorize(k_means(_spectrum(directions, count), count, _RESTARTS, weights))
    names, can_name = [], ~is_filler(stage.vocabulary)[rows]
    for number in range(len(found)):
        members = np.flatnonzero(of_word == number)
        typical = weights[members] * (directions[members] @ directions[members].sum(axis=0))
        ranked = members[largest(typical, len(members))]
        best = ranked[can_name[ranked]][:_WORDS_IN_A_NAME]
        names.append(tuple(stage.vocabulary.names(rows[best])))
    return Clusters(of_word, tuple(names))


def _spectrum(directions: FloatArray, count: int) -> FloatArray:
    """Unit vectors from the leading axes of the graph that links each word to its nearest."""
    cosines = directions @ directions.T
    nearest = min(_LINKS, 1 + len(cosines) // 4, len(cosines))
    links = np.maximum(cosines, 0) * (cosines >= np.partition(cosines, -nearest)[:, [-nearest]])
    links += links.T
    scale = links.sum(axis=1) ** -0.5
    # Adding the identity makes the largest eigenvalues the largest singular values.
    graph = csr_array(links * scale * scale[:, None]) + eye_array(len(links))
    return unit_rows(decompose(graph, count).left)
