// How the visitor is looking at a map: the zoom, the angle in 3-D, and what dragging does.

const STARTING_ANGLE = { yaw: 0.5, pitch: 0.3 }; // radians
const ZOOM_STEP = 0.6; // the share of each axis that stays in view after zooming in

export class Viewpoint {
  ranges = null; // {x: [low, high], y: [low, high]}, once the visitor has zoomed or panned
  angle = STARTING_ANGLE;
  lasso = false;

  // Takes over the ranges that Plotly is showing.
  follow({ xaxis, yaxis }) {
    this.ranges = { x: [...xaxis.range], y: [...yaxis.range] };
  }

  zoomIn(layout) {
    this.ranges = scaledRanges(layout, ZOOM_STEP);
  }

  zoomOut(layout) {
    this.ranges = scaledRanges(layout, 1 / ZOOM_STEP);
  }

  applyTo(layout, is3d) {
    if (this.ranges) {
      // Copies, because Plotly writes into them.
      layout.xaxis.range = [...this.ranges.x];
      layout.yaxis.range = [...this.ranges.y];
    }
    layout.dragmode = this.dragMode(is3d);
  }

  // Plotly's `dragmode`, where false makes it ignore a drag.
  dragMode(is3d) {
    if (this.lasso) return "lasso";
    if (is3d) return false; // pointer.js turns the map
    // On a touch screen, dragging scrolls the page until the visitor zooms in.
    if (matchMedia("(hover: none)").matches && !this.ranges) return false;
    return "pan";
  }
}

// Both axes' ranges, `factor` times as long around the same centre.
function scaledRanges({ xaxis, yaxis }, factor) {
  const scaled = ([low, high]) => {
    const centre = (low + high) / 2;
    const reach = (factor * (high - low)) / 2;
    return [centre - reach, centre + reach];
  };
  return { x: scaled(xaxis.range), y: scaled(yaxis.range) };
}
