// Draws the report's charts, and again when the theme changes.
// Plotly and the chart script, which provides drawChart, are placed before this file.

const report = JSON.parse(document.getElementById("data").textContent);
const screenHosts = [...document.querySelectorAll("[data-figure]")];

// A browser prints without waiting for a chart to be redrawn, so each has a twin out of sight,
// ready in the width and colours of paper.
const paperHosts = screenHosts.map((host) => {
  const twin = host.cloneNode();
  twin.classList.add("on-paper");
  host.classList.add("on-screen");
  host.after(twin);
  return twin;
});

function drawIn(host) {
  const colour = (name) => getComputedStyle(host).getPropertyValue(`--${name}`).trim();
  const name = host.dataset.figure;
  const options = {
    words: report.words,
    name,
    background: colour("paper"),
    panel: colour("panel"),
  };
  drawChart(Plotly, host, report.figures[name], options);
}

[...screenHosts, ...paperHosts].forEach(drawIn);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
  screenHosts.forEach(drawIn);
});
