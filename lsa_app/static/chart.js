
// Mounts drawChart as a Streamlit component.
export default function ({ data, parentElement, setTriggerValue }) {
  const root = location.pathname.replace(new RegExp(`/(${data.pages.join("|")})?/?$`), "");
  window.lsaPlotly ??= new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: `${root}/${data.script}` });
    script.onload = () => resolve(window.Plotly);
    script.onerror = (error) => {
      delete window.lsaPlotly;
      reject(error);
    };
    document.head.append(script);
  });

  if (!data.figure) return undefined;

  const host = parentElement.querySelector(":scope > .lsa-chart")
    ?? parentElement.appendChild(Object.assign(document.createElement("div"), { className: "lsa-chart" }));
  host.style.minHeight = `${data.figure.layout.height + 26}px`;

  window.lsaPlotly.then((Plotly) => {
    if (!host.isConnected) return;
    const theme = (name) => getComputedStyle(host).getPropertyValue(`--st-${name}-color`).trim();
    const tell = (event, value) => {
      setTriggerValue(event, value);
      if (value.row) reveal("trace");
      if (event === "select" || "document" in value) reveal("selection");
    };
    drawChart(Plotly, host, data.figure, {
      words: data.words,
      name: data.name,
      background: theme("background"),
      panel: theme("secondary-background"),
      onPick: data.picks ? (pick) => tell("pick", pick) : undefined,
      onSelect: data.selects ? (selection) => tell("select", selection) : undefined,
    });
  });
  return () => removeChart(host);
}

// Scrolls the answer to a click into view, once the server has sent it.
function reveal(key, tries = 25) {
  setTimeout(() => {
    const answer = document.querySelector('[data-test-script-state="notRunning"]')?.querySelector(`.st-key-${key}`);
    if (answer) answer.scrollIntoView({ behavior: "smooth", block: "nearest" });
    else if (tries) reveal(key, tries - 1);
  }, 200);
}
