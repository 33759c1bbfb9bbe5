"""Which colour each document has on a map: that of its group, or of its main theme."""

from dataclasses import dataclass

import numpy as np
from plotly.colors import sample_colorscale

from lsa_core.charts.style import COLOURS
from lsa_core.grouping import Grouping
from lsa_core.support.arrays import IntArray
from lsa_core.support.messages import _
from lsa_core.themes import Themes

# Viridis without its ends, which would vanish on a dark page and on a light one.
_ORDERED_SCALE, _DARKEST, _LIGHTEST = "Viridis", 0.12, 0.92


@dataclass(frozen=True, eq=False)
class Colouring:
    names: tuple[str, ...]
    colours: tuple[str, ...]  # for each name
    of_document: IntArray  # a place in `names`, or -1
    rest: str  # what the legend calls the documents at -1


def by_group(groups: Grouping) -> Colouring:
    """Groups that have an order, such as years, run from dark to light."""
    count = len(groups.names)
    if groups.ordered:
        steps = np.linspace(_DARKEST, _LIGHTEST, count).tolist()
        colours = tuple(sample_colorscale(_ORDERED_SCALE, steps))
    else:
        colours = _distinct_colours(count)
    rest = _("Other documents") if count else _("Documents")
    return Colouring(groups.names, colours, groups.of_document, rest)


def by_theme(themes: Themes) -> Colouring:
    return Colouring(
        tuple(themes.names), _distinct_colours(len(themes)), themes.main, _("No theme")
    )


def _distinct_colours(count: int) -> tuple[str, ...]:
    """They repeat after the twelfth, where a map changes the marker's shape."""
    return tuple(COLOURS[number % len(COLOURS)] for number in range(count))
