// The row under a chart: downloads and, for a map, the count of labels, zoom and lasso.

// A PNG has twice the screen's pixels each way, to stay sharp in print.
const PICTURE_FORMATS = [
  { format: "png", scale: 2 },
  { format: "svg", scale: 1 },
];

export function fillToolbar(chart) {
  const tools = chart.isMap ? mapTools(chart) : [];
  chart.toolbar.replaceChildren(...tools, ...downloadButtons(chart));
}

export function showLabelCount({ labelCount, labels, options }, total) {
  const template = options.words.labelled;
  labelCount.textContent = template.replace("{shown}", labels.length).replace("{total}", total);
}

function mapTools(chart) {
  const { words, onSelect } = chart.options;
  const viewButton = (text, title, changeView) =>
    toolbarButton(text, title, () => {
      changeView();
      fillToolbar(chart); // shows whether the lasso is on
      chart.redraw();
    });
  const tools = [
    chart.labelCount,
    viewButton("+", words.zoomIn, () => chart.viewpoint.zoomIn(chart.plot.layout)),
    viewButton("−", words.zoomOut, () => chart.viewpoint.zoomOut(chart.plot.layout)),
    viewButton(words.reset, words.reset, () => chart.resetView()),
  ];
  if (onSelect) {
    const lasso = viewButton(words.lasso, words.lasso, () => {
      chart.viewpoint.lasso = !chart.viewpoint.lasso;
    });
    lasso.ariaPressed = chart.viewpoint.lasso;
    tools.push(lasso);
  }
  return tools;
}

function downloadButtons({ Plotly, plot, options }) {
  return PICTURE_FORMATS.map(({ format, scale }) => {
    const download = () => Plotly.downloadImage(plot, { format, scale, filename: options.name });
    return toolbarButton(format.toUpperCase(), options.words.download, download);
  });
}

function toolbarButton(text, title, onclick) {
  const button = Object.assign(document.createElement("button"), {
    textContent: text,
    title,
    onclick,
  });
  if (text.length === 1) button.ariaLabel = title; // a screen reader says "Zoom in", not "plus"
  return button;
}
