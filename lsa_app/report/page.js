// Draws the report's charts, and again when the theme changes, as it does for printing.
// Plotly and the chart script, which provides drawChart, are placed before this file.

const report = JSON.parse(document.getElementById("data").textContent);

function drawReport() {
  const colour = (name) => getComputedStyle(document.body).getPropertyValue(`--${name}`).trim();
  for (const host of document.querySelectorAll("[data-figure]")) {
    const name = host.dataset.figure;
    const options = {
      words: report.words,
      name,
      background: colour("paper"),
      panel: colour("panel"),
    };
    drawChart(Plotly, host, report.figures[name], options);
  }
}

drawReport();
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", drawReport);
