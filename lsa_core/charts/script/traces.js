// What the traces that the script adds to a figure have in common.

// For traces that only decorate: no tooltip, and no entry in the legend.
export const DECORATION = { type: "scatter", hoverinfo: "skip", showlegend: false };

// Between two points of a trace, this breaks the line.
export const LINE_BREAK = { x: null, y: null };

// [{x, y}, …] as Plotly wants it: {x: […], y: […]}.
export function asColumns(points) {
  return { x: points.map((point) => point.x), y: points.map((point) => point.y) };
}
