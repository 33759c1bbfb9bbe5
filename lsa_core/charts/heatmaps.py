"""Tables as heatmaps."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from lsa_core.charts.style import HIGHLIGHT, Figure, figure, margins, word_axis
from lsa_core.support.arrays import FloatArray

NUMBERED_UP_TO = 30  # columns; a wider table gets a colour bar instead of numbers
_SMALL_UP_TO = 10  # columns; a small table has taller rows, more decimals, and shows its zeros

_SMALL_TABLE_DECIMALS = 3
_HOVER_DECIMALS = 4
_NO_DECIMALS_FROM = 100  # with a value this large, a wide table has no room for them
_WHOLE_NUMBER_TOLERANCE = 1e-4

_LEVEL_HEADINGS_UP_TO = 60  # columns × characters of the longest heading; beyond that they slant
_SLANT_DEGREES = -45

# Sizes in pixels.
_HEADINGS_HEIGHT = 110
_SMALL_TABLE_ROW_HEIGHT, _ROW_HEIGHT, _LEAST_ROW_HEIGHT = 56, 24, 15
_LEAST_HEIGHT, _COMFORTABLE_HEIGHT = 240, 620
_ROOM_FOR_LAST_SLANTED_HEADING = 70
_CELL_GAP = 1
_COLOUR_BAR_WIDTH = 12
_ROW_OUTLINE, _CELL_OUTLINE = 1.5, 4


def heatmap(
    table: pd.DataFrame, focus: str = "", cell: Sequence[str] = (), decimals: int = 2
) -> Figure:
    """Rows from the top. The focus word's row and one `cell` (row, column) are outlined."""
    rows, columns = [str(r) for r in table.index], [str(c) for c in table.columns]
    values, small = table.to_numpy(float), len(columns) <= _SMALL_UP_TO
    trace = {
        "type": "heatmap",
        "z": values.round(_HOVER_DECIMALS).tolist(),
        "zmin": min(values.min(), 0),
        "zmax": values.max() or 1,
        "colorscale": "Blues",
        "showscale": len(columns) > NUMBERED_UP_TO,
        "colorbar": {"thickness": _COLOUR_BAR_WIDTH, "outlinewidth": 0},
        "xgap": _CELL_GAP,
        "ygap": _CELL_GAP,
        "hovertemplate": "%{y} × %{x}: %{z}<extra></extra>",
        "meta": {"rows": rows, "columns": columns},
    }
    if len(columns) <= NUMBERED_UP_TO:
        trace |= {"text": _cell_texts(values, small, decimals), "texttemplate": "%{text}"}
    slanted = len(columns) * max(map(len, columns)) > _LEVEL_HEADINGS_UP_TO
    outlines = []
    if focus in rows:
        outlines.append(_outline(rows.index(focus), 0, len(columns), _ROW_OUTLINE))
    if len(cell) == 2 and cell[0] in rows and cell[1] in columns:
        outlines.append(_outline(rows.index(cell[0]), columns.index(cell[1]), 1, _CELL_OUTLINE))
    return figure(
        [trace],
        height=_height(len(rows), small),
        xaxis=word_axis(columns, focus, side="top", tickangle=_SLANT_DEGREES if slanted else 0),
        yaxis=word_axis(rows, focus, autorange="reversed"),
        shapes=outlines,
        margin=margins(right=_ROOM_FOR_LAST_SLANTED_HEADING) if slanted else margins(),
    )


def _cell_texts(values: FloatArray, small: bool, decimals: int) -> list[list[str]]:
    if np.allclose(values, values.round(), atol=_WHOLE_NUMBER_TOLERANCE):
        places = 0
    elif small:
        places = _SMALL_TABLE_DECIMALS
    else:
        places = decimals if values.max() < _NO_DECIMALS_FROM else 0
    zero = "0" if small else ""
    return [[f"{value:.{places}f}" if value else zero for value in row] for row in values]


def _height(rows: int, small: bool) -> int:
    """Rows shrink to keep to a comfortable height; once they cannot, the chart grows again."""
    wanted = _HEADINGS_HEIGHT + rows * (_SMALL_TABLE_ROW_HEIGHT if small else _ROW_HEIGHT)
    most = max(_COMFORTABLE_HEIGHT, rows * _LEAST_ROW_HEIGHT)
    return int(np.clip(wanted, _LEAST_HEIGHT, most))


def _outline(row: int, column: int, width: int, thickness: float) -> dict[str, object]:
    """Around `width` cells of a row. A cell reaches half a unit to each side of its number."""
    corners = {"x0": column - 0.5, "x1": column + width - 0.5, "y0": row - 0.5, "y1": row + 0.5}
    return {"type": "rect", **corners, "line": {"color": HIGHLIGHT, "width": thickness}}
