// Draws a figure of lsa_core.charts in the colours of the page, with a toolbar and, for maps,
// labels that are chosen again at every zoom. Users' text is only ever set as text.

const charts = new WeakMap();

// options: words (toolbar labels), name (for downloads), background, panel, and optionally
// onPick({word} | {document} | {row, column}) and onSelect({words, documents}).
function drawChart(Plotly, host, figure, options) {
  if (!charts.has(host)) charts.set(host, new Chart(Plotly, host));
  return charts.get(host).show(figure, options);
}

function removeChart(host) {
  charts.get(host)?.remove();
  charts.delete(host);
}

class Chart {
  constructor(Plotly, host) {
    this.Plotly = Plotly;
    this.host = host;
    this.plot = Object.assign(document.createElement("div"), { className: "lsa-plot" });
    this.bar = Object.assign(document.createElement("div"), { className: "lsa-toolbar" });
    this.count = document.createElement("span");
    host.classList.add("lsa-chart");
    host.replaceChildren(this.plot, this.bar);
    this.labels = [];
    this.work = Promise.resolve();
    this.watcher = new ResizeObserver(() => {
      if (this.width && host.clientWidth && this.width !== host.clientWidth) this.redraw();
    });
    this.watcher.observe(host);
    this.followPointer();
  }

  remove() {
    this.watcher.disconnect();
    this.figure = null;
    this.work.then(() => this.Plotly.purge(this.plot));
  }

  show(figure, options) {
    this.options = options;
    const look = getComputedStyle(this.host);
    const signature = JSON.stringify([figure, options, look.color]);
    if (signature === this.signature) return this.work;
    if (figure.layout.meta?.view !== this.figure?.layout.meta?.view || !this.figure) this.resetView();
    Object.assign(this, { signature, figure, ink: look.color, family: look.fontFamily });
    this.isMap = Boolean(figure.layout.meta?.view);
    this.hidden = new Set();
    this.host.classList.toggle("lsa-map", this.isMap);
    this.buildToolbar();
    return this.redraw();
  }

  resetView() {
    Object.assign(this, { shape: null, ranges: null, lasso: false, angle: { yaw: 0.5, pitch: 0.3 } });
  }

  // Drawing is asynchronous, so requests queue, and those that pile up become one.
  redraw() {
    if (!this.waiting) {
      this.waiting = true;
      this.host.ariaBusy = true;
      this.work = this.work.then(() => {
        this.waiting = false;
        return this.figure && this.render();
      }).catch(reportError).then(() => { this.host.ariaBusy = this.waiting; });
    }
    return this.work;
  }

  async render() {
    const { Plotly, plot } = this;
    const first = !plot.on;
    if (first) await document.fonts.load(`14px ${this.family}`);
    const source = structuredClone(this.figure);
    const { data, layout } = source.layout.scene ? flatten(source, this.angle) : source;
    this.width = this.host.clientWidth || 700;
    this.dress(data, layout);
    const config = { displayModeBar: false, showSendToCloud: false, showTips: false,
      scrollZoom: this.isMap, doubleClick: false };
    const labelled = () => [...data, ...this.labelTraces()];
    // Labels need the plot's size in pixels, known once a figure of this shape has been drawn.
    const shape = JSON.stringify([this.width, this.signature]);
    if (!this.isMap || shape !== this.shape) await Plotly.react(plot, data, layout, config);
    if (this.isMap) {
      this.shape = shape;
      this.chooseLabels(data, layout);
      await Plotly.react(plot, labelled(), layout, config);
    }
    if (first) this.followPlot();
  }

  dress(data, layout) {
    const { background, panel } = this.options;
    const narrow = this.width < 520;
    const dark = Number(this.ink.match(/\d+/)[0]) > 127;
    const font = { family: this.family, color: this.ink, size: narrow ? 11 : 14 };
    Object.assign(layout, { width: this.width, font, paper_bgcolor: background, plot_bgcolor: background });
    layout.legend = { ...layout.legend, font: { size: narrow ? 11 : 13 }, itemsizing: "constant" };
    layout.hoverdistance = 8;
    layout.hoverlabel = { font: { family: this.family, size: 14 } };
    for (const [number, name] of ["xaxis", "yaxis"].entries()) {
      layout[name] = { gridcolor: "#8d96a026", zerolinecolor: "#8d96a088", ...layout[name] };
      if (this.ranges) layout[name].range = [...this.ranges[number]];
    }
    if (this.isMap) {
      // On a touch screen, dragging scrolls the page until the visitor zooms in.
      const still = this.figure.layout.scene || (matchMedia("(hover: none)").matches && !this.ranges);
      layout.dragmode = this.lasso ? "lasso" : still ? false : "pan";
    }
    for (const [number, trace] of data.entries()) {
      if (this.hidden.has(number)) trace.visible = "legendonly";
      if (trace.meta?.ranks) {
        trace.mode = "markers";
        trace.marker.line ??= { color: background, width: 0.5 };
        if (narrow && trace.marker.size?.map) trace.marker.size = trace.marker.size.map((size) => size * 0.7);
      }
      if (trace.type === "heatmap") {
        trace.colorscale = [[0, panel], [0.3, dark ? "#1d4468" : "#bcdaf3"], [1, dark ? "#1f7ad1" : "#3690dc"]];
        trace.textfont = { color: dark ? "#fff" : "#000" };
        if (this.width / trace.z[0].length < 24) Object.assign(trace, { texttemplate: "", showscale: true });
        if (narrow && trace.z[0].length > 8) [layout.xaxis.tickangle, layout.margin.r] = [-90, 8];
        if (this.options.onPick) this.plot.classList.add("lsa-pointing");
      }
    }
  }

