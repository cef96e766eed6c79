// Tables of numbers, and notes.

import { byIndex, html, keyed, set } from "../dom/dom.js";
import { write } from "../dom/text.js";
import { theme } from "../drawing/theme.js";
import { lookOf, swatch } from "./legend.js";
import { colorsOf, lights } from "./lights.js";

/**
 * @typedef {{text: string, heading: boolean, lit?: string, mark?: [Shape, string] | false}} Cell
 * @typedef {{cells: Cell[], head?: boolean, color?: string, lit?: string | null}} Row
 * @typedef {Table & {lit: (string | null)[]}} LitTable
 */

/**
 * @param {Element} parent
 * @returns {(notes: Pick<Note, "text" | "warning">[]) => unknown}
 */
export function notesIn(parent) {
  return keyed(parent, byIndex, () => {
    const element = html("p");
    return { element, update: ({ text, warning }) => set(write(element, text), { "data-warning": warning }) };
  });
}

/** @param {Cell} cell */
function cell({ heading, mark }) {
  const element = html(heading ? "th" : "td");
  const words = mark ? html("span") : element;
  if (mark) element.append(swatch(lookOf(mark)), words);
  /** @param {Cell} cell */
  function update({ text, lit }) {
    write(words, text);
    set(element, { "data-lights": lit || null, tabindex: lit ? 0 : null, title: mark ? text : null });
  }
  return { element, update };
}

function row() {
  const element = html("tr");
  const show = keyed(element, ({ heading, mark }, n) => `${n} ${heading} ${mark && [mark, theme.name]}`, cell);
  return {
    element,
    /** @param {Row} row */
    update({ cells, color, head, lit }) {
      set(element, { style: color && `--name: var(--${color})`, class: head && "head", "data-lights": lit });
      show(cells);
    },
  };
}

/** @param {LitTable} table */
function table({ name }) {
  const body = html("tbody");
  const foot = html("p", { class: "hint" });
  /** @type {(rows: Row[]) => unknown} */
  const show = keyed(body, byIndex, row);
  const element = html("div", { "data-table": name }, html("table", {}, body), foot);
  return {
    element,
    /** @param {LitTable} table */
    update({ head, rows, colors, foot: text, lit, cell_lights, marks }) {
      set(element, { "data-counts": cell_lights.length > 0 });
      const headings = head.map((text, n) => ({
        text,
        heading: Boolean(text),
        mark: text === rows[n - 1]?.[0] && marks[n - 1],
      }));
      const below = rows.map(([name, ...values], n) => {
        const cells = values.map((text, column) => ({ text, heading: false, lit: cell_lights[n]?.[column] }));
        return {
          cells: [{ text: name, heading: Boolean(name), mark: marks[n] }, ...cells],
          color: colors[n],
          lit: lit[n],
        };
      });
      show(head.length ? [{ cells: headings, head: true }, ...below] : below);
      write(foot, text);
    },
  };
}

/**
 * @param {Element} parent
 * @returns {(tables: Table[], frame: Frame) => unknown}
 */
export function tablesIn(parent) {
  const show = keyed(parent, (spec) => spec.name, table);
  /** @type {(frame: Frame, color: string) => string | null} */
  const ofColor = (frame, color) => lights(frame, (layer) => String(colorsOf(layer)) === color);
  /** @type {(spec: Table, frame: Frame) => LitTable["lit"]} */
  const lit = (spec, frame) =>
    spec.lights.length ? spec.lights.map((names) => names.join(" ")) : spec.colors.map((each) => ofColor(frame, each));
  return (tables, frame) => show(tables.map((spec) => ({ ...spec, lit: lit(spec, frame) })));
}
