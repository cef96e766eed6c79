// Sends the kernel a picture of the board whenever it rests, for the saved notebook.

import { html, set } from "../../dom/dom.js";
import { rasterised, slide } from "../../export/slide.js";
import { busy } from "../../state/reducer.js";

const REST = 200; // milliseconds
const SCALE = 1; // 1280×720
// The picture is the cell's next output. Jupyter shows it only while no board with a Frame stands above it.
const OUTPUT = ".jp-OutputArea-child";
const HIDING = `${OUTPUT}:has([data-rbf-live]) + ${OUTPUT} { display: none; }`;
const STUCK = "The page was reloaded, so the saved picture no longer follows this board. Show the widget again.";

/**
 * @param {Board} board
 * @param {WidgetModel} model
 * @param {AbortSignal} signal
 */
export function keepStill({ root, store, picture }, model, signal) {
  const { host } = /** @type {ShadowRoot} */ (root.getRootNode());
  const hidden = host.matches(".jp-OutputArea-output > * > *"); // and not within another widget
  if (hidden) host.before(html("style", {}, HIDING));
  /** @type {{link: string | null, image?: Element | null} | null} */
  let first = null; // the first Frame's link, and the picture that was in the notebook by then
  let timer = 0;

  /**
   * Jupyter updates only the outputs of cells that this page has run.
   * @param {Frame} frame
   */
  const isStuck = ({ link }) => first?.image?.isConnected && link !== first.link;

  async function send() {
    const [{ state }, of] = [store, model.get("_document")];
    if (signal.aborted || busy(state) || state.gesture || !state.frame.panels.length) return;
    if (isStuck(state.frame)) return store.dispatch("tell", { notice: state.notice || STUCK });
    const chart = await picture.chart.image(SCALE).catch(() => null); // Out of sight, a chart is not drawn.
    const canvas = await rasterised(slide(state, [], chart), SCALE);
    const png = await canvas.convertToBlob();
    model.send({ still: state.frame.title, of, hidden }, undefined, [await png.arrayBuffer()]);
  }

  store.watch((now, before) => {
    if (now.frame === before.frame && now.gesture === before.gesture) return;
    const output = hidden ? host.closest(OUTPUT)?.nextElementSibling : null;
    first ??= { link: now.frame.link, image: output?.querySelector("img") };
    set(host, { "data-rbf-live": true });
    clearTimeout(timer);
    timer = setTimeout(send, REST);
  });
}
