"""Place words and documents on a map."""

from contextlib import nullcontext
from dataclasses import dataclass

import numpy as np

from lsa_core.settings import Layout
from lsa_core.space import Space
from lsa_core.stages.decomposition import decompose, fixed_signs
from lsa_core.stages.stage import cached
from lsa_core.stages.vocabulary import Vocabulary, Words
from lsa_core.stages.weighting import global_weights, weight_terms
from lsa_core.stages.word_tables import TermDocument
from lsa_core.stages.word_vectors import WordVectors
from lsa_core.support.arrays import NOISE, FloatArray, IntArray, largest, unit_rows
from lsa_core.support.messages import InputError, Message
from lsa_core.support.progress import report
from lsa_core.support.scheduling import long_job
from lsa_core.support.threads import single_threaded_openmp

DEFAULT_WORDS: dict[Layout, int] = {"plain": 3_000, "directions": 500, "tsne": 400}
MAX_WORDS = 3_000
MAX_DOCUMENTS = 2_500
MAX_AXES = 3

_TSNE_FROM_WORDS = 12
_TSNE_IS_SLOW_FROM_WORDS = 1_000
_PERPLEXITY = 20  # about how many neighbours t-SNE heeds; at most a quarter of the words
_START_SPREAD, _START_NOISE = 1e-4, 1e-6  # of t-SNE's first positions
_NEAREST_WORDS = 3  # among which a further point is placed on a t-SNE map
_PULL_OF_NEAREST = 10  # a cosine lower by 0.1 pulls e times less
_REFERENCE_WORDS, _REFERENCE_DIMENSIONS = 200, 10


@dataclass(frozen=True)
class WordMap:
    layout: Layout
    axes: tuple[int, ...]  # counted from 0
    rows: IntArray  # the words shown, most telling first
    points: FloatArray  # shape (words shown, axes)
    shares: FloatArray | None  # of each axis; t-SNE's axes mean nothing
    # For the two linear layouts: point = (vector or its direction − centre) @ projection.
    centre: FloatArray | None = None
    projection: FloatArray | None = None


def word_map(
    space: Space,
    layout: Layout | None = None,
    axes: tuple[int, ...] = (0, 1),
    size: int | None = None,
) -> WordMap:
    """The `size` most telling words that have a vector, on two or three axes.

    plain: the vectors themselves. directions: the principal axes of the centred unit vectors.
    tsne: t-SNE of the unit vectors, started from `directions`; it needs a dozen words.
    """
    layout = layout or space.stages.layout
    if layout not in DEFAULT_WORDS:
        raise InputError("The layout must be one of: {choices}.", choices=", ".join(DEFAULT_WORDS))
    available = max(space.dimensions, MAX_AXES)
    distinct = len(set(axes)) == len(axes)
    if not (distinct and 2 <= len(axes) <= MAX_AXES and all(0 <= a < available for a in axes)):
        raise InputError("Choose two or three different axes, up to {last}.", last=available)
    placeable = int(np.count_nonzero(space.lengths))
    size = min(max(size or DEFAULT_WORDS[layout], 2), MAX_WORDS, placeable)
    if layout == "tsne":
        axes = tuple(range(len(axes)))
        layout = "tsne" if size >= _TSNE_FROM_WORDS else "directions"
    return _word_map(space.stage, layout, tuple(axes), size)


def place(stage: WordVectors, shown: WordMap, vectors: FloatArray) -> FloatArray:
    """Points for more vectors. With t-SNE each goes among the map's most similar words."""
    if shown.projection is not None:
        inputs = vectors if shown.centre is None else unit_rows(vectors) - shown.centre
        return inputs @ shown.projection
    cosines = unit_rows(vectors) @ stage.directions(shown.rows).T
    nearest = np.argpartition(-cosines, _NEAREST_WORDS - 1, axis=1)[:, :_NEAREST_WORDS]
    best = np.take_along_axis(cosines, nearest, axis=1)
    weights = np.exp(_PULL_OF_NEAREST * (best - best.max(axis=1, keepdims=True)))
    return np.einsum("ij,ijk->ik", weights / weights.sum(axis=1)[:, None], shown.points[nearest])


def document_points(space: Space, shown: WordMap) -> tuple[IntArray, FloatArray]:
    """An even sample of at most MAX_DOCUMENTS documents that have a vector, and their points.

    LSA has document vectors, V scaled as U is. With PPMI a document is the mean of its words.
    """
    return _document_points(space.stage, shown)


@cached
def _word_map(stage: WordVectors, layout: Layout, axes: tuple[int, ...], size: int) -> WordMap:
    placeable = np.flatnonzero(stage.lengths)
    rows = placeable[largest(stage.vocabulary.salience[placeable], size)]
    lay_out = {"plain": _plain, "directions": _directions, "tsne": _tsne}[layout]
    return lay_out(stage, rows, axes)


