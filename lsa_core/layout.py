"""Place words and documents on a map."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from lsa_core.analysis import Analysis
from lsa_core.space import Space
from lsa_core.stages.decomposition import decompose, fixed_signs
from lsa_core.stages.weighting import global_weights, weight_terms
from lsa_core.support.arrays import FloatArray, IntArray, largest, unit_rows
from lsa_core.support.messages import InputError, Message
from lsa_core.support.progress import report
from lsa_core.support.threads import single_threaded_openmp

DEFAULT_WORDS = {"plain": 3_000, "directions": 500, "tsne": 400}
MAX_WORDS = 3_000
MAX_DOCUMENTS = 2_500
_ANCHORS = 200
_TSNE_FROM = 12  # words


@dataclass(frozen=True)
class WordMap:
    layout: str
    axes: tuple[int, ...]  # counted from 0
    rows: IntArray  # the words shown, most telling first
    points: FloatArray  # shape (words shown, axes)
    shares: FloatArray | None  # of each axis; t-SNE's axes mean nothing
    # For the two linear layouts: point = (vector or its direction − centre) @ projection.
    centre: FloatArray | None = None
    projection: FloatArray | None = None


def word_map(
    space: Space, layout: str | None = None, axes: tuple[int, ...] = (0, 1), size: int | None = None
) -> WordMap:
    """The `size` most telling words that have a vector, on two or three axes.

    plain: the vectors themselves. directions: the principal axes of the centred unit vectors.
    tsne: t-SNE of the unit vectors, started from `directions`; it needs a dozen words.
    """
    layout = layout or space.analysis.setting("layout")
    if layout not in DEFAULT_WORDS:
        raise InputError("The layout must be one of: {choices}.", choices=", ".join(DEFAULT_WORDS))
    available = max(space.dimensions, 3)
    if not 2 <= len(set(axes)) == len(axes) <= 3 or not all(0 <= a < available for a in axes):
        raise InputError("Choose two or three different axes, up to {last}.", last=available)
    placeable = np.flatnonzero(space.lengths)
    size = min(max(size or DEFAULT_WORDS[layout], 2), MAX_WORDS, len(placeable))
    if layout == "tsne":
        axes, layout = tuple(range(len(axes))), "tsne" if size >= _TSNE_FROM else "directions"

    def lay_out() -> WordMap:
        rows = placeable[largest(space.analysis.salience[placeable], size)]
        return {"plain": _plain, "directions": _directions, "tsne": _tsne}[layout](
            space, rows, axes
        )

    return space.stage(("map", layout, axes, size), lay_out)


def place(space: Space, shown: WordMap, vectors: FloatArray) -> FloatArray:
    """Points for more vectors. With t-SNE each goes among the map's three most similar words."""
    if shown.projection is not None:
        inputs = vectors if shown.centre is None else unit_rows(vectors) - shown.centre
        return inputs @ shown.projection
    cosines = unit_rows(vectors) @ space.directions(shown.rows).T
    nearest = np.argpartition(-cosines, 2, axis=1)[:, :3]
    best = np.take_along_axis(cosines, nearest, axis=1)
    weights = np.exp(10 * (best - best.max(axis=1, keepdims=True)))
    return np.einsum("ij,ijk->ik", weights / weights.sum(axis=1)[:, None], shown.points[nearest])


def document_points(space: Space, shown: WordMap) -> tuple[IntArray, FloatArray]:
    """An even sample of at most MAX_DOCUMENTS documents that have a vector, and their points.

    LSA has document vectors, V scaled as U is. With PPMI a document is the mean of its words.
    """

    def lay_out() -> tuple[IntArray, FloatArray]:
        filled = np.flatnonzero(np.diff(space.analysis.kept.starts))
        documents = filled[
            np.linspace(0, len(filled) - 1, min(len(filled), MAX_DOCUMENTS), dtype=int)
        ]
        if space.kind == "lsa":
            vectors = space.matrix[:, documents].T @ space.word_vectors / space.singular_values
        else:
            counts = space.analysis.term_counts[:, documents]
            vectors = counts.T @ space.word_vectors / counts.sum(axis=0)[:, None]
        placed = vectors.any(axis=1)
        return documents[placed], place(space, shown, vectors[placed])

    return space.stage(("documents", shown.layout, shown.axes, len(shown.rows)), lay_out)


