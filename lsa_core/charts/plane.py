"""The classic picture of an SVD: the words on its first two axes."""

import numpy as np

from lsa_core.charts.maps import axis_titles, dot_sizes
from lsa_core.charts.scatter import word_scatter, words_trace
from lsa_core.charts.style import HIGHLIGHT, MAIN, Figure
from lsa_core.layout import WordMap
from lsa_core.space import Space
from lsa_core.support.arrays import NOISE, FloatArray

_HEIGHT = 430  # pixels
# The centre is crowded if, of many words, half lie within this share of the furthest one's reach.
_CROWDED_WITHIN, _CROWDED_FROM_WORDS = 0.1, 50
_LEAST_UNIT = 1e-3  # of a stretched axis, as a share of its reach


def is_crowded(shown: WordMap) -> bool:
    reach = np.linalg.norm(shown.points, axis=1)
    many = len(reach) >= _CROWDED_FROM_WORDS
    return many and bool(np.median(reach) < _CROWDED_WITHIN * reach.max())


def plane_figure(space: Space, shown: WordMap, focus: str = "", spread: bool = False) -> Figure:
    """A plain map. With `spread`, a value x is drawn at asinh(x / its axis's median size).

    That scale is even near 0 and logarithmic far from it. Signs and order stay, and the ticks give
    the true values.
    """
    sizes = np.abs(shown.points)
    units = np.maximum(np.median(sizes, axis=0), _LEAST_UNIT * sizes.max(axis=0) + NOISE)
    points = np.arcsinh(shown.points / units) if spread else shown.points
    words = space.vocabulary.names(shown.rows)
    in_focus = np.array([word == focus for word in words])
    marker = {
        "color": MAIN,
        "size": dot_sizes(space.vocabulary, shown.rows).tolist(),
        "line": {"color": HIGHLIGHT, "width": (3 * in_focus).tolist()},
    }
    # The words furthest out make the axes, so they are labelled first.
    ranks = np.argsort(np.argsort(-np.linalg.norm(shown.points, axis=1), kind="stable"))
    trace = words_trace(words, points, np.where(in_focus, -1, ranks), marker)
    figure = word_scatter([trace], points, axis_titles(space, shown, end_words=0), _HEIGHT)
    if spread:
        for name, unit, reach in zip(("xaxis", "yaxis"), units, sizes.max(axis=0), strict=True):
            values = _tick_values(unit, reach)
            figure["layout"][name]["tickvals"] = np.arcsinh(values / unit).tolist()
            figure["layout"][name]["ticktext"] = [f"{value:g}" for value in values]
    return figure


def _tick_values(unit: float, reach: float) -> FloatArray:
    """0, and … 0.1, 0.3, 1, 3 … on both sides of it, from half a `unit` up to `reach`."""
    powers = 10.0 ** np.arange(np.floor(np.log10(unit)) - 1, np.log10(max(reach, unit)) + 1)
    steps = np.outer(powers, [1, 3]).ravel()
    steps = steps[(steps >= unit / 2) & (steps <= reach)]
    return np.concatenate([-steps[::-1], [0], steps])
