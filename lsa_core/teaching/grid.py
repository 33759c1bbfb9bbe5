"""A small matrix as an HTML table, for the screen and for paper."""

import math
from html import escape

import numpy as np
import pandas as pd

from lsa_core.charts.style import COLOURS
from lsa_core.support.messages import formatted


def grid(table: pd.DataFrame, decimals: int = 0, caption: str = "", shade: float = 0) -> str:
    """NaN is an empty cell. With `shade`, cells are coloured, fully at that size."""

    def cell(value: float) -> str:
        if math.isnan(value):
            return "<td></td>"
        text = formatted(value, f"z,.{decimals}f").replace("-", "−")
        if not shade:
            return f"<td>{text}</td>"
        colour = f"{COLOURS[int(value < 0)]}{round(150 * min(abs(value) / shade, 1)):02x}"
        return f'<td style="background: {colour}">{text}</td>'

    head = "".join(f'<th scope="col">{escape(str(name))}</th>' for name in table.columns)
    rows = "".join(
        f'<tr><th scope="row">{escape(str(name))}</th>{"".join(map(cell, values))}</tr>'
        for name, values in zip(table.index, table.to_numpy(float), strict=True)
    )
    title = f"<caption>{escape(caption)}</caption>" if caption else ""
    return f'<table class="lsa-grid">{title}<tr><th></th>{head}</tr>{rows}</table>'


def shaded_grid(table: pd.DataFrame, caption: str, like: pd.DataFrame | None = None) -> str:
    """Coloured on the scale of `like` or its own, with as many decimals as stay short."""
    size = float(np.abs((table if like is None else like).to_numpy()).max())
    whole = all(pd.api.types.is_integer_dtype(kind) for kind in table.dtypes)
    return grid(table, 0 if whole or size >= 100 else 1 if size > 1 else 2, caption, size)