def _columns(matrix: FloatArray, axes: tuple[int, ...]) -> FloatArray:
    """Chosen columns; an axis that the space lacks is all zeros."""
    return np.pad(matrix, ((0, 0), (0, 3)))[:, list(axes)]


def _plain(space: Space, rows: IntArray, axes: tuple[int, ...]) -> WordMap:
    projection = _columns(np.eye(space.dimensions), axes)
    points = space.word_vectors[rows] @ projection
    return WordMap("plain", axes, rows, points, space.shares @ projection, None, projection)


def _principal_axes(centred: FloatArray) -> FloatArray:
    components = np.linalg.eigh(centred.T @ centred)[1][:, ::-1]
    return components * fixed_signs(centred @ components)


def _directions(space: Space, rows: IntArray, axes: tuple[int, ...]) -> WordMap:
    directions = space.directions(rows).astype(float)
    centre = directions.mean(axis=0)
    centred = directions - centre
    projection = _columns(_principal_axes(centred), axes)
    if axes[:2] == (0, 1):
        projection[:, :2] = projection[:, :2] @ _turn(space.analysis, rows, centred @ projection)
    points = centred @ projection
    shares = np.square(points).sum(axis=0) / max(np.square(centred).sum(), 1e-12)
    return WordMap("directions", axes, rows, points, shares, centre, projection)


def _tsne(space: Space, rows: IntArray, axes: tuple[int, ...]) -> WordMap:
    report(Message("Laying out the map (t-SNE)"))
    from sklearn.manifold import TSNE

    start = _directions(space, rows, axes).points
    # The noise parts identical words, which t-SNE would otherwise move as one for ever.
    noise = np.random.default_rng(0).normal(0, 1e-6, start.shape)
    model = TSNE(
        len(axes),
        perplexity=min(20, len(rows) / 4),
        init=start * 1e-4 / max(start[:, 0].std(), 1e-9) + noise,
        early_exaggeration=4,
        max_iter=400,
        angle=0.7,
        random_state=0,
    )
    with single_threaded_openmp():  # threads would make the result depend on the machine
        points = model.fit_transform(space.directions(rows)).astype(float)
    points -= points.mean(axis=0)
    points[:, :2] = points[:, :2] @ _turn(space.analysis, rows, points)
    return WordMap("tsne", axes, rows, points, None)


def _turn(analysis: Analysis, rows: IntArray, points: FloatArray) -> FloatArray:
    """The rotation or mirroring, shape (2, 2), that best lines a map up with the corpus's compass.

    The compass is a rough map of the most frequent words that no later setting changes, so maps
    keep their orientation without remembering the one before.
    """

    def compass() -> tuple[IntArray, FloatArray]:
        anchors = np.sort(largest(analysis.everything.counts, _ANCHORS))
        counts: csr_array = analysis.all_term_counts[anchors]
        axes = decompose(weight_terms(counts, global_weights(counts, "tfidf"), "tfidf", True), 10)
        directions = unit_rows(axes.left * axes.singular_values)
        centred = directions - directions.mean(axis=0)
        return anchors, _columns(centred @ _principal_axes(centred), (0, 1))

    anchors, bearings = analysis.stage("words", "compass", compass)
    _common, here, there = np.intersect1d(analysis.chosen[rows], anchors, return_indices=True)
    left, agreement, right = np.linalg.svd(points[here, :2].T @ bearings[there])
    return left @ right if agreement[0] > 1e-9 else np.eye(2)