@cached
def _document_points(stage: WordVectors, shown: WordMap) -> tuple[IntArray, FloatArray]:
    filled, svd = stage.vocabulary.sequence.filled_documents(), stage.svd
    documents = filled[np.linspace(0, len(filled) - 1, min(len(filled), MAX_DOCUMENTS), dtype=int)]
    if isinstance(svd.table, TermDocument):
        vectors = svd.table.matrix[:, documents].T @ stage.vectors / svd.axes.singular_values
    else:
        counts = stage.vocabulary.term_counts[:, documents]
        vectors = counts.T @ stage.vectors / counts.sum(axis=0)[:, None]
    placed = vectors.any(axis=1)
    return documents[placed], place(stage, shown, vectors[placed])


def _columns(matrix: FloatArray, axes: tuple[int, ...]) -> FloatArray:
    """Chosen columns; an axis that the space lacks is all zeros."""
    return np.pad(matrix, ((0, 0), (0, MAX_AXES)))[:, list(axes)]


def _plain(stage: WordVectors, rows: IntArray, axes: tuple[int, ...]) -> WordMap:
    shares = stage.svd.axes.shares
    projection = _columns(np.eye(len(shares)), axes)
    points = stage.vectors[rows] @ projection
    return WordMap("plain", axes, rows, points, shares @ projection, None, projection)


def _principal_axes(centred: FloatArray) -> FloatArray:
    components = np.linalg.eigh(centred.T @ centred)[1][:, ::-1]
    return components * fixed_signs(centred @ components)


def _directions(stage: WordVectors, rows: IntArray, axes: tuple[int, ...]) -> WordMap:
    directions = stage.directions(rows).astype(float)
    centre = directions.mean(axis=0)
    centred = directions - centre
    projection = _columns(_principal_axes(centred), axes)
    if axes[:2] == (0, 1):
        turn = _steadying_turn(stage.vocabulary, rows, centred @ projection)
        projection[:, :2] = projection[:, :2] @ turn
    points = centred @ projection
    shares = np.square(points).sum(axis=0) / max(np.square(centred).sum(), NOISE)
    return WordMap("directions", axes, rows, points, shares, centre, projection)


def _tsne(stage: WordVectors, rows: IntArray, axes: tuple[int, ...]) -> WordMap:
    report(Message("Laying out the map (t-SNE)"))
    from sklearn.manifold import TSNE

    start = _directions(stage, rows, axes).points
    # The noise parts identical words, which t-SNE would otherwise move as one for ever.
    noise = np.random.default_rng(0).normal(0, _START_NOISE, start.shape)
    model = TSNE(
        len(axes),
        perplexity=min(_PERPLEXITY, len(rows) / 4),
        init=start * _START_SPREAD / max(start[:, 0].std(), NOISE) + noise,
        early_exaggeration=4,
        max_iter=400,
        angle=0.7,
        random_state=0,
    )
    slow = len(rows) >= _TSNE_IS_SLOW_FROM_WORDS or len(axes) == MAX_AXES
    # One thread, since more would make the result depend on the machine.
    with long_job() if slow else nullcontext(), single_threaded_openmp():
        points = model.fit_transform(stage.directions(rows)).astype(float)
    points -= points.mean(axis=0)
    points[:, :2] = points[:, :2] @ _steadying_turn(stage.vocabulary, rows, points)
    return WordMap("tsne", axes, rows, points, None)


def _steadying_turn(vocabulary: Vocabulary, rows: IntArray, points: FloatArray) -> FloatArray:
    """The rotation or mirroring, shape (2, 2), that best lines a map up with the reference map.

    Every map of a text is turned to match the same reference. A word thus stays on the same side
    when the window, the weighting or the dimensions change.
    """
    numbers, reference = _reference_map(vocabulary.words)
    _common, here, there = np.intersect1d(
        vocabulary.word_numbers[rows], numbers, return_indices=True
    )
    left, agreement, right = np.linalg.svd(points[here, :2].T @ reference[there])
    return left @ right if agreement[0] > NOISE else np.eye(2)


@cached
def _reference_map(words: Words) -> tuple[IntArray, FloatArray]:
    """The numbers of the most frequent words, and their points on a rough LSA map."""
    numbers = np.sort(largest(words.sequence.counts, _REFERENCE_WORDS))
    counts = words.term_counts[numbers]
    weighted = weight_terms(counts, global_weights(counts, "tfidf"), "tfidf", unit=True)
    axes = decompose(weighted, _REFERENCE_DIMENSIONS)
    directions = unit_rows(axes.left * axes.singular_values)
    centred = directions - directions.mean(axis=0)
    return numbers, _columns(centred @ _principal_axes(centred), (0, 1))
