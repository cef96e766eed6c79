// Sliders, switches, choices, buttons and lines of text, each made from its description in the Frame.

import { button, byIndex, div, html, keyed, optionsIn, set } from "../dom/dom.js";
import { write } from "../dom/text.js";
import { frameIsCurrent } from "../state/reducer.js";
import { entry } from "./entry.js";
import { slider } from "./slider.js";

function toggle(store) {
  const box = html("input", { type: "checkbox" });
  const label = html("span");
  let spec = null;
  box.addEventListener("change", () => store.change(box.checked ? spec.turn_on : spec.turn_off));
  return {
    element: html("label", { class: "switch" }, box, label),
    update(next) {
      spec = next;
      if (frameIsCurrent(store.state)) box.checked = spec.on;
      write(label, spec.label, false);
    },
  };
}

function push(store) {
  let spec = null;
  let pressedAs = "";
  const press = ({ detail }) => {
    if (detail > 1 && spec.label !== pressedAs) return; // The second half of a double click on Run is no Cancel.
    pressedAs = spec.label;
    if (spec.limits) return store.dispatch("limit", { limits: spec.limits });
    if (spec.tool) store.dispatch("choose", { tool: { name: spec.tool, action: "add" } });
    store.change(spec.patch === "pin" ? { pin: { ...store.state.scene, pin: null, table: null } } : spec.patch);
  };
  const label = html("span");
  const element = button({}, press, label);
  return {
    element,
    update(next) {
      spec = next;
      set(element, { disabled: spec.disabled, title: spec.hint || null, "aria-pressed": spec.pressed });
      set(element, { "data-rare": spec.rare });
      write(label, spec.label, false);
    },
  };
}

function choice(store) {
  const label = html("span", { class: "name" });
  const options = html("div", { class: "options", role: "group" });
  const show = keyed(options, byIndex, () => push(store));
  return {
    element: div("choice", label, options),
    update({ label: name, options: all, selected, also, rare }) {
      write(label, name);
      set(options, { "aria-label": name });
      const state = (n) => ({ pressed: String(n === selected), rare: rare.includes(n) });
      show(all.map(([label, patch], n) => ({ label, patch: { ...also, ...patch }, ...state(n) })));
    },
  };
}

function menu(store) {
  const [label, list] = [html("span", { class: "name" }), html("select")];
  let spec = null;
  list.addEventListener("change", () => store.change({ ...spec.also, ...spec.options[list.selectedIndex][1] }));
  const show = optionsIn(list);
  return {
    element: html("label", { class: "choice menu" }, label, list),
    update(next) {
      spec = next;
      write(label, spec.label);
      show(spec.options);
      if (frameIsCurrent(store.state)) list.selectedIndex = spec.selected;
    },
  };
}

const kindOf = (spec) => (spec.look === "menu" ? "menu" : spec.kind);
const KINDS = { slider, menu, switch: toggle, choice, button: push, entry };

export function controlsIn(parent, store) {
  return keyed(
    parent,
    (spec) => `${kindOf(spec)} ${spec.field ?? ""} ${Boolean(spec.bump)}`,
    (spec) => KINDS[kindOf(spec)](store, spec),
  );
}
