
// Mounts drawChart as a Streamlit component.
export default function ({ data, parentElement, setTriggerValue }) {
  const host = parentElement.querySelector(":scope > .lsa-chart")
    ?? parentElement.appendChild(Object.assign(document.createElement("div"), { className: "lsa-chart" }));
  host.style.minHeight = `${data.figure.layout.height + 26}px`;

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

  window.lsaPlotly.then((Plotly) => {
    if (!host.isConnected) return;
    const theme = (name) => getComputedStyle(host).getPropertyValue(`--st-${name}-color`).trim();
    drawChart(Plotly, host, data.figure, {
      words: data.words,
      name: data.name,
      background: theme("background"),
      panel: theme("secondary-background"),
      onPick: data.picks ? (pick) => setTriggerValue("pick", pick) : undefined,
      onSelect: data.selects ? (selection) => setTriggerValue("select", selection) : undefined,
    });
  });
  return () => removeChart(host);
}
