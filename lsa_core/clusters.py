"""Groups of related words."""

from dataclasses import dataclass

import numpy as np
from scipy.cluster import hierarchy
from scipy.sparse import csr_array, eye_array

from lsa_core.layout import WordMap
from lsa_core.space import Space
from lsa_core.stages.decomposition import decompose
from lsa_core.support.arrays import FloatArray, IntArray, largest, unit_rows

MAX_CLUSTERS = 12
_LINKS, _RESTARTS, _STEPS = 12, 10, 30


@dataclass(frozen=True)
class Clusters:
    of_word: IntArray  # for each word of the map; cluster 0 has the most telling word
    names: list[list[str]]  # each cluster's typical words


def find_clusters(space: Space, shown: WordMap, count: int | None = None) -> Clusters:
    """Spectral clusters of the map's words, by their full vectors and not their map positions."""
    words = len(shown.rows)
    automatic = 1 if words < 12 else round((words / 3) ** 0.5)
    wanted = min(max(count or automatic, 1), MAX_CLUSTERS, words)

    def cluster() -> Clusters:
        directions = space.directions(shown.rows)
        weights = np.sqrt(space.analysis.salience[shown.rows])
        random = np.random.default_rng(0)
        spectrum = _spectrum(directions, wanted)
        tries = (_k_means(spectrum, weights, wanted, random) for _try in range(_RESTARTS))
        labels, _fit = max(tries, key=lambda result: round(result[1], 6))
        used = np.array(list(dict.fromkeys(labels.tolist())))
        of_word = np.argsort(used)[np.searchsorted(np.sort(used), labels)]
        centres = unit_rows((of_word == np.arange(len(used))[:, None]) @ directions)
        typical = weights * np.einsum("ij,ij->i", directions, centres[of_word])
        members = (np.flatnonzero(of_word == number) for number in range(len(used)))
        names = [space.analysis.names(shown.rows[m[largest(typical[m], 3)]]) for m in members]
        return Clusters(of_word, names)

    return space.stage(("clusters", words, wanted), cluster)


def related_order(vectors: FloatArray) -> IntArray:
    """An order of the rows that puts similar ones side by side."""
    if len(vectors) < 3:
        return np.arange(len(vectors))
    tree = hierarchy.linkage(unit_rows(vectors), "average", optimal_ordering=True)
    return hierarchy.leaves_list(tree)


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


def _k_means(
    directions: FloatArray, weights: FloatArray, count: int, random: np.random.Generator
) -> tuple[IntArray, float]:
    """Labels, and the weighted sum of each word's cosine with its centre."""
    centres = directions[random.choice(len(weights), 1, p=weights / weights.sum())]
    for _more in range(count - 1):  # k-means++
        chances = weights * np.maximum(1 - (directions @ centres.T).max(axis=1), 1e-9)
        centres = np.vstack(
            [centres, directions[random.choice(len(weights), p=chances / chances.sum())]]
        )
    labels = np.full(len(weights), -1)
    for _step in range(_STEPS):
        cosines = directions @ centres.T
        before, labels = labels, cosines.argmax(axis=1)
        if (before == labels).all():
            break
        members = (labels == np.arange(count)[:, None]) * weights.astype(directions.dtype)
        centres = unit_rows(members @ directions)
    return labels, float(weights @ cosines.max(axis=1))
