// The choice of points and of layers, for a host that has no sidebar to draw them in.

import { notesIn } from "../board/readouts.js";
import { closest, div, html, set } from "../dom/dom.js";
import { controlsIn } from "./controls.js";
import { makePickers } from "./pickers.js";
import { thumbnails } from "./thumbnails.js";

/** @param {Board} board */
export function makeDataMenu({ store, root }) {
  const [data, notes, layers] = ["controls", "notes", "controls"].map((name) => div(name));
  const sets = thumbnails(store);
  const sheet = div("sheet", sets.element, makePickers(store), data, notes, layers);
  const element = html("details", { class: "data-menu" }, html("summary", {}, "Data"), sheet);
  const [showData, showNotes, showLayers] = [controlsIn(data, store), notesIn(notes), controlsIn(layers, store)];
  const close = () => set(element, { open: false });

  // A press that puts it away must not place a point as well.
  /** @param {Event} event */
  function closeOnPress(event) {
    if (!element.open || event.composedPath().includes(element)) return;
    close();
    if (closest(event.target, "[data-panel]")) event.stopPropagation();
  }
  root.addEventListener("pointerdown", closeOnPress, true);
  element.addEventListener("keydown", ({ key }) => key === "Escape" && close());

  /** @param {Frame} frame */
  function update({ data = [], layers = [] }) {
    set(element, { hidden: !data.length && !layers.length });
    const pictured = data.filter((each) => each.kind === "choice").find((each) => each.thumbnails.length);
    set(sets.element, { hidden: !pictured });
    if (pictured) sets.update(pictured);
    showData(data.filter((each) => each.kind !== "note").filter((each) => each !== pictured && each.kind !== "picker"));
    showNotes(data.filter((each) => each.kind === "note"));
    showLayers(layers);
  }
  return { element, update };
}
