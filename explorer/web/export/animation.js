// Every step of the timeline as a picture, for the server to join into a GIF.

import { askUntilDone } from "../connection/frames.js";
import { rasterised, slide } from "./slide.js";

const SCALE = 0.75; // 960×540
const MAX_CHARACTERS = 20e6; // of all the pictures together, well within one message to the page

/** At most `most` of `count` steps: the first ones, where most happens, then evenly to the last. */
function chosenSteps(count, most) {
  if (count <= most) return Array.from({ length: count }, (_, n) => n);
  const early = Math.floor(most / 2);
  const stride = (count - 1 - early) / (most - 1 - early);
  return Array.from({ length: most }, (_, n) => (n < early ? n : early + Math.round((n - early) * stride)));
}

/** PNGs in base64, of the Scene that is on show now. The board stays in use meanwhile. */
export async function timelinePictures({ host, store }, most, report) {
  const { state } = store;
  const { count, field } = state.frame.timeline;
  const steps = chosenSteps(count, most);
  let pictures = [];
  for (const step of steps) {
    report(`Drawing ${pictures.length + 1} of ${steps.length}…`);
    const { frame } = await askUntilDone(host, { scene: { ...state.drawn, [field]: step }, draft: true });
    const canvas = await rasterised(slide({ ...state, frame }), SCALE);
    pictures.push(canvas.toDataURL().split(",")[1]);
  }
  while (pictures.reduce((sum, picture) => sum + picture.length, 0) > MAX_CHARACTERS) {
    pictures = chosenSteps(pictures.length, pictures.length - 1).map((n) => pictures[n]);
  }
  return pictures;
}
