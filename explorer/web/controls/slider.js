// A slider, with a box to type its number in.

import { closest, html, set } from "../dom/dom.js";
import { parsed, typed, write } from "../dom/text.js";
import { caughtUp } from "../state/reducer.js";
import { makeBump } from "./bump.js";
import { makeErrorCurve } from "./error_curve.js";

const INFINITY = /^\+?(inf(inity)?|∞)$/i;

/**
 * Report a range's value as it moves. One drag is one gesture. Returns whether the range is being held.
 * @param {HTMLInputElement} range
 * @param {Store} store
 * @param {(value: number) => void} moved
 */
export function listenToRange(range, store, moved) {
  let held = false;
  range.addEventListener("pointerdown", () => {
    const released = new AbortController();
    const release = () => {
      released.abort();
      held = false;
      store.dispatch("end");
    };
    held = true;
    store.dispatch("begin");
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, release, { signal: released.signal });
  });
  range.addEventListener("input", () => moved(Number(range.value)));
  return () => held;
}

/**
 * @param {Store} store
 * @param {Slider} first
 */
export function slider(store, first) {
  const label = html("span", { class: "name" });
  const range = html("input", { type: "range" });
  const box = html("input", { type: "text", inputmode: "decimal", autocomplete: "off", spellcheck: "false" });
  const hint = html("span", { class: "hint" });
  /** @type {Slider} */
  let spec;
  /** @param {number} value */
  const position = (value) => (spec.scale === "log" ? Math.log10(Math.max(value, spec.low)) : value);
  /** @param {string} text */
  const show = (text) => Object.assign(box, { value: text, defaultValue: text });
  /** @param {number} value */
  const choose = (value) => {
    show(typed(value));
    if (value > 0) bump?.update(value, spec.bump);
    store.change({ ...spec.also, [spec.field]: value }, { live: true });
  };

  const refuse = () => store.dispatch("tell", { notice: "σ must be a number above 0, such as 0.5." });
  const bump = first.bump ? makeBump(choose, refuse) : null;
  const element = html("div", { class: "slider", "data-lights": bump && "reach" }, label, range, box, hint);
  if (bump) element.append(bump.picture, bump.sigma);

  const curve = first.traces.length ? makeErrorCurve(store, first) : null;
  if (curve) range.after(curve.element);
  if (curve) element.prepend(curve.key, curve.drives);
  element.classList.toggle("curved", Boolean(curve));

  const held = listenToRange(range, store, (at) => {
    if (spec.zero && at <= position(spec.low)) return choose(0);
    choose(spec.scale === "whole" ? at : Number((spec.scale === "log" ? 10 ** at : at).toPrecision(3)));
  });
  // At the projector, the clicker needs the keys back.
  element.addEventListener(
    "keydown",
    ({ key, target }) => key === "Enter" && store.state.talk && closest(target, "input")?.blur(),
  );
  box.addEventListener("change", () => {
    const [text, value] = [box.value.trim(), parsed(box.value)];
    if (Number.isFinite(value)) return choose(value);
    show(spec.shown || typed(spec.value));
    if (spec.infinity && INFINITY.test(text)) store.change({ ...spec.also, ...spec.infinity });
    else store.dispatch("tell", { notice: `${spec.label} must be a number, such as 2500 or 0.5.` });
  });

  return {
    element,
    /** @param {Slider} next */
    update(next) {
      const before = spec;
      spec = next;
      const text = spec.shown || typed(spec.value);
      write(label, spec.label);
      write(hint, spec.hint);
      curve?.update(spec);
      set(box, { "aria-label": `${spec.label}, typed` });
      set(range, {
        name: spec.name || spec.field,
        "aria-label": spec.label,
        "aria-valuetext": text,
        min: position(spec.low),
        max: position(spec.high),
        step: spec.scale === "whole" ? 1 : "any",
      });
      if (before && !caughtUp(store.state, spec.field) && (held() || !store.state.gesture)) return;
      if (!held()) range.valueAsNumber = position(spec.value);
      bump?.update(spec.value, spec.bump);
      const typing =
        /** @type {Document} */ (box.getRootNode()).activeElement === box && box.value !== box.defaultValue;
      if (text !== box.value && (!typing || spec.value !== before?.value)) show(text);
    },
  };
}
