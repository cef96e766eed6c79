// Above a slider's track: the errors of each model that it drives, at every value. Point to preview, click to go.

import { HARD, isComplete, settingOf } from "../connection/errors.js";
import { div, html, keyed, set, svg } from "../dom/dom.js";
import { typed, write } from "../dom/text.js";

/** @typedef {{at: number, value: number, training: number | null, test: number | null}} CurvePoint */
/** @typedef {Trace & {line?: ErrorLine, points: CurvePoint[]}} Curve */

const NAMES = { network: "network", svm: "SVM" };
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

/** One model's lines. Until it has the current ones, it shows the last, faded and unmarked. */
function makeTrace() {
  const [valley, training, test] = ["valley", "training", "test"].map((name) => svg("path", { class: name }));
  const lines = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, valley, training, test);
  const dot = svg("circle", { class: "dot", r: 5.5 });
  const element = svg("g", {}, lines, dot);
  /** @param {Curve & {at: number, top: number}} curve */
  function update({ model, marked, line, points, at, top }) {
    const error = marked ? testErrorAt(points, at) : null;
    set(element, { "data-model": model, "data-stale": !line, color: `var(--${model})` });
    set(dot, { display: error === null && "none", "data-error": error });
    set(dot, { cx: `${at}%`, cy: `${heightOf(error ?? 0, top)}%` });
    if (!line) return;
    const [trained, tested] = [points.map((point) => point.training), points.map((point) => point.test)];
    const least = lowestOf(points);
    const low = tested.map((each) => (line.whole && each !== null && each <= least + VALLEY ? each : null));
    set(valley, { d: low.includes(null) ? pathOf(points, low, top) : "" }); // A flat line has no valley.
    set(training, { d: pathOf(points, trained, top) });
    set(test, { d: pathOf(points, tested, top) });
  }
  return { element, update };
}

/**
 * @param {Store} store
 * @param {Slider} spec
 */
export function makeErrorCurve(store, spec) {
  const [testName, drives, tip] = [html("span", { class: "test" }), div("drives"), div("reading")];
  const valley = html("span", { class: "valley" }, "lowest error: best");
  const key = div("key", testName, html("span", { class: "training" }, "training error"), valley);
  const [traces, present, cursor] = [svg("g"), svg("line", { class: "present" }), svg("line", { class: "cursor" })];
  const [topLabel, zero] = [svg("text", { x: -6, y: 10 }), svg("text", { x: -6, y: "100%", dy: -7 }, "0%")];
  const picture = svg("svg", { "aria-hidden": "true" }, topLabel, zero, present, cursor, traces);
  const element = html("div", { "data-errors-of": spec.field, role: "group", tabindex: 0 }, picture, tip);
  const showTraces = keyed(traces, (/** @type {Curve & {at: number, top: number}} */ { model }) => model, makeTrace);
  set(element, { "data-lights": "" }); // The reach of γ's bumps would hide the ghost.
  set(tip, { role: "status" });
  /** @type {CurvePoint | undefined} */
  let pointed;
  let scale = { top: 0.5, label: "" };

  /** @returns {Curve[]} */
  const curves = () =>
    spec.traces.map((trace) => {
      const line = store.state.errorLines[trace.key];
      return { ...trace, line, points: line ? pointsOf(spec, line) : [] };
    });
  const stops = () => (curves().find(({ line }) => line)?.points ?? []).filter(({ value }) => value !== HARD);
  /** @type {(line: Element, at?: number) => unknown} */
  const upright = (line, at = -1) =>
    set(line, { x1: `${at}%`, x2: `${at}%`, y2: "100%", display: (at < 0 || at > 100) && "none" });

  /** @param {CurvePoint} [stop] */
  function point(stop) {
    if (stop?.value === pointed?.value) return;
    pointed = stop;
    const models = spec.traces.map(({ model }) => model);
    store.dispatch("point", { pointed: stop ? { patch: { ...spec.also, [spec.field]: stop.value }, models } : null });
    upright(cursor, stop?.at);
    const errors = curves().map(({ model, points }) => {
      const error = points.find(({ value }) => value === stop?.value)?.test ?? null;
      return html("b", { style: `color: var(--${model})` }, ` ${NAMES[model]} ${percent(error)}`);
    });
    tip.replaceChildren(...(stop ? [`${spec.label} = ${typed(stop.value)}, ${testName.textContent}:`, ...errors] : []));
  }

  function go() {
    if (pointed) store.change({ ...spec.also, [spec.field]: pointed.value });
  }

  /** @param {PointerEvent} event */
  function follow({ clientX }) {
    const { left, width } = picture.getBoundingClientRect();
    const gap = (/** @type {CurvePoint} */ { at }) => Math.abs(left + (at / 100) * width - clientX);
    if (!store.state.gesture) point(stops().sort((a, b) => gap(a) - gap(b))[0]);
  }

  element.addEventListener("pointermove", follow);
  element.addEventListener("pointerdown", (event) => {
    event.preventDefault(); // The focus stays where a clicker's keys need it.
    follow(event);
    if (event.button === 0) element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointerup", ({ pointerId }) => element.hasPointerCapture(pointerId) && go());
  for (const type of ["pointerleave", "pointercancel", "blur"]) element.addEventListener(type, () => point());
  element.addEventListener("keydown", (event) => {
    const from = pointed?.value ?? settingOf(spec);
    if (event.key === "ArrowRight") point(stops().find(({ value }) => value > from) ?? pointed);
    else if (event.key === "ArrowLeft") point(stops().findLast(({ value }) => value < from) ?? pointed);
    else if (pointed && ["Enter", " "].includes(event.key)) go();
    else if (pointed && event.key === "Escape") point();
    else return;
    event.preventDefault();
    event.stopPropagation();
  });

  function draw() {
    const [shown, at] = [curves(), placeOf(spec, settingOf(spec))];
    if (shown.every(({ line }) => line)) scale = scaleOf(shown); // A faded line keeps its scale.
    showTraces(shown.map((curve) => ({ ...curve, at, top: scale.top })));
    if (topLabel.textContent !== scale.label) topLabel.textContent = scale.label;
    upright(present, spec.traces[0].marked ? at : -1);
    set(element, { "aria-busy": String(!shown.every(({ line }) => isComplete(spec, line))) });
  }

  store.watch((now, before) => {
    if (now.errorLines !== before.errorLines && element.isConnected) draw();
    if (now.scene !== before.scene) point();
  });

  /** @param {Slider} next */
  function update(next) {
    spec = next;
    const names = spec.traces.map(({ model }) => NAMES[model]).join(" and ");
    if (drives.textContent !== names) {
      const each = spec.traces.map(({ model }) => html("b", { style: `color: var(--${model})` }, NAMES[model]));
      drives.replaceChildren(...each.flatMap((name) => [" and ", name]).slice(1));
    }
    write(testName, spec.traces[0].validated ? "validation error" : "test error");
    const keys = "Left and right preview a value, and Enter takes it.";
    set(element, { "aria-label": `Errors of the ${names} along ${spec.label}. ${keys}` });
    draw();
  }
  return { element, key, drives, update };
}
