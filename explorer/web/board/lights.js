// A legend's entry, a table's row, a symbol or a slider lights up its own layers while it is pointed at.
// It names them in `data-lights`. A layer with no opacity shows only then.

import { set } from "../dom/dom.js";

export const layersOf = (frame) => frame.panels.flatMap((panel) => panel.layers);

/** The value of `data-lights` for the layers that pass a test. */
export const lights = (frame, test) =>
  [
    ...new Set(
      layersOf(frame)
        .filter(test)
        .map(({ name }) => name),
    ),
  ].join(" ") || null;

/** Returns the function that lights them again after a redraw. */
export function followLights(element, { host }) {
  let source = null;

  function show() {
    const names = source?.isConnected ? (source.dataset.lights ?? host.settings.lights[source.dataset.meaning]) : "";
    if (!names && !element.hasAttribute("data-lighting")) return;
    const wanted = names?.split(" ") ?? [];
    const layers = [...element.querySelectorAll("[data-panel] [data-layer]")];
    for (const layer of layers) set(layer, { "data-lit": wanted.includes(layer.dataset.layer) });
    const lit = layers.filter((layer) => layer.hasAttribute("data-lit"));
    const alone = source?.matches("td") || lit.some((layer) => layer.getAttribute("opacity") !== "0");
    set(element, { "data-lighting": lit.length > 0 && (alone ? "alone" : "added") });
  }

  function point(target) {
    source = target?.closest?.("[data-lights]") ?? target?.closest?.("[data-meaning]");
    show();
  }

  element.addEventListener("pointerover", ({ target }) => point(target));
  element.addEventListener("keyup", ({ target }) => point(target));
  element.addEventListener("focusout", () => source?.matches(":hover") || point(null));
  element.addEventListener("pointerleave", ({ pointerType }) => pointerType === "touch" || point(null));
  return show;
}
