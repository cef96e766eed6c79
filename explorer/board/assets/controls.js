// Sliders, switches, choices and buttons, each made from its description in the Frame.

import { button, html, keyed, set } from "./dom.js";
import { beginGesture, change, emit, endGesture, store } from "./store.js";
import { parsed, typed, write } from "./text.js";

let heldRange = null;

/** Report a range's value as it moves. One drag is one gesture. */
export function slide(range, moved) {
  range.addEventListener("pointerdown", () => {
    const released = new AbortController();
    const release = () => {
      released.abort();
      heldRange = null;
      endGesture();
    };
    heldRange = range;
    beginGesture();
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, release, { signal: released.signal });
  });
  range.addEventListener("input", () => moved(Number(range.value)));
}

/** Whether the Frame on show has caught up with the Scene in this field. If not, the hand knows better. */
export const caughtUp = (field) => store.scene[field] === store.drawn[field];

function slider() {
  const label = html("span", { class: "name" });
  const range = html("input", { type: "range" });
  const box = html("input", { type: "text", inputmode: "decimal", autocomplete: "off", spellcheck: "false" });
  const hint = html("span", { class: "hint" });
  let spec = null;
  const position = (value) => (spec.scale === "log" ? Math.log10(Math.max(value, spec.low)) : value);
  const choose = (value) => {
    box.value = typed(value);
    change({ ...spec.also, [spec.field]: value }, { live: true });
  };

  slide(range, (at) => {
    if (spec.zero && at <= position(spec.low)) return choose(0);
    choose(spec.scale === "whole" ? at : Number((spec.scale === "log" ? 10 ** at : at).toPrecision(3)));
  });
  box.addEventListener("keydown", ({ key }) => {
    // At the projector, the clicker needs the keys back.
    if (key === "Enter" && document.documentElement.hasAttribute("data-presenting")) box.blur();
  });
  box.addEventListener("change", () => {
    const value = parsed(box.value);
    if (Number.isFinite(value)) return choose(value);
    store.notice = `${spec.label} must be a number, such as 2500 or 0.5.`;
    box.value = spec.shown || typed(spec.value);
    emit("status");
  });

  return {
    element: html("div", { class: "slider" }, label, range, box, hint),
    update(next) {
      const before = spec;
      spec = next;
      const text = spec.shown || typed(spec.value);
      write(label, spec.label);
      write(hint, spec.hint);
      set(box, { "aria-label": `${spec.label}, typed` });
      set(range, {
        name: spec.name || spec.field,
        "aria-label": spec.label,
        "aria-valuetext": text,
        min: position(spec.low),
        max: position(spec.high),
        step: spec.scale === "whole" ? 1 : "any",
      });
      if (before && !caughtUp(spec.field) && (range === heldRange || !store.gesture)) return;
      if (range !== heldRange) range.value = position(spec.value);
      if (document.activeElement !== box || spec.value !== before?.value || store.notice) box.value = text;
    },
  };
}

function toggle() {
  const box = html("input", { type: "checkbox" });
  const label = html("span");
  let spec = null;
  box.addEventListener("change", () => change(box.checked ? spec.turn_on : spec.turn_off));
  return {
    element: html("label", { class: "switch" }, box, label),
    update(next) {
      spec = next;
      if (store.drawnEpoch === store.epoch) box.checked = spec.on;
      write(label, spec.label, false);
    },
  };
}

function push() {
  let spec = null;
  const press = () => change(spec.patch === "pin" ? { pin: { ...store.scene, pin: null } } : spec.patch);
  const label = html("span");
  const element = button({}, press, label);
  return {
    element,
    update(next) {
      spec = next;
      set(element, { disabled: spec.disabled, title: spec.hint || null, "aria-pressed": spec.pressed });
      write(label, spec.label, false);
    },
  };
}

function choice() {
  const label = html("span", { class: "name" });
  const options = html("div", { class: "options", role: "group" });
  const show = keyed(options, (_, n) => String(n), push);
  return {
    element: html("div", { class: "choice" }, label, options),
    update(spec) {
      write(label, spec.label);
      set(options, { "aria-label": spec.label });
      show(spec.options.map(([label, patch], n) => ({ label, patch, pressed: String(n === spec.selected) })));
    },
  };
}

const KINDS = { slider, switch: toggle, choice, button: push };

export function controlsIn(parent) {
  return keyed(
    parent,
    (spec) => `${spec.kind} ${spec.field ?? ""}`,
    (spec) => KINDS[spec.kind](),
  );
}
