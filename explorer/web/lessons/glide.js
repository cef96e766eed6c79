// A reveal, or a build on the same picture, glides from the old settings to the new ones.
//
// Only the picture glides. The Scene is at its target from the start, so Undo, a link and a reload never see a value
// on the way. The target's Frame is held back while drafts of the values between are drawn.

import { same } from "../state/reducer.js";
import { asStep } from "./guide.js";

const GLIDE_TIME = 1800; // milliseconds
/** @type {Array<keyof Scene>} */
const PICTURE = ["view", "tab", "data", "seed", "points", "curve"]; // With another of these, it is another picture.

/** @param {Frame} frame */
const slidersOf = ({ controls, more, panels }) =>
  [...controls, ...more, ...panels.flatMap((panel) => panel.controls)].filter((control) => control.kind === "slider");

/**
 * On a log scale, 0 is at the slider's left end.
 * @param {Slider} slider
 */
const positionOf = ({ scale, value, low }) => (scale === "log" ? Math.log(value || low) : value);

/**
 * The patch that sets a slider a share of the way from one value to another.
 * @param {Slider} from
 * @param {Slider} to
 * @param {number} share
 */
function between(from, to, share) {
  const position = positionOf(from) + share * (positionOf(to) - positionOf(from));
  const value = to.scale === "log" ? Math.exp(position) : position;
  return { ...to.also, [to.field]: to.scale === "whole" ? Math.round(value) : Number(value.toPrecision(3)) };
}

/**
 * Whether a question has been answered or a build has turned, and the picture has stayed.
 * @param {State} before
 * @param {State} now
 */
function glides(before, { lesson, choice, scene }) {
  if (!lesson?.step || lesson.name !== before.lesson?.name || lesson.index !== before.lesson.index) return false;
  const pressed = lesson.at !== before.lesson.at || (before.choice === null && choice !== null);
  const stays = PICTURE.every((field) => same(before.scene?.[field], scene?.[field]));
  return pressed && stays && !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * The host, with the answer to a Frame's request put off until the picture has glided there.
 * @param {Pick<Board, "root" | "store" | "host">} board
 * @returns {Host}
 */
export function withGlides({ root, store, host }) {
  /** @type {{ state: State, sliders: Slider[] } | null} */
  let last = null; // what the last Frame answered
  let touched = false;
  for (const type of ["pointerdown", "keydown"]) {
    root.addEventListener(type, () => (touched = true), true);
  }

  /**
   * @param {State} state
   * @param {FrameAnswer} target
   * @param {Slider[][]} moves
   */
  async function glide({ key, scene, lesson }, { typeset }, moves) {
    const goesOn = () => !touched && store.state.scene === scene && !store.state.wanted;
    const start = performance.now();
    touched = false;
    for (let time = 0; time < 1 && goesOn() && lesson?.step; time = (performance.now() - start) / GLIDE_TIME) {
      const patches = moves.map(([from, to]) => between(from, to, (1 - Math.cos(Math.PI * time)) / 2));
      const asked = host.ask({ scene: Object.assign({}, scene, ...patches), draft: true });
      const [reply] = await Promise.all([asked, new Promise(requestAnimationFrame)]);
      if ("error" in reply || reply.frame.pending || !goesOn()) continue;
      // The sliders follow a Frame that has the Scene's values. No epoch is −1, so a hand waits for the target's handles.
      const request = { scene: { ...scene }, epoch: -1, draft: true };
      store.dispatch("drawn", { key, request, frame: asStep(reply.frame, lesson.step), typeset });
    }
  }

  /** @type {Host["ask"]} */
  async function ask(message) {
    const [before, { state }] = [last, store];
    const reply = await host.ask(message);
    if (!("frame" in reply)) return reply;
    const answer = /** @type {FrameAnswer} */ (reply);
    last = { state, sliders: slidersOf(answer.frame) };
    if (!before || !glides(before.state, state)) return reply;
    const moves = last.sliders.flatMap((to) => {
      const from = before.sliders.find(({ field }) => field === to.field);
      return from && positionOf(from) !== positionOf(to) ? [[from, to]] : [];
    });
    if (moves.length) await glide(state, answer, moves);
    return reply;
  }
  return { ...host, ask };
}
