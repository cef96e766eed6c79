// A slider, with a box to type its number in. Beside γ's stand its bump, and that bump's σ.

import { parsed, prose, typed } from "../dom/text.js";
import { h, useLayoutEffect, useRef, useState } from "../dom/view.js";
import { caughtUp } from "../state/reducer.js";
import { ErrorCurve } from "./error_curve.js";

const INFINITY = /^\+?(inf(inity)?|∞)$/i;
const SLIP = 6; // pixels that a finger moves along a slider before that counts as a drag
const BUMP = { width: 48, height: 20 };

/**
 * It reports its value as it moves. One drag is one gesture, during which only the hand moves it.
 * A finger may be there to scroll, so it counts only once it has moved along the track, or is lifted.
 * @param {{store: Store, value: number, moved(value: number): void, [attribute: string]: unknown}} props
 */
export function RangeInput({ store, value, moved, ...attributes }) {
  const held = useRef(false);
  const mayScroll = useRef(false);
  /** @type {Handler<HTMLInputElement, PointerEvent>} */
  function onPointerDown({ currentTarget: track, pointerType, x, y }) {
    const [released, start] = [new AbortController(), track.value];
    function decide() {
      if (mayScroll.current && track.value !== start) moved(track.valueAsNumber);
      mayScroll.current = false;
    }
    /** @param {PointerEvent} event */
    function follow(event) {
      if (event.type === "pointermove") return Math.abs(event.x - x) > SLIP + Math.abs(event.y - y) && decide();
      if (event.type === "pointercancel" && mayScroll.current) track.value = start;
      decide();
      released.abort();
      held.current = false;
      store.dispatch("end");
    }
    [held.current, mayScroll.current] = [true, pointerType === "touch"];
    store.dispatch("begin");
    for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"]))
      addEventListener(type, follow, { signal: released.signal });
  }
  /** @type {Handler<HTMLInputElement, Event>} */
  const onInput = ({ currentTarget }) => mayScroll.current || moved(currentTarget.valueAsNumber);
  return h("input", { type: "range", ...attributes, value: held.current ? undefined : value, onPointerDown, onInput });
}

/**
 * What is being typed stays until `text` changes. Its `defaultValue` is what it last showed of its own accord.
 * @param {{name: string, text: string, entered(text: string): void}} props
 */
function NumberBox({ name, text, entered }) {
  const ref = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => ref.current && Object.assign(ref.current, { value: text, defaultValue: text }), [text]);
  /** @type {Handler<HTMLInputElement, Event>} */
  function onChange({ currentTarget: box }) {
    const typing = box.value.trim();
    box.value = box.defaultValue;
    entered(typing);
  }
  const plain = { type: "text", inputmode: "decimal", autocomplete: "off", spellcheck: false };
  return h("input", { ...plain, ref, "aria-label": `${name}, typed`, onChange, onFocus: () => ref.current?.select() });
}

/**
 * As wide as it is in the picture, whose width is `across`.
 * @type {(gamma: number, across: number) => View}
 */
function bump(gamma, across) {
  const { width, height } = BUMP;
  /** @param {number} x */
  const rise = (x) => (height - 2) * Math.exp(-gamma * ((x / width - 0.5) * 2 * across) ** 2);
  const outline = Array.from({ length: width + 1 }, (_, x) => `${x} ${(height - 1 - rise(x)).toFixed(1)}`);
  const curve = h("path", { d: `M${outline.join("L")}` });
  return h("svg", { class: "bump", viewBox: `0 0 ${width} ${height}`, "aria-hidden": true }, curve);
}

/** @type {(store: Store, gamma: number, choose: (gamma: number) => void) => View} */
function sigma(store, gamma, choose) {
  /** @param {string} text */
  function entered(text) {
    const wanted = Number((1 / (2 * parsed(text) ** 2)).toPrecision(12));
    if (parsed(text) > 0 && Number.isFinite(wanted)) choose(wanted);
    else store.dispatch("tell", { notice: "σ must be a number above 0, such as 0.5." });
  }
  const box = h(NumberBox, { name: "σ", text: typed(Math.sqrt(1 / (2 * gamma)), 3), entered });
  const props = { class: "sigma", "data-rare": true, title: "The same width as σ, where γ = 1/(2σ²)" };
  return h("label", props, h("span", { "data-greek": true }, "σ"), box);
}

/** @type {ControlView<Slider>} */
export function NumberSlider({ store, spec }) {
  const { field, label, scale, low, high } = spec;
  const [chosen, setChosen] = useState(Number.NaN);
  const ahead = store.state.scene?.[field] === chosen && !caughtUp(store.state, field); // of the Frame
  const [value, text] = ahead ? [chosen, typed(chosen)] : [spec.value, spec.shown || typed(spec.value)];
  /** @param {number} number */
  const position = (number) => (scale === "log" ? Math.log10(Math.max(number, low)) : number);

  /** @param {number} number */
  function choose(number) {
    setChosen(number);
    store.change({ ...spec.also, [field]: number }, { live: true });
  }

  /** @param {number} at */
  function moved(at) {
    if (spec.zero && at <= position(low)) return choose(0);
    choose(scale === "whole" ? at : Number((scale === "log" ? 10 ** at : at).toPrecision(3)));
  }

  /** @param {string} typing */
  function entered(typing) {
    if (Number.isFinite(parsed(typing))) choose(parsed(typing));
    else if (spec.infinity && INFINITY.test(typing)) store.change({ ...spec.also, ...spec.infinity });
    else store.dispatch("tell", { notice: `${label} must be a number, such as 2500 or 0.5.` });
  }

  const track = { min: position(low), max: position(high), step: scale === "whole" ? 1 : "any" };
  const names = { name: spec.name || field, "aria-label": label, "aria-valuetext": text };
  const [curved, gamma] = [spec.traces.length > 0, value > 0 ? value : spec.value];
  return h(
    "div",
    { class: curved ? "slider curved" : "slider", "data-lights": spec.bump ? "reach" : null },
    h("span", { class: "name" }, prose(label)),
    h(RangeInput, { store, value: position(value), moved, ...track, ...names }),
    curved && h(ErrorCurve, { store, spec }),
    h(NumberBox, { name: label, text, entered }),
    h("span", { class: "hint" }, prose(spec.hint)),
    spec.bump > 0 && [bump(gamma, spec.bump), sigma(store, gamma, choose)],
  );
}
