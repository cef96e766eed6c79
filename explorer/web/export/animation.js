// Every step of the timeline as a slide, joined into an animated GIF.

import { askUntilDone } from "../connection/frames.js";
import { context2d, set } from "../dom/dom.js";
import { applyPalette, GIFEncoder, quantize } from "../vendor/gifenc.js";
import { rasterised, slide } from "./slide.js";

export const MAX_STEPS = 60;
const SCALE = 0.75; // 960×540, and taller if a slide's words need the room
const [STEP_TIME, END_TIME] = [700, 2500]; // milliseconds; the pause tells the end from the start

/**
 * At most `MAX_STEPS` of `count` steps: the first ones, where most happens, then evenly to the last.
 * @param {number} count
 */
function chosenSteps(count) {
  if (count <= MAX_STEPS) return Array.from({ length: count }, (_, n) => n);
  const early = MAX_STEPS / 2;
  const stride = (count - 1 - early) / (MAX_STEPS - 1 - early);
  return Array.from({ length: MAX_STEPS }, (_, n) => (n < early ? n : early + Math.round((n - early) * stride)));
}

/**
 * The GIF of the Scene that is on show now. The board stays in use meanwhile.
 * @param {Board} board
 * @param {Timeline} timeline
 * @param {(progress: string) => void} report
 */
export async function animation({ host, store: { state } }, { count, field }, report) {
  const steps = chosenSteps(count);
  const slides = [];
  for (const step of steps) {
    report(`Drawing ${slides.length + 1} of ${steps.length}…`);
    const { frame } = await askUntilDone(host, { scene: { ...state.drawn, [field]: step }, draft: true });
    slides.push(slide({ ...state, frame }));
  }
  report("Joining the pictures…");
  const tallest = Math.max(...slides.map((each) => each.height.baseVal.value));
  const gif = GIFEncoder();
  for (const each of slides) {
    const picture = await rasterised(set(each, { height: tallest, viewBox: null }), SCALE);
    const { data, width, height } = context2d(picture).getImageData(0, 0, picture.width, picture.height);
    const palette = quantize(data, 256);
    const delay = each === slides.at(-1) ? END_TIME : STEP_TIME;
    gif.writeFrame(applyPalette(data, palette), width, height, { palette, delay });
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
