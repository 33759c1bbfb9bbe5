"""The co-occurrence network: the strongest pairs of words as a graph."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import coo_array, csgraph, triu

from lsa_core.analysis import Analysis
from lsa_core.arrays import FloatArray, IntArray, largest, reciprocal
from lsa_core.space import check_ppmi

_CANDIDATES = 1_000  # the most telling words


@dataclass(frozen=True)
class Network:
    rows: IntArray  # the words, as rows of the vocabulary
    points: FloatArray  # shape (words, 2)
    parts: IntArray  # the connected part that each word is in
    links: IntArray  # shape (pairs, 2): places in `rows`, strongest pair first
    counts: FloatArray
    strengths: FloatArray  # count × PPMI: pairs that are both frequent and informative


def strongest_pairs(analysis: Analysis, count: int = 60) -> Network:
    check_ppmi(analysis)

    def build() -> Network:
        words = np.sort(largest(analysis.salience, _CANDIDATES))
        counts, ppmi = (m[words][:, words] for m in (analysis.cooccurrence, analysis.ppmi))
        pairs = triu(counts * (ppmi + ppmi.T) / 2, k=1, format="coo")
        best = largest(pairs.data, count)
        ends = np.column_stack([pairs.row[best], pairs.col[best]])
        used, links = np.unique(ends, return_inverse=True)
        links = links.reshape(-1, 2)
        graph = coo_array((np.ones(len(links)), tuple(links.T)), shape=(len(used),) * 2).tocsr()
        return Network(
            rows=words[used],
            points=_spread(csgraph.shortest_path(graph, directed=False)),
            parts=csgraph.connected_components(graph, directed=False)[1],
            links=links,
            counts=counts.toarray()[*ends.T],
            strengths=pairs.data[best],
        )

    return analysis.stage("ppmi", ("network", count), build)


def _spread(steps: FloatArray) -> FloatArray:
    """Points whose distances follow the path lengths, by stress majorization."""
    linked = np.isfinite(steps)
    wanted = np.where(linked, steps, max(2.5, len(steps) ** 0.5 * 0.6))
    weights = reciprocal(wanted) ** 2 * np.where(linked, 1, 0.4)
    solve = np.linalg.pinv(np.diag(weights.sum(axis=1)) - weights)
    # Starting in more dimensions, then flattening, lets tangled branches pass each other.
    points = np.random.default_rng(0).normal(size=(len(steps), 4))
    for step in range(300):
        points[:, 2:] *= 1 if step < 50 else 0.9
        distances = np.linalg.norm(points[:, None] - points, axis=2)
        pulls = weights * wanted * reciprocal(distances)
        points = solve @ (np.diag(pulls.sum(axis=1)) - pulls) @ points
    return points[:, :2]
