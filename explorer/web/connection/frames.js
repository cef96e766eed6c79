// Asks the host for what the state lacks. One request is in flight, and drafts made meanwhile are skipped.

import { asFigure, asStep } from "../lessons/guide.js";
import { fileFor, savedAnswer } from "../lessons/progress.js";
import { adoptProgress } from "../state/migration.js";
import { needsFrame } from "../state/reducer.js";
import { completed } from "../state/saved.js";

const POLL_INTERVAL = 150; // milliseconds, while a worker is computing

export const pause = () => new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL));

/**
 * Ask until the answer is whole. Throws the host's refusal.
 * @template {Message} M
 * @param {Host} host
 * @param {M} message
 * @returns {Promise<Exclude<AnswerTo<M>, Unfinished>>}
 */
export async function askUntilDone(host, message) {
  for (;;) {
    /** @type {Reply} */
    const reply = await host.ask(message);
    if ("error" in reply) throw new Error(reply.error);
    const result = "frame" in reply ? reply.frame : reply;
    if (!("pending" in result && result.pending)) return /** @type {Exclude<AnswerTo<M>, Unfinished>} */ (reply);
    await pause();
  }
}

/** @param {LessonPage} lesson */
function taskOf({ place, carried, own: fromFile }) {
  const query = place + carried;
  return { query, file: (fromFile && fileFor(query)) || null };
}

/**
 * @param {Store} store
 * @param {Host} host
 */
export function requestFrames(store, host) {
  let inFlight = false;
  let timer = 0;

  /**
   * @template {Message} M
   * @param {M} message
   */
  async function exchange(message) {
    clearTimeout(timer);
    inFlight = true;
    const reply = await host.ask(message);
    inFlight = false;
    return reply;
  }

  /** @param {LinkMessage | LessonMessage} wanted */
  async function open(wanted) {
    const reply = await exchange(wanted.ask === "lesson" ? { ...wanted, file: fileFor(wanted.query) } : wanted);
    if (store.state.wanted !== wanted) next();
    else if ("error" in reply) store.dispatch("tell", { notice: reply.error });
    else if ("lesson" in reply) {
      adoptProgress(reply.lesson);
      store.dispatch("open", { ...reply, saved: "step" in reply.lesson ? savedAnswer(reply.lesson.digest) : null });
    } else {
      const scene = completed(host.settings, reply.scene, wanted.query ?? "");
      store.dispatch("open", scene ? { scene } : reply);
    }
  }

  /**
   * @param {State} state
   * @param {Scene} scene
   */
  async function pick({ key, picks }, scene) {
    store.dispatch("picked", { key, scene, ...(await exchange({ ask: "pick", scene, pick: picks[0] })) });
  }

  /**
   * @param {State} state
   * @param {Scene} scene
   */
  async function draw({ key, epoch, gesture, lesson, figure, typeset, limits }, scene) {
    const draft = Boolean(gesture);
    const task = lesson?.step?.task ? taskOf(lesson) : null;
    const reply = await exchange({ scene, draft, limits, ...(!draft && { have: Object.keys(typeset), task }) });
    const request = { scene, epoch, draft };
    if ("error" in reply) return store.dispatch("refused", { ...reply, key, request });
    if (reply.frame.pending) timer = setTimeout(next, POLL_INTERVAL, true);
    const { frame } = reply;
    const shown = lesson?.step ? asStep(frame, lesson.step) : figure ? asFigure(frame, figure, host.settings) : frame;
    store.dispatch("drawn", { ...reply, key, request, frame: shown });
  }

  function next(again = false) {
    const { state } = store;
    if (inFlight) return;
    if (state.wanted) open(state.wanted);
    else if (!state.scene || (state.gesture && state.offline)) return;
    else if (state.picks.length && !state.gesture) pick(state, state.scene);
    else if (needsFrame(state) || again) draw(state, state.scene);
  }

  // The first to listen, so that the host works on the next Frame while this one is drawn.
  store.watch((_, __, { type }) => next(type === "end" && store.state.frame.pending));
}
