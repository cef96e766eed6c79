// Tables of numbers, and notes.

import { byIndex, html, keyed, set } from "../dom/dom.js";
import { write } from "../dom/text.js";
import { lights } from "./lights.js";

export function notesIn(parent) {
  return keyed(parent, byIndex, () => {
    const element = html("p");
    return { element, update: ({ text, warning }) => set(write(element, text), { "data-warning": warning }) };
  });
}

function cell({ heading }) {
  const element = html(heading ? "th" : "td");
  function update({ text, lit, counts }) {
    write(element, text);
    set(element, { "data-lights": lit || null, tabindex: lit ? 0 : null, title: heading && counts ? text : null });
  }
  return { element, update };
}

function row() {
  const element = html("tr");
  const show = keyed(element, (item, n) => `${n} ${item.heading}`, cell);
  return {
    element,
    update({ cells, color, head, lit, cellLights }) {
      set(element, { style: color && `--name: var(--${color})`, class: head && "head", "data-lights": lit });
      show(
        cells.map((text, n) => ({
          text,
          heading: Boolean(text) && (head || n === 0),
          lit: cellLights?.[n - 1],
          counts: Boolean(cellLights),
        })),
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
    update({ head, rows, colors, foot: text, lit, cell_lights }) {
      const counts = cell_lights.length > 0;
      set(element, { "data-counts": counts });
      const heading = head.length ? [{ cells: head, head: true, cellLights: counts ? [] : null }] : [];
      show([
        ...heading,
        ...rows.map((cells, n) => ({ cells, color: colors[n], lit: lit[n], cellLights: cell_lights[n] })),
      ]);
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
