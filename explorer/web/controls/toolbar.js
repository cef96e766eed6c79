// The tools, with Undo, Redo, Clear and the zoom.

import { lookOf, swatch } from "../board/legend.js";
import { askUntilDone } from "../connection/frames.js";
import { messageOf } from "../dom/text.js";
import { download } from "../dom/transfer.js";
import { button, div, h, useState } from "../dom/view.js";
import { zoomBy } from "../input/zoom.js";
import { controls } from "./controls.js";
import { isRare, withRarity } from "./folds.js";
import { activeTool, choose } from "./toolbox.js";

/** @type {(store: Store, tool: Tool) => View} */
function toolButton(store, tool) {
  const { name, label, hint, mark } = tool;
  const active = tool === activeTool(store.state);
  const rare = !active && isRare(store.state, name);
  const props = { key: name, "data-tool": name, title: hint, "aria-pressed": active, "data-rare": rare };
  return button(props, () => choose(store, tool), mark && swatch(lookOf(mark)), h("span", {}, label));
}

/**
 * It saves the results of the Scene at which it was pressed, once they are all there.
 * @param {Pick<Board, "store" | "host">} board
 */
function DownloadButton({ store, host }) {
  const [waiting, setWaiting] = useState(false);
  async function save() {
    const { scene, limits } = store.state;
    if (!scene) return;
    setWaiting(true);
    try {
      const { csv, name } = await askUntilDone(host, { ask: "download", scene, limits });
      download(new Blob([csv], { type: "text/csv" }), name);
    } catch (error) {
      store.dispatch("tell", { notice: messageOf(error) });
    }
    setWaiting(false);
  }
  const label = waiting ? "Waiting for the results…" : "Download results";
  return button({ title: "Every number behind this picture, as CSV", disabled: waiting }, save, label);
}

/** @param {Board} board */
export function toolbar({ store, host }) {
  const { state } = store;
  const { tools, actions, clear, example, fit } = state.frame;
  if (state.figure && !tools.length && !actions.length && !clear) return null;
  /** @type {(label: string, patch: Patch | null, title: string, rare?: boolean) => View} */
  const applying = (label, patch, title, rare) =>
    patch && button({ title, "data-rare": rare }, () => store.change(patch), label);
  /** @type {(name: string, sign: string, steps: number) => View} */
  const zoomer = (name, sign, steps) => button({ "aria-label": name, title: name }, () => zoomBy(store, steps), sign);
  const toolButtons = tools.filter((tool) => !tool.hidden).map((tool) => toolButton(store, tool));
  const redo = { title: "Redo (Ctrl+Shift+Z)", disabled: !state.future.length, "data-rare": !state.future.length };
  const history = [
    button({ title: "Undo (Ctrl+Z)", disabled: !state.past.length }, () => store.dispatch("undo"), "Undo"),
    button(redo, () => store.dispatch("redo"), "Redo"),
    applying("Clear", clear, "Remove every point", isRare(state, "clear")),
    applying("Example", example, "Show this view's own example"),
    state.frame.download && h(DownloadButton, { store, host }),
  ];
  const fitter = applying("Fit", fit, "Fit the picture to the points");
  const zoom = [zoomer("Zoom out", "−", 1), zoomer("Zoom in", "+", -1), fitter];
  return [
    h("div", { class: "options", role: "group", "aria-label": "Tools" }, toolButtons),
    controls(store, withRarity(state, actions), "actions"),
    div("group history", history),
    fit && h("div", { class: "group zoom", "data-rare": !state.scene?.zoom }, zoom), // The wheel zooms too.
  ];
}
