// Sliders, switches, choices, buttons and lines of text, each made from its description in the Frame.

import { button, byIndex, div, html, keyed, optionsIn, set } from "../dom/dom.js";
import { write } from "../dom/text.js";
import { copyText } from "../dom/transfer.js";
import { frameIsCurrent } from "../state/reducer.js";
import { entry } from "./entry.js";
import { slider } from "./slider.js";

/** @typedef {Pick<Button, "label" | "patch"> & Partial<Button> & {pressed?: string, rare?: boolean}} Pushed */

/**
 * @param {Store} store
 * @param {Switch & {rare?: boolean}} spec
 */
function toggle(store, spec) {
  const box = html("input", { type: "checkbox" });
  const label = html("span");
  box.addEventListener("change", () => store.change(box.checked ? spec.turn_on : spec.turn_off));
  const element = html("label", { class: "switch" }, box, label);
  return {
    element,
    /** @param {Switch} next */
    update(next) {
      spec = next;
      if (frameIsCurrent(store.state)) box.checked = spec.on;
      set(element, { "data-rare": spec.rare && !spec.on });
      write(label, spec.label, false);
    },
  };
}

/**
 * With tabs between its cells, as a spreadsheet takes it. `label` says how that went.
 * @type {(frame: Frame, name: string, label: Element) => Promise<void>}
 */
async function copyTable({ tables }, name, label) {
  const rows = tables.filter((table) => table.name === name).flatMap((table) => [table.head, ...table.rows]);
  const box = html("textarea", { class: "unseen" });
  label.parentElement?.after(box);
  const copied = await copyText(rows.map((row) => row.join("\t")).join("\n"), box);
  box.remove();
  label.parentElement?.focus();
  write(label, copied ? "Copied" : "Not copied", false);
}

/**
 * @param {Store} store
 * @param {Pushed} spec
 */
function push(store, spec) {
  let pressedAs = "";
  /** @param {MouseEvent} event */
  const press = ({ detail }) => {
    if (detail > 1 && spec.label !== pressedAs) return; // The second half of a double click on Run is no Cancel.
    pressedAs = spec.label;
    if (spec.limits) return store.dispatch("limit", { limits: spec.limits });
    if (spec.copies) return copyTable(store.state.frame, spec.copies, label);
    if (spec.tool) store.dispatch("choose", { tool: { name: spec.tool, action: "add" } });
    store.change(spec.patch === "pin" ? { pin: { ...store.state.scene, pin: null, table: null } } : spec.patch);
  };
  const label = html("span");
  const element = button({}, press, label);
  return {
    element,
    /** @param {Pushed} next */
    update(next) {
      spec = next;
      set(element, { disabled: spec.disabled, title: spec.hint || null, "aria-pressed": spec.pressed });
      set(element, { "data-rare": spec.rare });
      write(label, spec.label, false);
    },
  };
}

/** @param {Store} store */
function choice(store) {
  const label = html("span", { class: "name" });
  const options = html("div", { class: "options", role: "group" });
  const show = keyed(options, byIndex, (/** @type {Pushed} */ spec) => push(store, spec));
  return {
    element: div("choice", label, options),
    /** @param {Choice} choice */
    update({ label: name, options: all, selected, also, rare }) {
      write(label, name);
      set(options, { "aria-label": name });
      /** @param {number} n */
      const state = (n) => ({ pressed: String(n === selected), rare: rare.includes(n) });
      show(all.map(([label, patch], n) => ({ label, patch: { ...also, ...patch }, ...state(n) })));
    },
  };
}

/**
 * @param {Store} store
 * @param {Choice} spec
 */
function menu(store, spec) {
  const [label, list] = [html("span", { class: "name" }), html("select")];
  list.addEventListener("change", () => store.change({ ...spec.also, ...spec.options[list.selectedIndex][1] }));
  const show = optionsIn(list);
  return {
    element: html("label", { class: "choice menu" }, label, list),
    /** @param {Choice} next */
    update(next) {
      spec = next;
      write(label, spec.label);
      show(spec.options);
      if (frameIsCurrent(store.state)) list.selectedIndex = spec.selected;
    },
  };
}

/**
 * @param {Store} store
 * @param {Control | Entry} spec
 * @returns {Part<Control | Entry>}
 */
function control(store, spec) {
  if (spec.kind === "slider") return slider(store, spec);
  if (spec.kind === "switch") return toggle(store, spec);
  if (spec.kind === "button") return /** @type {Part<Button>} */ (push(store, spec));
  if (spec.kind === "entry") return entry(store);
  if (spec.kind === "choice") return spec.look === "menu" ? menu(store, spec) : choice(store);
  throw new Error("Only `makePickers` draws a picker.");
}

/**
 * Controls of one key can share an element.
 * @param {Pick<Control | Entry, "kind"> & {look?: string, field?: string, bump?: number, traces?: Trace[]}} spec
 */
const keyOf = ({ kind, look, field, bump, traces }) => [kind, look, field, Boolean(bump), !traces?.length].join();

/** @type {(parent: Element, store: Store) => (specs: (Control | Entry)[]) => unknown} */
export const controlsIn = (parent, store) =>
  keyed(
    parent,
    (/** @type {Control | Entry} */ spec) => keyOf(spec),
    (spec) => control(store, spec),
  );