  chooseLabels(data, layout) {
    const { w: width, h: height } = this.plot._fullLayout._size;
    const [[left, right], [bottom, top]] = [layout.xaxis.range, layout.yaxis.range];
    this.toData = (x, y) => [left + (x / width) * (right - left), top - (y / height) * (top - bottom)];
    const toPixels = (x, y) => ({ x: ((x - left) / (right - left)) * width, y: ((top - y) / (top - bottom)) * height });
    this.points = data.filter((trace) => trace.visible !== "legendonly").flatMap((trace) =>
      (trace.meta?.words ?? trace.meta?.documents ?? []).map((item, i) => ({
        pick: trace.meta.words ? { word: item } : { document: item },
        rank: trace.meta.ranks?.[i],
        ...toPixels(trace.x[i], trace.y[i]),
        radius: (trace.marker.size?.[i] ?? 8) / 2,
        colour: trace.marker.color,
      }))).filter(({ x, y }) => x >= 0 && x <= width && y >= 0 && y <= height);

    const ranked = this.points.filter((point) => point.rank !== undefined).sort((a, b) => a.rank - b.rank);
    const seen = new Set();
    const unique = ranked.filter(({ pick }) => !seen.has(pick.word) && seen.add(pick.word));
    const scale = width < 520 ? 0.9 : unique.length <= 20 ? 1.15 : 1;
    const words = unique.map((point, place) => ({
      ...point,
      text: [...point.pick.word].length > 28 ? `${[...point.pick.word].slice(0, 27).join("")}…` : point.pick.word,
      size: Math.round((place === 0 && point.rank < 0 ? 19 : place < 25 ? 16 : 14) * scale),
      weight: point.rank < 0 ? 700 : 400,
      colour: point.rank < 0 ? this.ink : blend(point.colour, this.ink),
    }));
    const alongLinks = data.filter((trace) => trace.meta?.links).flatMap(({ x, y }) => x.flatMap((_, i) =>
      i % 3 ? [] : [0.2, 0.35, 0.5, 0.65, 0.8].map((t) =>
        ({ ...toPixels(x[i] + t * (x[i + 1] - x[i]), y[i] + t * (y[i + 1] - y[i])), radius: 1.5 }))));
    this.labels = placeLabels(words, [...words, ...alongLinks], width, height, this.family);
    const total = new Set(data.flatMap((trace) => trace.meta?.words ?? [])).size;
    this.count.textContent = this.options.words.labelled
      .replace("{shown}", this.labels.length).replace("{total}", total);
  }

  labelTraces() {
    const { labels } = this;
    const columns = (points) => ({ x: points.map((p) => p[0]), y: points.map((p) => p[1]) });
    const quiet = { type: "scatter", hoverinfo: "skip", showlegend: false };
    const leaders = labels.filter((label) => label.led).flatMap(({ x, y, box }) => [
      this.toData(x, y),
      this.toData(nearest(x, box.x, box.w / 2 - 2), nearest(y, box.y, box.h / 2 - 3)),
      [null, null],
    ]);
    const halo = ["1px 1px", "-1px -1px", "1px -1px", "-1px 1px"];
    return [
      { ...quiet, ...columns(leaders), mode: "lines", line: { color: "#8d96a0", width: 1.1 } },
      {
        ...quiet,
        // Plotly centres text a little above its point.
        ...columns(labels.map(({ box, size }) => this.toData(box.x, box.y + size * 0.14))),
        mode: "text",
        text: labels.map(({ text }) => text.replace(/[&<>$]/g, (c) => `&#${c.charCodeAt(0)};`)),
        textfont: {
          size: labels.map((label) => label.size),
          weight: labels.map((label) => label.weight),
          color: labels.map((label) => label.colour),
          shadow: halo.map((offset) => `${offset} 1px ${this.options.background}`).join(", "),
        },
      },
    ];
  }

