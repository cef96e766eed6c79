// A legend's entry, a table's row, a symbol or a slider lights up its own layers while it is pointed at.
// It names them in `data-lights`. A layer with no opacity shows only then.

import { closest, set } from "../dom/dom.js";

/** @param {Frame} frame */
export const layersOf = (frame) => frame.panels.flatMap((panel) => panel.layers);

/** @param {Layer | LegendEntry} layer */
export const colorsOf = (layer) => ("color" in layer ? [layer.color] : layer.colors);

/**
 * The value of `data-lights` for the layers that pass a test.
 * @param {Frame} frame
 * @param {(layer: Layer) => boolean} test
 */
export function lights(frame, test) {
  const layers = layersOf(frame).filter(test);
  return [...new Set(layers.map(({ name }) => name))].join(" ") || null;
}

/**
 * Returns the function that lights them again after a redraw.
 * @param {HTMLElement} element
 * @param {Board} board
 */
export function followLights(element, { host }) {
  /** @type {HTMLElement | null} */
  let source = null;

  function show() {
    const names = source?.isConnected
      ? (source.dataset.lights ?? host.settings.lights[source.dataset.meaning ?? ""])
      : "";
    if (!names && !element.hasAttribute("data-lighting")) return;
    const wanted = names?.split(" ") ?? [];
    const layers = [...element.querySelectorAll("[data-panel] [data-layer]")];
    for (const layer of layers) set(layer, { "data-lit": wanted.includes(layer.getAttribute("data-layer") ?? "") });
    const lit = layers.filter((layer) => layer.hasAttribute("data-lit"));
    const alone = source?.matches("td") || lit.some((layer) => layer.getAttribute("opacity") !== "0");
    set(element, { "data-lighting": lit.length > 0 && (alone ? "alone" : "added") });
  }

  /** @param {EventTarget | null} target */
  function point(target) {
    source = closest(target, "[data-lights]") ?? closest(target, "[data-meaning]");
    show();
  }

  element.addEventListener("pointerover", ({ target }) => point(target));
  element.addEventListener("keyup", ({ target }) => point(target));
  element.addEventListener("focusout", () => source?.matches(":hover") || point(null));
  element.addEventListener("pointerleave", ({ pointerType }) => pointerType === "touch" || point(null));
  element.addEventListener("pointercancel", () => point(null)); // The finger has gone on to scroll.
  return show;
}
