// A Frame's chart. A flat one is drawn by Plotly, which is loaded when the first comes, or a deck is presented.

import { isArray } from "../connection/wire.js";
import { html, set } from "../dom/dom.js";
import { clamp } from "../drawing/scale.js";
import { color, theme } from "../drawing/theme.js";
import { paintSolid } from "./solid.js";

/** @import { Solid } from "./solid.js" */

const FONT_SIZE = 15; // pixels
const SCALED = ["size", "width", "t", "b"]; // the keys whose numbers grow with the presenter's zoom
const TURN = 0.01; // radians for each pixel of a drag
/** @type {Record<string, Pair>} */
const ARROWS = { ArrowLeft: [-15, 0], ArrowRight: [15, 0], ArrowUp: [0, -15], ArrowDown: [0, 15] }; // as such a drag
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
function template({ title }, family) {
  const lines = { gridcolor: "faint", zerolinecolor: "faint", linecolor: "faint" };
  const axis = { ...lines, automargin: true, title: { standoff: 10 } };
  const layout = {
    font: { family, size: FONT_SIZE, color: "ink" },
    title: { font: { size: FONT_SIZE + 1, weight: 700 }, x: 0, y: 1, yanchor: "top", pad: { t: 4 } },
    margin: { l: 8, r: 8, t: title ? 28 : 6, b: 8 },
    paper_bgcolor: "rgba(0,0,0,0)",
    plot_bgcolor: "rgba(0,0,0,0)",
    hoverlabel: { bgcolor: "paper", font: { color: "ink" } },
    xaxis: axis,
    yaxis: axis,
  };
  return { layout };
}

/**
 * A part of a figure as Plotly takes it: with colours for roles, and sizes times `zoom`.
 * @param {unknown} value
 * @param {number} zoom
 * @returns {unknown}
 */
function resolved(value, zoom, key = "") {
  if (isArray(value)) return value;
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
  const [plot, canvas] = [html("div"), html("canvas", { tabindex: 0, role: "img" })];
  const failure = html("p", { "data-warning": true }, "The chart could not be loaded.");
  const element = html("div", { class: "chart", hidden: true });
  const load = host.plotly ?? (() => plotly(host.assets ?? host.base));
  /** @type {Chart | null} */
  let chart = null;
  /** @type {unknown[]} */
  let shown = [];
  /** @type {Record<string, Pair>} */
  const turns = {}; // where the user has left each 3-D chart
  let drawing = Promise.resolve();

  function look() {
    const style = getComputedStyle(element);
    return { zoom: Number(style.getPropertyValue("--zoom") || 1), family: style.fontFamily };
  }

  /** @type {(target: HTMLCanvasElement, chart: Chart, density: number) => HTMLCanvasElement} */
  function paint(target, { name, figure }, density) {
    const [solid, { zoom, family }] = [/** @type {Solid} */ (figure.solid), look()];
    Object.assign(target, { width: element.clientWidth * density, height: element.clientHeight * density });
    paintSolid(target, { ...solid, turn: turns[name] ?? solid.turn }, density * zoom, family);
    return set(target, { "aria-label": `${solid.about} Drag it, or use the arrow keys, to turn it.` });
  }

  /** @type {(Plotly: Plotly, chart: Chart, width: number, height: number) => unknown} */
  function plotFlat(Plotly, { name, figure }, width, height) {
    const [layout, { zoom, family }] = [/** @type {Record<string, unknown>} */ (figure.layout), look()];
    const themed = resolvedFields({ ...layout, template: template(layout, family) }, zoom);
    if (name !== element.dataset.chart) Plotly.purge(plot);
    return Plotly.react(plot, resolved(figure.data, zoom), { ...themed, width, height }, CONFIG);
  }

  async function draw() {
    const current = chart;
    const Plotly = current && !current.figure.solid && (await load().catch(() => element.replaceChildren(failure)));
    const { clientWidth: width, clientHeight: height } = element;
    if (!current || current !== chart || !width || !(Plotly || current.figure.solid)) return;
    const [wanted, child] = [[current, width, height, theme.name, turns[current.name]], Plotly ? plot : canvas];
    if (!element.contains(child)) element.replaceChildren(child);
    else if (wanted.every((each, n) => each === shown[n])) return;
    shown = wanted;
    await (Plotly ? plotFlat(Plotly, current, width, height) : paint(canvas, current, devicePixelRatio));
    set(element, { "data-chart": current.name });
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
    if (chart?.figure.solid) return element.clientWidth ? paint(html("canvas"), chart, scale).toDataURL() : null;
    return chart && (await load()).toImage(plot, { width: null, height: null, scale });
  }

  /** @type {(right: number, down: number) => void} */
  function turn(right, down) {
    if (!chart?.figure.solid) return;
    const [yaw, pitch] = turns[chart.name] ?? /** @type {Solid} */ (chart.figure.solid).turn;
    turns[chart.name] = [yaw - TURN * right, clamp(pitch + TURN * down, -Math.PI / 2, Math.PI / 2)];
    update();
  }

  canvas.addEventListener("pointerdown", ({ pointerId }) => canvas.setPointerCapture(pointerId));
  // A drag gives it no focus, so that a clicker's arrows still turn the slides.
  canvas.addEventListener("mousedown", (event) => event.preventDefault());
  canvas.addEventListener("pointermove", ({ pointerId, movementX, movementY }) => {
    if (canvas.hasPointerCapture(pointerId)) turn(movementX, movementY);
  });
  canvas.addEventListener("keydown", (event) => {
    if (!ARROWS[event.key] || event.altKey) return;
    event.preventDefault();
    turn(...ARROWS[event.key]);
  });
  new ResizeObserver(() => update()).observe(element);
  return { element, update, image, load };
}
