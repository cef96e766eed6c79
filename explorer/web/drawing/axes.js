// A panel's frame, ticks and axis names, in the user's units.

import { svg } from "../dom/dom.js";
import { ticks, userRange } from "./scale.js";
import { color } from "./theme.js";

const FONT_SIZE = 14; // pixels
const DIGIT = 0.56 * FONT_SIZE;

/** @typedef {[value: number, text: string]} Tick */

/** @type {(low: number, high: number, count: number) => Tick[]} */
export function tickLabels(low, high, count) {
  const values = ticks(low, high, count);
  const extreme = values.some((value) => Math.abs(value) >= 1e12 || (value !== 0 && Math.abs(value) < 1e-5));
  const format = new Intl.NumberFormat("en", {
    maximumSignificantDigits: 15,
    useGrouping: "min2", // A year has no comma.
    notation: extreme ? "scientific" : "standard",
  });
  return values.map((value) => [value, format.format(value + 0).replace("-", "−")]);
}

/** @param {Panel} panel */
function userTicks(panel) {
  /** @type {(low: number, high: number, name?: string) => Tick[]} */
  const along = (low, high, name) => {
    if (!name) return [];
    const labels = tickLabels(low, high, 5);
    return longest(labels) > 8 ? tickLabels(low, high, 2) : labels;
  };
  const [left, right, bottom, top] = userRange(panel);
  return [along(left, right, panel.axes?.[0]), along(bottom, top, panel.axes?.[1])];
}

/** @param {Tick[]} labels */
const longest = (labels) => Math.max(0, ...labels.map(([, text]) => text.length));

/**
 * The room that the axes need: [left, bottom, top]. Where width is scarce, y's name stands above its axis.
 * @param {Panel} panel
 * @param {number} zoom
 */
export function margins(panel, zoom, narrow = false) {
  const [xTicks, yTicks] = userTicks(panel);
  const left = yTicks.length ? (longest(yTicks) * DIGIT + (narrow ? 2 : 28)) * zoom : 2;
  return [left, xTicks.length ? 38 * zoom : 2, narrow && panel.axes ? 18 * zoom : 0];
}

/**
 * @param {Element} group
 * @param {Panel} panel
 * @param {Scale} scale
 */
export function drawAxes(group, panel, scale, narrow = false) {
  group.replaceChildren();
  if (!panel.axes) return;
  const { width, height, zoom } = scale;
  const [xTicks, yTicks] = userTicks(panel);
  /** @type {(words: string, attributes: Attributes) => Element} */
  const label = (words, attributes) =>
    svg("text", { fill: color("muted"), "font-size": FONT_SIZE * zoom, "text-anchor": "middle", ...attributes }, words);
  const name = { fill: color("ink"), "font-size": (FONT_SIZE + 2) * zoom };
  let marks = "";
  for (const [value, words] of xTicks) {
    const [x] = scale.fromUser([value, 0]);
    marks += `M${x} ${height}v4`;
    group.append(label(words, { x, y: height + 17 * zoom }));
  }
  for (const [value, words] of yTicks) {
    const [, y] = scale.fromUser([0, value]);
    marks += `M0 ${y}h-4`;
    group.append(label(words, { x: -7, y: y + 5 * zoom, "text-anchor": "end" }));
  }
  const [left] = margins(panel, zoom);
  const turned = { transform: `translate(${14 * zoom - left} ${height / 2}) rotate(-90)` };
  group.append(
    svg("path", { d: `M0 0H${width}V${height}H0Z${marks}`, fill: "none", stroke: color("muted") }),
    label(panel.axes[0] ?? "", { ...name, x: width / 2, y: height + 31 * zoom }),
    label(panel.axes[1] ?? "", { ...name, ...(narrow ? { y: -7 * zoom, "text-anchor": "start" } : turned) }),
  );
}
