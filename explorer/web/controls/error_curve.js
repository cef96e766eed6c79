// Above a slider's track: the errors of each model that it drives, at every value. Point to preview, click to go.

import { HARD, isComplete, settingOf } from "../connection/errors.js";
import { typed } from "../dom/text.js";
import { div, h, useRef } from "../dom/view.js";

/** @typedef {{at: number, value: number, training: number | null, test: number | null}} CurvePoint */
/** @typedef {Trace & {line?: ErrorLine, points: CurvePoint[]}} Curve */

const NAMES = { network: "network", svm: "SVM" };
const KEYS = "Left and right preview a value, and Enter takes it.";
const TOPS = [0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1]; // of the scale of errors
const USUAL_TOP = 0.2;
const HEADROOM = 2.5; // times the lowest error
const VALLEY = 0.01; // how far above its lowest error a line still counts as in its valley

/** @type {(error: number, top: number) => number} In percent from the top. */
const heightOf = (error, top) => 100 * Math.max(1 - error / top, 0);
const percent = (/** @type {number | null} */ error) => (error === null ? "–" : `${+(100 * error).toFixed(1)}%`);

/** @type {(slider: Slider, value: number) => number} In percent from the left. */
function placeOf({ low, high, scale }, value) {
  const warp = scale === "log" ? Math.log : Number;
  return (100 * (warp(value === HARD ? high : value) - warp(low))) / (warp(high) - warp(low));
}

/** @type {(slider: Slider, line: ErrorLine) => CurvePoint[]} */
const pointsOf = (slider, { values, training, test }) =>
  values
    .map((value, n) => ({ at: placeOf(slider, value), value, training: training[n], test: test[n] }))
    .filter(({ at }) => at > -0.01 && at < 100.01);

/** @type {(points: CurvePoint[], errors: (number | null)[], top: number) => string} Each null is a gap. */
function pathOf(points, errors, top) {
  /** @type {(error: number | null, n: number) => string} */
  const step = (error, n) =>
    error === null ? "" : `${errors[n - 1] == null ? "M" : "L"}${points[n].at} ${heightOf(error, top)}h0`;
  return errors.map(step).join("");
}

/** @type {(points: CurvePoint[], at: number) => number | null} Between two points, as the line runs. */
function testErrorAt(points, at) {
  const n = points.findLastIndex((point) => point.at <= at);
  const [left, right] = [points[n], points[n + 1]];
  if (left?.at === at) return left.test;
  if (left?.test == null || right?.test == null) return null;
  return left.test + ((right.test - left.test) * (at - left.at)) / (right.at - left.at);
}

/** @param {CurvePoint[]} points */
const lowestOf = (points) => Math.min(...points.map(({ test }) => test ?? Infinity));

/**
 * The top of the scale, and whether some errors are worse. Those run along it, so that the valley keeps its depth.
 * @param {Curve[]} curves
 */
function scaleOf(curves) {
  const errors = curves.flatMap(({ points }) => points.flatMap(({ training, test }) => [training ?? 0, test ?? 0]));
  const worst = Math.max(0, ...errors);
  const enough = Math.max(USUAL_TOP, ...curves.map(({ points }) => HEADROOM * lowestOf(points)));
  const top = TOPS.find((each) => each >= Math.min(worst, enough)) ?? 1;
  return { top, label: worst ? `${percent(top)}${worst > top ? "+" : ""}` : "" };
}

/** @type {(points: CurvePoint[], whole: boolean, top: number) => View} */
function linesOf(points, whole, top) {
  const [training, test] = [points.map((point) => point.training), points.map((point) => point.test)];
  const least = lowestOf(points);
  const low = test.map((each) => (whole && each !== null && each <= least + VALLEY ? each : null));
  const valley = low.includes(null) ? low : []; // A flat line has none.
  const lines = Object.entries({ valley, training, test });
  return lines.map(([name, errors]) => h("path", { class: name, d: pathOf(points, errors, top) }));
}

/**
 * One model's lines. Until it has the current ones, it shows the last, faded and unmarked.
 * @param {{curve: Curve, at: number, top: number}} props
 */
