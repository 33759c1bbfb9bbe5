"""Bar charts."""

from collections.abc import Sequence

from lsa_core.charts.style import HIGHLIGHT, MAIN, Figure, axis, figure, literal, word_axis


def word_bars(
    words: Sequence[str], values: Sequence[float], focus: str = "", decimals: int = 0
) -> Figure:
    """Horizontal bars, the first on top."""
    trace = {
        "type": "bar",
        "orientation": "h",
        "x": [float(value) for value in values],
        "y": list(range(len(words))),
        "text": [f"{value:,.{decimals}f}" for value in values],
        "textposition": "outside",
        "cliponaxis": False,
        "hovertext": [literal(word) for word in words],
        "hoverinfo": "text",
        "marker": {"color": [HIGHLIGHT if word == focus else MAIN for word in words]},
        "meta": {"words": list(words)},
    }
    low, high = min([0, *values]), max([0, *values])
    room = (high - low) * 0.18 or 1
    return figure(
        [trace],
        height=30 + 25 * len(words),
        xaxis=axis(visible=False, range=[low - room * (low < 0), high + room]),
        yaxis=word_axis(list(words), focus, autorange="reversed"),
    )


def numbered_bars(values: Sequence[float], notes: Sequence[str], x: str, y: str) -> Figure:
    """Upright bars numbered from 1, with a note on each where there is room."""
    trace = {
        "type": "bar",
        "x": list(range(1, len(values) + 1)),
        "y": [float(value) for value in values],
        "text": [literal(note) for note in notes],
        "textposition": "outside" if len(values) <= 20 else "none",
        "cliponaxis": False,
        "hovertemplate": "%{x}: %{y:.3f} (%{text})<extra></extra>",
        "marker": {"color": MAIN},
    }
    ticks = {"dtick": 1} if len(values) <= 20 else {}
    margin = {"l": 8, "r": 8, "t": 24, "b": 8}
    return figure([trace], height=300, xaxis=axis(x, **ticks), yaxis=axis(y), margin=margin)
