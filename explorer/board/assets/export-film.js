// Every step of the timeline as a picture, for the server to join into a GIF.

import { rasterised, slide } from "./export-slide.js";
import { decode } from "./wire.js";

const SCALE = 0.75; // 960×540
const MAX_CHARACTERS = 20e6; // of all the pictures together, well within one message to the page
const ASK_AGAIN = 200; // milliseconds, while a worker is computing

/** At most `most` of `count` steps: the first ones, where most happens, then evenly to the last. */
export function chosenSteps(count, most) {
  if (count <= most) return Array.from({ length: count }, (_, n) => n);
  const early = Math.floor(most / 2);
  const stride = (count - 1 - early) / (most - 1 - early);
  return Array.from({ length: most }, (_, n) => (n < early ? n : early + Math.round((n - early) * stride)));
}

/** PNGs in base64. It has a connection of its own, so the board stays in the user's hands meanwhile. */
export async function film(scene, { count, field }, most, report) {
  const socket = new WebSocket(new URL("../live", import.meta.url).href.replace(/^http/, "ws"));
  socket.binaryType = "arraybuffer";
  const lost = new Promise((_, reject) => {
    socket.onclose = () => reject(new Error("An animation needs the live connection to the server."));
  });
  const next = (event) => Promise.race([lost, new Promise((resolve) => (socket[event] = resolve))]);

  async function frameOf(step) {
    socket.send(JSON.stringify({ id: step, scene: { ...scene, [field]: step }, draft: true }));
    const { data } = await next("onmessage");
    if (typeof data === "string") throw new Error(JSON.parse(data).error);
    const { frame } = decode(data);
    if (!frame.pending) return frame;
    await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN));
    return frameOf(step);
  }

  let pictures = [];
  try {
    await next("onopen");
    const steps = chosenSteps(count, most);
    for (const step of steps) {
      report(`Drawing ${pictures.length + 1} of ${steps.length}…`);
      const canvas = await rasterised(slide(await frameOf(step), scene), SCALE);
      pictures.push(canvas.toDataURL().split(",")[1]);
    }
  } finally {
    socket.onclose = null;
    socket.close();
  }
  while (pictures.reduce((sum, picture) => sum + picture.length, 0) > MAX_CHARACTERS) {
    pictures = chosenSteps(pictures.length, pictures.length - 1).map((n) => pictures[n]);
  }
  return pictures;
}