function ModelLines({ curve: { model, marked, line, points }, at, top }) {
  const lines = useRef(/** @type {View} */ (null));
  if (line) lines.current = linesOf(points, line.whole, top);
  const error = marked ? testErrorAt(points, at) : null;
  const dot = { class: "dot", r: 5.5, cx: `${at}%`, cy: `${heightOf(error ?? 0, top)}%`, "data-error": error };
  return h(
    "g",
    { "data-model": model, "data-stale": !line, color: `var(--${model})` },
    h("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, lines.current),
    error !== null && h("circle", dot),
  );
}

/** @type {(name: string, at: number) => View} */
const upright = (name, at) =>
  at >= 0 && at <= 100 && h("line", { class: name, x1: `${at}%`, x2: `${at}%`, y2: "100%" });

/** @type {(model: Trace["model"], words?: string) => View} */
const named = (model, words = NAMES[model]) => h("b", { style: `color: var(--${model})` }, words);

/** @type {(curve: Curve, value: number) => View} */
function readingAt({ model, points }, value) {
  const error = points.find((point) => point.value === value)?.test ?? null;
  return named(model, ` ${NAMES[model]} ${percent(error)}`);
}

/**
 * The listeners by which the pointer and the keys choose among a curve's `stops`.
 * @type {(store: Store, spec: Slider, stops: CurvePoint[], pointed?: CurvePoint) => Props}
 */
function pointing(store, spec, stops, pointed) {
  /** @param {CurvePoint} stop */
  const patchOf = ({ value }) => ({ ...spec.also, [spec.field]: value });
  /** @param {CurvePoint} [stop] */
  function point(stop) {
    if (stop ? stop === pointed : !store.state.pointed) return;
    const models = spec.traces.map(({ model }) => model);
    store.dispatch("point", { pointed: stop ? { field: spec.field, patch: patchOf(stop), models } : null });
  }
  const [go, leave] = [() => pointed && store.change(patchOf(pointed)), () => point()];

  /** @type {Handler<HTMLElement, PointerEvent>} */
  function onPointerMove({ clientX, currentTarget }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    const gap = (/** @type {CurvePoint} */ { at }) => Math.abs(left + (at / 100) * width - clientX);
    if (!store.state.gesture) point(stops.toSorted((a, b) => gap(a) - gap(b))[0]);
  }

  /** @type {Handler<HTMLElement, PointerEvent>} */
  function onPointerDown(event) {
    event.preventDefault(); // The focus stays where a clicker's keys need it.
    onPointerMove(event);
    if (event.button === 0) event.currentTarget.setPointerCapture(event.pointerId);
  }

  /** @type {Handler<HTMLElement, PointerEvent>} */
  const onPointerUp = ({ pointerId, currentTarget }) => currentTarget.hasPointerCapture(pointerId) && go();

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const from = pointed?.value ?? settingOf(spec);
    if (event.key === "ArrowRight") point(stops.find(({ value }) => value > from) ?? pointed);
    else if (event.key === "ArrowLeft") point(stops.findLast(({ value }) => value < from) ?? pointed);
    else if (pointed && ["Enter", " "].includes(event.key)) go();
    else if (pointed && event.key === "Escape") leave();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
  const leaving = { onPointerLeave: leave, onPointerCancel: leave, onBlur: leave };
  return { onPointerMove, onPointerDown, onPointerUp, onKeyDown, ...leaving };
}

/** @type {ControlView<Slider>} */
export function ErrorCurve({ store, spec }) {
  const { field, label, traces } = spec;
  const { errorLines, pointed } = store.state;
  const curves = traces.map((trace) => {
    const line = errorLines[trace.key];
    return { ...trace, line, points: line ? pointsOf(spec, line) : [] };
  });
  const scale = useRef({ top: 0.5, label: "" });
  if (curves.every(({ line }) => line)) scale.current = scaleOf(curves); // A faded line keeps its scale.
  const stops = (curves.find(({ line }) => line)?.points ?? []).filter(({ value }) => value !== HARD);
  const stop = stops.find(({ value }) => pointed?.field === field && value === pointed.patch[field]);
  const at = placeOf(spec, settingOf(spec));
  const picture = h(
    "svg",
    { "aria-hidden": true },
    h("text", { x: -6, y: 10 }, scale.current.label),
    h("text", { x: -6, y: "100%", dy: -7 }, "0%"),
    traces[0].marked && upright("present", at),
    stop && upright("cursor", stop.at),
    curves.map((curve) => h(ModelLines, { key: curve.model, curve, at, top: scale.current.top })),
  );
  const test = traces[0].validated ? "validation error" : "test error";
  const entries = Object.entries({ test, training: "training error", valley: "lowest error: best" });
  const key = entries.map(([name, words]) => h("span", { class: name }, words));
  const drives = traces.map(({ model }, n) => [n > 0 && " and ", named(model)]);
  const reading = stop && [
    `${label} = ${typed(stop.value)}, ${test}:`,
    curves.map((each) => readingAt(each, stop.value)),
  ];
  const props = {
    role: "group",
    tabindex: 0,
    "aria-label": `Errors of the ${traces.map(({ model }) => NAMES[model]).join(" and ")} along ${label}. ${KEYS}`,
    "aria-busy": !curves.every(({ line }) => isComplete(spec, line)),
    "data-errors-of": field,
    "data-lights": "", // The reach of γ's bumps would hide the ghost.
    ...pointing(store, spec, stops, stop),
  };
  const chart = h("div", props, picture, h("div", { class: "reading", role: "status" }, reading));
  return [div("key", key), div("drives", drives), chart];
}
