// Tables of numbers, and notes.

import { prose } from "../dom/text.js";
import { div, h } from "../dom/view.js";
import { lookOf, swatch } from "./legend.js";
import { colorsOf, lights } from "./lights.js";

/** @type {(all: Pick<Note, "text" | "warning">[], props?: Props) => View} */
export function notes(all, props = {}) {
  const lines = all.map(({ text, warning }) => h("p", { "data-warning": warning }, prose(text)));
  return h("div", { class: "notes", ...props }, lines);
}

/** @type {(text: string, mark?: [Shape, string] | false) => View} */
function heading(text, mark) {
  if (mark) return h("th", { title: text }, swatch(lookOf(mark)), h("span", {}, prose(text)));
  return h(text ? "th" : "td", {}, prose(text));
}

/** @type {(text: string, lit?: string) => View} */
const cell = (text, lit) => h("td", lit ? { "data-lights": lit, tabindex: 0 } : {}, prose(text));

/** @type {(frame: Frame, spec: Table) => View} */
function table(frame, { name, head, rows, colors, foot, lights: named, cell_lights, marks }) {
  const headings = head.map((text, n) => heading(text, text === rows[n - 1]?.[0] && marks[n - 1]));
  const below = rows.map(([title, ...values], n) => {
    const lit = named[n]?.join(" ") ?? lights(frame, (layer) => String(colorsOf(layer)) === colors[n]);
    const cells = values.map((text, column) => cell(text, cell_lights[n]?.[column]));
    const style = colors[n] && `--name: var(--${colors[n]})`;
    return h("tr", { style, "data-lights": lit }, heading(title, marks[n]), cells);
  });
  const body = h("tbody", {}, head.length > 0 && h("tr", { class: "head" }, headings), below);
  const props = { key: name, "data-table": name, "data-counts": cell_lights.length > 0 };
  return h("div", props, h("table", {}, body), h("p", { class: "hint" }, prose(foot)));
}

/**
 * Those that wait under More, or the others.
 * @type {(frame: Frame, folded: boolean) => View}
 */
export function tables(frame, folded) {
  const shown = frame.tables.filter((each) => each.folded === folded).map((each) => table(frame, each));
  return div("tables", shown);
}
