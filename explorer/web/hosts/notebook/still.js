// Sends the kernel a picture of the board whenever it rests, for the saved notebook.

import { html, set } from "../../dom/dom.js";
import { rasterised, slide } from "../../export/slide.js";
import { busy } from "../../state/reducer.js";

const REST = 300; // milliseconds
const SCALE = 1; // 1280×720
// The picture is the cell's next output. Jupyter shows it only while no board with a Frame stands above it.
const OUTPUT = ".jp-OutputArea-child";
const HIDING = `${OUTPUT}:has([data-rbf-live]) + ${OUTPUT} { display: none; }`;

export function keepStill({ root, store, picture }, model, signal) {
  const { host } = root.getRootNode();
  const hidden = host.matches(".jp-OutputArea-output > * > *"); // and not within another widget
  if (hidden) host.before(html("style", {}, HIDING));
  let timer = 0;

  async function send() {
    const [{ state }, of] = [store, model.get("_document")];
    if (signal.aborted || busy(state) || state.gesture || !state.frame.panels.length) return;
    const chart = await picture.chart.image(SCALE).catch(() => null); // Out of sight, a chart is not drawn.
    const canvas = await rasterised(slide(state, [], chart), SCALE);
    const png = await new Promise((resolve) => canvas.toBlob(resolve));
    model.send({ still: state.frame.title, of, hidden }, undefined, [await png.arrayBuffer()]);
  }

  store.watch((now, before) => {
    if (now.frame === before.frame && now.gesture === before.gesture) return;
    set(host, { "data-rbf-live": true });
    clearTimeout(timer);
    timer = setTimeout(send, REST);
  });
}
