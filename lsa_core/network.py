"""The co-occurrence network: the strongest pairs of words as a graph."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy.sparse import coo_array, csgraph, triu

from lsa_core.analysis import Analysis
from lsa_core.space import check_ppmi
from lsa_core.support.arrays import FloatArray, IntArray, largest, reciprocal
from lsa_core.support.messages import InputError

_CANDIDATES = 1_000  # the most telling words
_GAPS = np.array([1.5, 0.9])  # between parts, across and up, in link lengths; labels are wide
_ASPECT = 1.5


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
        if not len(best):
            raise InputError("No two different words occur together more often than by chance.")
        ends = np.column_stack([pairs.row[best], pairs.col[best]])
        used, links = np.unique(ends, return_inverse=True)
        links = links.reshape(-1, 2)
        graph = coo_array((np.ones(len(links)), tuple(links.T)), shape=(len(used),) * 2).tocsr()
        parts = csgraph.connected_components(graph, directed=False)[1]
        return Network(
            rows=words[used],
            points=_arrange(csgraph.shortest_path(graph, directed=False), parts),
            parts=parts,
            links=links,
            counts=counts.toarray()[*ends.T],
            strengths=pairs.data[best],
        )

    return analysis.stage("ppmi", ("network", count), build)


def _arrange(steps: FloatArray, parts: IntArray) -> FloatArray:
    """Lay out each connected part alone, then put it in the highest place that is free."""
    members = [np.flatnonzero(parts == part) for part in np.unique(parts)]
    shapes = [_spread(steps[np.ix_(rows, rows)]) for rows in members]
    sizes = [shape.max(axis=0) + _GAPS for shape in shapes]
    areas = np.prod(sizes, axis=1)
    width = max([(1.15 * _ASPECT * areas.sum()) ** 0.5, *(size[0] for size in sizes)])
    points, skyline = np.zeros((len(parts), 2)), np.zeros(int(width * 10) + 1)
    for part in np.argsort(-areas, kind="stable"):
        span = int(sizes[part][0] * 10)
        depths = sliding_window_view(skyline, span).max(axis=1)
        left = int(depths.argmin())
        points[members[part]] = (shapes[part] + np.array([left / 10, depths[left]])) * [1, -1]
        skyline[left : left + span] = depths[left] + sizes[part][1]
    return points


def _spread(steps: FloatArray) -> FloatArray:
    """Points from (0, 0) whose distances follow the path lengths, by stress majorization."""
    weights = reciprocal(steps) ** 2
    solve = np.linalg.pinv(np.diag(weights.sum(axis=1)) - weights)
    # Starting in more dimensions, then flattening, lets tangled branches pass each other.
    points: FloatArray = np.random.default_rng(0).normal(size=(len(steps), 4))
    for step in range(min(10 * len(steps), 200)):
        points[:, 2:] *= 1 if step < min(2 * len(steps), 40) else 0.7
        distances = np.linalg.norm(points[:, None] - points, axis=2)
        pulls = weights * steps * reciprocal(distances)
        points = solve @ (np.diag(pulls.sum(axis=1)) - pulls) @ points
    points = points[:, :2] @ np.linalg.svd(points[:, :2])[2].T  # the long side across
    return points - points.min(axis=0)
