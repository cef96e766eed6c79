// A Frame's chart, drawn by Plotly, which is loaded when the first one comes, or a deck is presented.

import { isArray } from "../connection/wire.js";
import { html, set } from "../dom/dom.js";
import { color, theme } from "../drawing/theme.js";

const FONT_SIZE = 15; // pixels
const SCALED = ["size", "width", "t", "b"]; // the keys whose numbers grow with the presenter's zoom
const CONFIG = { displayModeBar: false, doubleClick: false };

/** @type {Promise<Plotly> | null} */
let loading = null;

/** @param {URL | undefined} base */
function plotly(base) {
  loading ??= new Promise((resolve, reject) => {
    const script = html("script", { src: new URL("plotly.min.js", base) });
    script.onload = () => resolve(window.Plotly);
    script.onerror = () => {
      loading = null;
      reject();
    };
    document.head.append(script);
  });
  return loading;
}

/**
 * @param {Record<string, unknown>} layout
 * @param {string} family
 */
function template({ title, scene }, family) {
  const lines = { gridcolor: "faint", zerolinecolor: "faint", linecolor: "faint" };
  const axis = { ...lines, automargin: true, title: { standoff: 10 } };
  const wall = { ...lines, showbackground: false };
  const layout = {
    font: { family, size: FONT_SIZE, color: "ink" },
    title: { font: { size: FONT_SIZE + 1, weight: 700 }, x: 0, y: 1, yanchor: "top", pad: { t: 4 } },
    margin: scene ? { l: 0, r: 0, t: 0, b: 0 } : { l: 8, r: 8, t: title ? 28 : 6, b: 8 },
    paper_bgcolor: "rgba(0,0,0,0)",
    plot_bgcolor: "rgba(0,0,0,0)",
    hoverlabel: { bgcolor: "paper", font: { color: "ink" } },
    xaxis: axis,
    yaxis: axis,
    scene: { xaxis: wall, yaxis: wall, zaxis: wall },
  };
  return { layout };
}

/**
 * A part of a figure as Plotly takes it: with colours for roles, rows for matrices, and sizes times `zoom`.
 * @param {unknown} value
 * @param {number} zoom
 * @returns {unknown}
 */
function resolved(value, zoom, key = "") {
  if (isArray(value)) {
    const [count, length] = value.shape;
    return length ? Array.from({ length: count }, (_, n) => value.subarray(n * length, (n + 1) * length)) : value;
  }
  if (Array.isArray(value)) return value.map((each) => resolved(each, zoom, key));
  if (typeof value === "string") return (key.includes("color") && color(value)) || value;
  if (typeof value === "number") return SCALED.includes(key) ? value * zoom : value;
  return value && typeof value === "object" ? resolvedFields(value, zoom) : value;
}

/** @type {(fields: object, zoom: number) => object} */
const resolvedFields = (fields, zoom) =>
  Object.fromEntries(Object.entries(fields).map(([name, each]) => [name, resolved(each, zoom, name)]));

/** @param {Pick<Board, "host">} board */
export function makeChart({ host }) {
  const plot = html("div");
  const failure = html("p", { "data-warning": true }, "The chart could not be loaded.");
  const element = html("div", { class: "chart", hidden: true }, plot);
  const load = host.plotly ?? (() => plotly(host.assets ?? host.base));
  /** @type {Chart | null} */
  let chart = null;
  /** @type {unknown[]} */
  let shown = [];
  let drawing = Promise.resolve();

  async function draw() {
    if (!chart) return;
    const Plotly = await load().catch(() => element.prepend(failure));
    const { clientWidth: width, clientHeight: height } = element;
    const wanted = [chart, width, height, theme.name];
    if (!Plotly || !chart || !width || wanted.every((each, n) => each === shown[n])) return;
    failure.remove();
    const style = getComputedStyle(element);
    const zoom = Number(style.getPropertyValue("--zoom") || 1);
    const { name, figure } = chart;
    const layout = /** @type {Record<string, unknown>} */ (figure.layout);
    const themed = resolvedFields({ ...layout, template: template(layout, style.fontFamily) }, zoom);
    if (name !== element.dataset.chart) Plotly.purge(plot);
    shown = wanted;
    await Plotly.react(plot, resolved(figure.data, zoom), { ...themed, width, height }, CONFIG);
    set(element, { "data-chart": name });
  }

  function update(next = chart) {
    chart = next;
    set(element, { hidden: !chart });
    drawing = drawing.then(draw, draw);
  }

  /**
   * The address of a PNG of it, if there is a chart.
   * @param {number} scale
   */
  async function image(scale) {
    await drawing;
    return chart && (await load()).toImage(plot, { width: null, height: null, scale });
  }

  new ResizeObserver(() => update()).observe(element);
  return { element, update, image, load };
}
