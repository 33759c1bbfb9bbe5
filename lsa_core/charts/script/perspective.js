// A 3-D figure as a flat one seen from an angle. Unlike WebGL, that keeps the labels apart,
// works on any device, and downloads as SVG.
// The points are first scaled into a cube that runs from -1 to 1, which is the unit here.

import { asColumns, DECORATION, LINE_BREAK } from "./traces.js";

const EYE_DISTANCE = 6; // from the cube's centre; the nearer, the stronger the perspective
const PICTURE_REACH = 1.45; // the flat picture runs this far from its centre
const CUBE_LINE = { color: "#8d96a066", width: 1 };

// Returns a 2-D figure, with the cube's edges drawn.
// angle: {yaw, pitch} in radians. Yaw turns the cube sideways, and pitch tips it forwards.
export function flatten(figure, angle) {
  const { scene, ...layout } = figure.layout;
  const cube = flatTrace({ ...DECORATION, mode: "lines", line: CUBE_LINE }, cubeEdges(), angle);
  const traces = figure.data.map((trace) => flatTrace(trace, pointsInCube(trace, scene), angle));
  const hiddenAxis = () => ({ visible: false, range: [-PICTURE_REACH, PICTURE_REACH] });
  return {
    data: [cube, ...traces],
    layout: { ...layout, xaxis: hiddenAxis(), yaxis: hiddenAxis() },
  };
}

// A trace's points as [x, y, z], with null where its line breaks.
function pointsInCube({ x, y, z }, { xaxis, yaxis, zaxis }) {
  const scaled = (value, { range: [low, high] }) => (2 * (value - low)) / (high - low) - 1;
  return x.map((_, i) => {
    if (x[i] === null) return null;
    return [scaled(x[i], xaxis), scaled(y[i], yaxis), scaled(z[i], zaxis)];
  });
}

// The twelve edges, four along each axis, each as its start, its end and null.
function cubeEdges() {
  const alongX = [];
  const alongY = [];
  const alongZ = [];
  for (const a of [-1, 1]) {
    for (const b of [-1, 1]) {
      alongX.push([-1, a, b], [1, a, b], null);
      alongY.push([a, -1, b], [a, 1, b], null);
      alongZ.push([a, b, -1], [a, b, 1], null);
    }
  }
  return [...alongX, ...alongY, ...alongZ];
}

function flatTrace(trace, points, angle) {
  const seen = points.map((point) => (point ? project(point, angle) : { ...LINE_BREAK, scale: 1 }));
  const size = trace.marker?.size ?? 0; // one for all points, or one for each
  // Squaring the scale exaggerates it, which makes depth easier to see.
  const sizes = seen.map(({ scale }, i) => (Array.isArray(size) ? size[i] : size) * scale ** 2);
  const marker = { ...trace.marker, size: sizes };
  return { ...trace, type: "scatter", ...asColumns(seen), z: undefined, marker };
}

// Where a point appears, and its scale there: above 1 if it is nearer than the cube's centre.
function project([x, y, z], { yaw, pitch }) {
  const across = x * Math.cos(yaw) + z * Math.sin(yaw);
  const forwards = z * Math.cos(yaw) - x * Math.sin(yaw);
  const up = y * Math.cos(pitch) - forwards * Math.sin(pitch);
  const fromEye = EYE_DISTANCE - forwards * Math.cos(pitch) - y * Math.sin(pitch);
  const scale = EYE_DISTANCE / fromEye;
  return { x: across * scale, y: up * scale, scale };
}
