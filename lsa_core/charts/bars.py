"""Bar charts."""

from collections.abc import Sequence

import pandas as pd

from lsa_core.charts.comparisons import percent
from lsa_core.charts.style import HIGHLIGHT, MAIN, Figure, axis, figure, literal, margins, word_axis
from lsa_core.support.messages import formatted, grouped

# Sizes are in pixels.
_HEIGHT_PER_WORD = 25
_HEIGHT_AROUND_WORDS = 30
_ROOM_FOR_VALUES = 0.18  # beyond the bars' ends, as a share of their range

_NUMBERED_HEIGHT = 300
_ROOM_FOR_NOTES = 24  # above the tallest bar
_MOST_NOTED_BARS = 20


def word_bars(
    words: Sequence[str], values: Sequence[float], focus: str = "", decimals: int = 0
) -> Figure:
    """Horizontal bars, the first on top."""
    trace = {
        "type": "bar",
        "orientation": "h",
        "x": [float(value) for value in values],
        "y": list(range(len(words))),
        "text": [formatted(value, f",.{decimals}f") for value in values],
        "textposition": "outside",
        "cliponaxis": False,
        "hovertext": [literal(word) for word in words],
        "hoverinfo": "text",
        "marker": {"color": [HIGHLIGHT if word == focus else MAIN for word in words]},
        "meta": {"words": list(words)},
    }
    low, high = min([0, *values]), max([0, *values])
    room = (high - low) * _ROOM_FOR_VALUES or 1
    left = low - room if low < 0 else 0
    return figure(
        [trace],
        height=_HEIGHT_AROUND_WORDS + _HEIGHT_PER_WORD * len(words),
        xaxis=axis(visible=False, range=[left, high + room]),
        yaxis=word_axis(list(words), focus, autorange="reversed"),
    )


def numbered_bars(
    values: Sequence[float], notes: Sequence[str], x: str, y: str, room: int = _MOST_NOTED_BARS
) -> Figure:
    """Upright bars numbered from 1, with a note on each if there is `room` for so many."""
    has_room = len(values) <= room
    trace = {
        "type": "bar",
        "x": list(range(1, len(values) + 1)),
        "y": [float(value) for value in values],
        "text": [literal(note) for note in notes],
        "textposition": "outside" if has_room else "none",
        "cliponaxis": False,
        "hovertemplate": "%{x}: %{y:.3f} (%{text})<extra></extra>",
        "marker": {"color": MAIN},
    }
    ticks = {"dtick": 1} if has_room else {}
    return figure(
        [trace],
        height=_NUMBERED_HEIGHT,
        xaxis=axis(x, **ticks),
        yaxis=axis(y),
        margin=margins(top=_ROOM_FOR_NOTES),
    )


def share_bars(table: pd.DataFrame) -> Figure:
    """A bar for each row of a table of themes, labelled with its share and its documents."""
    drawn = word_bars(table["theme"].tolist(), table["share"].tolist())
    counts = zip(table["share"], table["documents"], strict=True)
    drawn["data"][0]["text"] = [
        f"{percent(share)} ({grouped(int(size))})" for share, size in counts
    ]
    names = [literal(name) for name in table["theme"]]  # in full, unlike a word
    drawn["layout"]["yaxis"]["ticktext"] = names
    return drawn
