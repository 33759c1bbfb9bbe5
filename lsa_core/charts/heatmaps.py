"""Tables as heatmaps."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from lsa_core.charts.style import HIGHLIGHT, Figure, figure, word_axis

NUMBERED_UP_TO = 30  # columns


def heatmap(
    table: pd.DataFrame, focus: str = "", cell: Sequence[str] = (), decimals: int = 2
) -> Figure:
    """Rows from the top. The focus word's row and one `cell` (row, column) are outlined."""
    rows, columns = [str(r) for r in table.index], [str(c) for c in table.columns]
    values, small = table.to_numpy(float), len(columns) <= 10
    whole = bool(np.allclose(values, values.round(), atol=1e-4))
    places = 0 if whole else 3 if small else decimals if values.max() < 100 else 0
    trace = {
        "type": "heatmap",
        "z": values.round(4).tolist(),
        "zmin": min(values.min(), 0),
        "zmax": values.max() or 1,
        "colorscale": "Blues",
        "showscale": len(columns) > NUMBERED_UP_TO,
        "colorbar": {"thickness": 12, "outlinewidth": 0},
        "xgap": 1,
        "ygap": 1,
        "hovertemplate": "%{y} × %{x}: %{z}<extra></extra>",
        "meta": {"rows": rows, "columns": columns},
    }
    if len(columns) <= NUMBERED_UP_TO:
        zero = "0" if small else ""
        text = [[f"{value:.{places}f}" if value else zero for value in row] for row in values]
        trace |= {"text": text, "texttemplate": "%{text}"}
    fits = len(columns) * max(map(len, columns)) <= 60
    outlines = []
    if focus in rows:
        outlines.append(_outline(rows.index(focus), 0, len(columns), 1.5))
    if len(cell) == 2 and cell[0] in rows and cell[1] in columns:
        outlines.append(_outline(rows.index(cell[0]), columns.index(cell[1]), 1, 4))
    return figure(
        [trace],
        height=int(np.clip(110 + len(rows) * (56 if small else 24), 240, max(620, len(rows) * 15))),
        xaxis=word_axis(columns, focus, side="top", tickangle=0 if fits else -45),
        yaxis=word_axis(rows, focus, autorange="reversed"),
        shapes=outlines,
        margin={"l": 8, "r": 8 if fits else 70, "t": 8, "b": 8},  # room for the last slanted word
    )


def _outline(row: int, column: int, width: int, thickness: float) -> dict[str, object]:
    corners = {"x0": column - 0.5, "x1": column + width - 0.5, "y0": row - 0.5, "y1": row + 0.5}
    return {"type": "rect", **corners, "line": {"color": HIGHLIGHT, "width": thickness}}
