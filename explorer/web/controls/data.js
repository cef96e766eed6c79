// The choice of points: in the app's sidebar, or in a menu of the board's own where the host has none.

import { notes } from "../board/readouts.js";
import { closest } from "../dom/dom.js";
import { button, div, h, render, select, useLayoutEffect, useState } from "../dom/view.js";
import { frameIsCurrent } from "../state/reducer.js";
import { controls } from "./controls.js";
import { Thumbnails } from "./thumbnails.js";

/**
 * Of a table's columns, classes or held-out rows. Its words are the user's, and stay plain text.
 * @type {(store: Store, spec: Picker) => View}
 */
function picker(store, { name, label, look, options, chosen, disabled }) {
  const texts = options.map(([text]) => text);
  /** @param {number} n */
  const pick = (n) => store.change({ pick: options[n][1] });
  if (look === "menu") {
    const shown = frameIsCurrent(store.state) && !store.state.picks.length ? chosen[0] : null;
    const list = select({ name, "aria-label": label, title: texts[chosen[0]] }, texts, shown, pick);
    return h("label", { key: name }, h("span", {}, label), list);
  }
  const toggles = texts.map((text, n) => {
    const props = { key: text, title: text, "aria-pressed": chosen.includes(n), disabled: disabled.includes(n) };
    return button(props, () => pick(n), text);
  });
  return h("div", { key: name, role: "group", "aria-label": label }, toggles);
}

/**
 * @param {Frame["data"][number]} spec
 * @returns {spec is Choice}
 */
const isPictured = (spec) => spec.kind === "choice" && spec.thumbnails.length > 0;

/** @type {(store: Store, folds: boolean) => View} */
function setsAndPickers(store, folds) {
  const { data } = store.state.frame;
  const spec = data.find(isPictured);
  const pickers = data.filter((each) => each.kind === "picker").map((each) => picker(store, each));
  return [spec && h(Thumbnails, { store, spec, folds }), pickers.length > 0 && div("pickers", pickers)];
}

/**
 * For a sidebar, which has the other choices itself.
 * @type {(parent: Element, store: Store) => void}
 */
export function followData(parent, store) {
  const draw = () => render(setsAndPickers(store, true), parent);
  store.watch(({ gesture, pointed }) => gesture || pointed || draw());
  draw();
}

/** @param {Store} store */
function sheet(store) {
  const { data, layers } = store.state.frame;
  const others = data.filter((each) => each.kind !== "note").filter((each) => !isPictured(each));
  const remarks = notes(data.filter((each) => each.kind === "note"));
  return div("sheet", setsAndPickers(store, false), controls(store, others), remarks, controls(store, layers));
}

/** @param {Pick<Board, "store" | "root">} board */
export function DataMenu({ store, root }) {
  const [open, setOpen] = useState(false);
  useLayoutEffect(() => {
    // A press that puts it away must not place a point as well.
    /** @param {Event} event */
    function closeOnPress(event) {
      if (closest(event.target, ".data-menu")) return;
      setOpen(false);
      if (closest(event.target, "[data-panel]")) event.stopPropagation();
    }
    if (open) root.addEventListener("pointerdown", closeOnPress, true);
    return () => root.removeEventListener("pointerdown", closeOnPress, true);
  }, [open]);
  const opener = button({ "aria-expanded": open }, () => setOpen(!open), "Data");
  /** @param {KeyboardEvent} event */
  const onKeyDown = ({ key }) => key === "Escape" && setOpen(false);
  return h("div", { class: "data-menu", onKeyDown }, opener, open && sheet(store));
}
