// A 3-D figure as a flat one seen from an angle. Unlike WebGL, that keeps the labels apart,
// works on any device, and downloads as SVG.

// Returns a 2-D figure, in a cube from -1 to 1 with its edges drawn.
function flatten(figure, { yaw, pitch }) {
  const { scene, ...layout } = figure.layout;
  const axes = [scene.xaxis, scene.yaxis, scene.zaxis];
  const project = ([x, y, z]) => {
    const depth = z * Math.cos(yaw) - x * Math.sin(yaw);
    const nearness = 6 / (6 - depth * Math.cos(pitch) - y * Math.sin(pitch));
    const across = x * Math.cos(yaw) + z * Math.sin(yaw);
    return [across * nearness, (y * Math.cos(pitch) - depth * Math.sin(pitch)) * nearness, nearness];
  };
  const flat = (trace, points) => {
    const seen = points.map((point) => (point ? project(point) : [null, null, 1]));
    const size = trace.marker?.size ?? 0;
    const marker = { ...trace.marker, size: seen.map((p, i) => (size[i] ?? size) * p[2] ** 2) };
    const x = seen.map((p) => p[0]);
    return { ...trace, type: "scatter", z: undefined, marker, x, y: seen.map((p) => p[1]) };
  };
  const inCube = (value, { range: [low, high] }) => (2 * (value - low)) / (high - low) - 1;
  const data = figure.data.map((trace) => flat(trace, trace.x.map((x, i) =>
    x === null ? null : [x, trace.y[i], trace.z[i]].map((value, a) => inCube(value, axes[a])))));

  const edges = [0, 1, 2].flatMap((along) => [[-1, -1], [-1, 1], [1, -1], [1, 1]].flatMap((rest) =>
    [...[-1, 1].map((end) => [...rest.slice(0, along), end, ...rest.slice(along)]), null]));
  const quiet = { hoverinfo: "skip", showlegend: false };
  const cube = flat({ ...quiet, mode: "lines", line: { color: "#8d96a066", width: 1 } }, edges);
  const square = { visible: false, range: [-1.45, 1.45] };
  return { data: [cube, ...data], layout: { ...layout, xaxis: square, yaxis: { ...square } } };
}
