// Sliders, switches, choices, buttons and lines of text, each made from its description in the Frame.

import { prose } from "../dom/text.js";
import { copyText } from "../dom/transfer.js";
import { button, div, h, select, useRef, useState } from "../dom/view.js";
import { frameIsCurrent } from "../state/reducer.js";
import { TextEntry } from "./entry.js";
import { NumberSlider } from "./slider.js";

/** @typedef {Pick<Button, "label" | "patch"> & Partial<Button> & {pressed?: boolean, rare?: boolean}} Pushed */

/** @type {(store: Store, spec: Switch & {rare?: boolean}) => View} */
function toggle(store, { label, on, turn_on, turn_off, rare }) {
  const box = h("input", {
    type: "checkbox",
    checked: frameIsCurrent(store.state) ? on : undefined,
    onChange: ({ currentTarget }) => store.change(currentTarget.checked ? turn_on : turn_off),
  });
  return h("label", { class: "switch", "data-rare": rare && !on }, box, h("span", {}, prose(label, false)));
}

/**
 * With tabs between its cells, as a spreadsheet takes it.
 * @type {(frame: Frame, name: string) => string}
 */
function tableText({ tables }, name) {
  const rows = tables.filter((table) => table.name === name).flatMap((table) => [table.head, ...table.rows]);
  return rows.map((row) => row.join("\t")).join("\n");
}

/** @type {ControlView<Pushed>} */
function PushButton({ store, spec }) {
  const { frame } = store.state;
  const pressedAs = useRef("");
  const [copy, setCopy] = useState(/** @type {{frame: Frame, done: boolean} | null} */ (null));

  /** @type {Handler<HTMLButtonElement, MouseEvent>} */
  async function press({ detail, currentTarget }) {
    if (detail > 1 && spec.label !== pressedAs.current) return; // The second half of a double click on Run is no Cancel.
    pressedAs.current = spec.label;
    if (spec.limits) return store.dispatch("limit", { limits: spec.limits });
    if (spec.copies) return setCopy({ frame, done: await copyText(tableText(frame, spec.copies), currentTarget) });
    if (spec.tool) store.dispatch("choose", { tool: { name: spec.tool, action: "add" } });
    store.change(spec.patch === "pin" ? { pin: { ...store.state.scene, pin: null, table: null } } : spec.patch);
  }

  const label = copy?.frame === frame ? (copy.done ? "Copied" : "Not copied") : spec.label;
  const props = { disabled: spec.disabled, title: spec.hint, "aria-pressed": spec.pressed, "data-rare": spec.rare };
  return button(props, press, h("span", {}, prose(label, false)));
}

/** @type {(store: Store, spec: Choice) => View} */
function choice(store, { label, look, options, selected, also, rare }) {
  const name = h("span", { class: "name" }, prose(label));
  const patches = options.map(([, patch]) => ({ ...also, ...patch }));
  if (look !== "buttons") {
    const [texts, shown] = [options.map(([text]) => text), frameIsCurrent(store.state) ? selected : null];
    const list = select({}, texts, shown, (n) => store.change(patches[n]));
    return h("label", { class: "choice menu" }, name, list);
  }
  const buttons = options.map(([label], n) => {
    const pressed = n === selected;
    return h(PushButton, { store, spec: { label, patch: patches[n], pressed, rare: rare.includes(n) && !pressed } });
  });
  return div("choice", name, h("div", { class: "options", role: "group", "aria-label": label }, buttons));
}

/** @type {(store: Store, spec: Control | Entry) => View} */
export function control(store, spec) {
  if (spec.kind === "slider") return h(NumberSlider, { key: spec.field, store, spec });
  if (spec.kind === "entry") return h(TextEntry, { key: spec.field, store, spec });
  if (spec.kind === "button") return h(PushButton, { store, spec });
  if (spec.kind === "switch") return toggle(store, spec);
  return spec.kind === "choice" && choice(store, spec); // The pickers stand together, in `data.js`.
}

/** @type {(store: Store, specs: (Control | Entry)[], className?: string) => View} */
export function controls(store, specs, className = "controls") {
  const shown = specs.map((spec) => control(store, spec));
  return div(className, shown);
}