  followPlot() {
    const { plot } = this;
    plot.on("plotly_relayout", (change) => {
      if (!this.isMap || !Object.keys(change).some((key) => key.includes("range"))) return;
      this.ranges = [[...plot.layout.xaxis.range], [...plot.layout.yaxis.range]];
      this.redraw();
    });
    plot.on("plotly_legendclick", ({ curveNumber }) => {
      if (!this.hidden.delete(curveNumber)) this.hidden.add(curveNumber);
      this.redraw();
      return false;
    });
    plot.on("plotly_legenddoubleclick", () => false);
    plot.on("plotly_click", ({ points: [{ data: { meta }, pointIndex }] }) => {
      if (this.isMap) return;
      if (meta?.rows) this.options.onPick?.({ row: meta.rows[pointIndex[0]], column: meta.columns[pointIndex[1]] });
      if (meta?.words) this.options.onPick?.({ word: meta.words[pointIndex] });
    });
    plot.on("plotly_selected", (event) => {
      if (!event?.lassoPoints) return;
      const all = (kind) => [...new Set(event.points.flatMap((p) => p.data.meta?.[kind]?.[p.pointIndex] ?? []))];
      this.options.onSelect?.({ words: all("words"), documents: all("documents") });
    });
  }

  // A click on a map picks the label or the point under it; a drag turns a 3-D map.
  followPointer() {
    this.plot.addEventListener("pointerdown", (down) => {
      if (!this.isMap || down.button || !down.target.closest(".nsewdrag")) return;
      const frame = down.target.getBoundingClientRect();
      const from = { ...this.angle };
      const over = new AbortController();
      const listen = (type, act) => addEventListener(type, act, { capture: true, signal: over.signal });
      listen("pointercancel", () => over.abort());
      listen("pointermove", ({ clientX, clientY }) => {
        if (!this.figure.layout.scene || this.lasso) return;
        this.angle = { yaw: from.yaw + (clientX - down.clientX) / 150, pitch: from.pitch + (clientY - down.clientY) / 150 };
        this.redraw();
      });
      listen("pointerup", (up) => {
        over.abort();
        if (this.lasso || Math.hypot(up.clientX - down.clientX, up.clientY - down.clientY) > 5) return;
        const at = { x: up.clientX - frame.left, y: up.clientY - frame.top };
        const distance = (point) => Math.hypot(point.x - at.x, point.y - at.y);
        const close = this.points.filter((point) => distance(point) < 14).sort((a, b) => distance(a) - distance(b));
        const hit = this.labels.find(({ box }) => covers(box, at)) ?? close[0];
        if (hit) this.options.onPick?.(hit.pick);
      });
    }, { capture: true });
  }

  zoom(factor) {
    this.ranges = [this.plot.layout.xaxis.range, this.plot.layout.yaxis.range].map(([low, high]) =>
      [-1, 1].map((side) => (low + high) / 2 + (side * factor * (high - low)) / 2));
  }

  buildToolbar() {
    const { words, name, onSelect } = this.options;
    const button = (text, title, onclick) => {
      const made = Object.assign(document.createElement("button"), { textContent: text, title, onclick });
      if (text.length === 1) made.ariaLabel = title;
      return made;
    };
    const changing = (text, title, change) => button(text, title, () => {
      change();
      this.buildToolbar();
      this.redraw();
    });
    const lasso = changing(words.lasso, words.lasso, () => { this.lasso = !this.lasso; });
    lasso.ariaPressed = this.lasso;
    const mapTools = [
      this.count,
      changing("+", words.zoomIn, () => this.zoom(0.6)),
      changing("−", words.zoomOut, () => this.zoom(1 / 0.6)),
      changing(words.reset, words.reset, () => this.resetView()),
      ...(onSelect ? [lasso] : []),
    ];
    const downloads = ["png", "svg"].map((format) => button(format.toUpperCase(), words.download, () =>
      this.Plotly.downloadImage(this.plot, { format, filename: name, scale: format === "png" ? 2 : 1 })));
    this.bar.replaceChildren(...(this.isMap ? mapTools : []), ...downloads);
  }
}

function nearest(value, centre, reach) {
  return Math.max(centre - reach, Math.min(centre + reach, value));
}

// A marker's colour (#rrggbb) moved towards the text colour (rgb(…)), so that it can be read.
function blend(colour, ink) {
  const own = colour.match(/\w\w/g).map((part) => parseInt(part, 16));
  return `rgb(${ink.match(/\d+/g).slice(0, 3).map((part, i) => Math.round(0.45 * part + 0.55 * own[i]))})`;
}
