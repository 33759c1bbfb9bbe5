"""The co-occurrence network: the strongest pairs of words as a graph."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy.sparse import coo_array, csgraph, triu

from lsa_core.analysis import Analysis
from lsa_core.stages.stage import cached
from lsa_core.stages.word_tables import Ppmi
from lsa_core.support.arrays import FloatArray, IntArray, largest, reciprocal
from lsa_core.support.messages import InputError

_CANDIDATES = 1_000  # the most telling words

# Packing the connected parts side by side. The unit is the length of a link.
_GAPS = np.array([1.5, 0.9])  # between parts, across and up; labels are wide
_ASPECT = 1.5  # of the whole picture
_SLACK = 1.15  # parts never fill the picture completely
_SLOTS_A_UNIT = 10

# Spreading one part out. Its points start in more dimensions than two, which lets tangled
# branches pass each other. After the first steps the extra dimensions shrink away.
_START_DIMENSIONS, _SHRINK = 4, 0.7
_STEPS_A_WORD, _MOST_STEPS = 10, 200
_FREE_SHARE_OF_STEPS = 0.2


@dataclass(frozen=True)
class Network:
    rows: IntArray  # the words, as rows of the vocabulary
    points: FloatArray  # shape (words, 2)
    parts: IntArray  # the connected part that each word is in
    links: IntArray  # shape (pairs, 2): places in `rows`, strongest pair first
    counts: FloatArray
    strengths: FloatArray  # count × PPMI: pairs that are both frequent and informative


def strongest_pairs(analysis: Analysis, count: int = 60) -> Network:
    return _network(analysis.stages.ppmi, count)


@cached
def _network(stage: Ppmi, count: int) -> Network:
    stage.require_content()
    words = np.sort(largest(stage.vocabulary.salience, _CANDIDATES))
    counts, ppmi = (table.matrix[words][:, words] for table in (stage.cooccurrence, stage))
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


def _arrange(path_lengths: FloatArray, parts: IntArray) -> FloatArray:
    """Lay out each connected part alone, then put it in the highest place that is free."""
    members = [np.flatnonzero(parts == part) for part in np.unique(parts)]
    shapes = [_spread(path_lengths[np.ix_(rows, rows)]) for rows in members]
    sizes = [shape.max(axis=0) + _GAPS for shape in shapes]
    areas = np.prod(sizes, axis=1)
    width = max([(_SLACK * _ASPECT * areas.sum()) ** 0.5, *(size[0] for size in sizes)])
    points = np.zeros((len(parts), 2))
    filled_to = np.zeros(int(width * _SLOTS_A_UNIT) + 1)  # from the top, in each narrow slot
    for part in np.argsort(-areas, kind="stable"):
        span = int(sizes[part][0] * _SLOTS_A_UNIT)
        depths = sliding_window_view(filled_to, span).max(axis=1)
        left = int(depths.argmin())
        corner = np.array([left / _SLOTS_A_UNIT, depths[left]])
        points[members[part]] = (shapes[part] + corner) * [1, -1]
        filled_to[left : left + span] = depths[left] + sizes[part][1]
    return points


def _spread(path_lengths: FloatArray) -> FloatArray:
    """Points from (0, 0) whose distances follow the path lengths, by stress majorization."""
    words, weights = len(path_lengths), reciprocal(path_lengths) ** 2
    solve = np.linalg.pinv(np.diag(weights.sum(axis=1)) - weights)
    points: FloatArray = np.random.default_rng(0).normal(size=(words, _START_DIMENSIONS))
    steps = min(_STEPS_A_WORD * words, _MOST_STEPS)
    for step in range(steps):
        if step >= round(_FREE_SHARE_OF_STEPS * steps):
            points[:, 2:] *= _SHRINK
        distances = np.linalg.norm(points[:, None] - points, axis=2)
        pulls = weights * path_lengths * reciprocal(distances)
        points = solve @ (np.diag(pulls.sum(axis=1)) - pulls) @ points
    points = points[:, :2] @ np.linalg.svd(points[:, :2])[2].T  # the long side across
    return points - points.min(axis=0)
