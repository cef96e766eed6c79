// The tools, with Undo, Redo, Clear and the zoom.

import { lookOf, swatch } from "../board/legend.js";
import { askUntilDone } from "../connection/frames.js";
import { button, div, html, keyed, set } from "../dom/dom.js";
import { messageOf } from "../dom/text.js";
import { download } from "../dom/transfer.js";
import { theme } from "../drawing/theme.js";
import { zoomBy } from "../input/zoom.js";
import { controlsIn } from "./controls.js";
import { isRare, withRarity } from "./folds.js";
import { activeTool, choose } from "./toolbox.js";

/**
 * @param {Store} store
 * @param {Tool} tool
 */
function toolButton(store, tool) {
  const picture = tool.mark ? [swatch(lookOf(tool.mark))] : [];
  const element = button(
    { "data-tool": tool.name },
    () => choose(store, tool),
    ...picture,
    html("span", {}, tool.label),
  );
  return {
    element,
    /** @param {Tool} next */
    update(next) {
      tool = next;
      const active = tool === activeTool(store.state);
      set(element, { title: tool.hint, "aria-pressed": String(active) });
      set(element, { "data-rare": !active && isRare(store.state, tool.name) });
    },
  };
}

/**
 * It saves the results of the Scene at which it was pressed, once they are all there.
 * @param {Board} board
 */
function downloadButton({ store, host }) {
  const label = "Download results";
  const element = button({ title: "Every number behind this picture, as CSV" }, save, label);
  async function save() {
    const { scene, limits } = store.state;
    if (!scene) return;
    Object.assign(element, { disabled: true, textContent: "Waiting for the results…" });
    try {
      const { csv, name } = await askUntilDone(host, { ask: "download", scene, limits });
      download(new Blob([csv], { type: "text/csv" }), name);
    } catch (error) {
      store.dispatch("tell", { notice: messageOf(error) });
    }
    Object.assign(element, { disabled: false, textContent: label });
  }
  return element;
}

/** @param {Board} board */
export function makeToolbar(board) {
  const { store } = board;
  const tools = html("div", { class: "options", role: "group", "aria-label": "Tools" });
  const showTools = keyed(
    tools,
    (tool) => `${tool.name} ${tool.label} ${theme.name}`,
    (/** @type {Tool} */ tool) => toolButton(store, tool),
  );
  const back = button({ title: "Undo (Ctrl+Z)" }, () => store.dispatch("undo"), "Undo");
  const forward = button({ title: "Redo (Ctrl+Shift+Z)" }, () => store.dispatch("redo"), "Redo");
  /** @param {"clear" | "example" | "fit"} name */
  const apply = (name) => () => store.change(store.state.frame[name] ?? {});
  const clear = button({ title: "Remove every point" }, apply("clear"), "Clear");
  const example = button({ title: "Show this view's own example" }, apply("example"), "Example");
  const results = downloadButton(board);
  const history = div("group history", back, forward, clear, example, results);
  const actions = div("actions");
  const showActions = controlsIn(actions, store);
  /** @type {(name: string, sign: string, steps: number) => Element} */
  const zoomer = (name, sign, steps) => button({ "aria-label": name, title: name }, () => zoomBy(store, steps), sign);
  const fit = button({ title: "Fit the picture to the points" }, apply("fit"), "Fit");
  const zoom = div("group zoom", zoomer("Zoom out", "−", 1), zoomer("Zoom in", "+", -1), fit);
  const element = div("toolbar", tools, actions, history, zoom);
  return {
    element,
    /** @param {Frame} frame */
    update(frame) {
      set(element, {
        hidden: Boolean(store.state.figure) && !frame.tools.length && !frame.actions.length && !frame.clear,
      });
      showTools(frame.tools.filter((tool) => !tool.hidden));
      showActions(withRarity(store.state, frame.actions));
      set(results, { hidden: !frame.download });
      set(back, { disabled: !store.state.past.length });
      set(forward, { disabled: !store.state.future.length, "data-rare": !store.state.future.length });
      set(clear, { hidden: !frame.clear, "data-rare": isRare(store.state, "clear") });
      set(example, { hidden: !frame.example });
      set(zoom, { hidden: !frame.fit, "data-rare": !store.state.scene?.zoom }); // The wheel zooms too.
    },
  };
}
