// Tables of numbers, and notes.

import { byIndex, html, keyed, set } from "../dom/dom.js";
import { write } from "../dom/text.js";
import { theme } from "../drawing/theme.js";
import { swatch } from "./legend.js";
import { lights } from "./lights.js";

export function notesIn(parent) {
  return keyed(parent, byIndex, () => {
    const element = html("p");
    return { element, update: ({ text, warning }) => set(write(element, text), { "data-warning": warning }) };
  });
}

function cell({ heading, mark }) {
  const element = html(heading ? "th" : "td");
  const words = mark ? html("span") : element;
  if (mark) element.append(swatch({ kind: "marks", shapes: [mark[0]], colors: [mark[1]] }), words);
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
    update({ cells, color, head, lit, cellLights, markOf }) {
      set(element, { style: color && `--name: var(--${color})`, class: head && "head", "data-lights": lit });
      const heading = (text, n) => Boolean(text) && (head || n === 0);
      show(
        cells.map((text, n) => ({ text, heading: heading(text, n), lit: cellLights?.[n - 1], mark: markOf(text, n) })),
      );
    },
  };
}

function table({ name }) {
  const body = html("tbody");
  const foot = html("p", { class: "hint" });
  const show = keyed(body, byIndex, row);
  const element = html("div", { "data-table": name }, html("table", {}, body), foot);
  return {
    element,
    update({ head, rows, colors, foot: text, lit, cell_lights, marks }) {
      set(element, { "data-counts": cell_lights.length > 0 });
      const heading = { cells: head, head: true, markOf: (name, n) => name === rows[n - 1]?.[0] && marks[n - 1] };
      const below = rows.map((cells, n) => ({
        ...{ cells, color: colors[n], lit: lit[n], cellLights: cell_lights[n] },
        markOf: (_, column) => column === 0 && marks[n],
      }));
      show(head.length ? [heading, ...below] : below);
      write(foot, text);
    },
  };
}

export function tablesIn(parent) {
  const show = keyed(parent, (spec) => spec.name, table);
  const ofColor = (frame, color) => lights(frame, (layer) => String(layer.color ?? layer.colors) === color);
  const lit = (spec, frame) =>
    spec.lights.length ? spec.lights.map((names) => names.join(" ")) : spec.colors.map((each) => ofColor(frame, each));
  return (tables, frame) => show(tables.map((spec) => ({ ...spec, lit: lit(spec, frame) })));
}
