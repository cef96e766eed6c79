// Asks the host for what the state lacks. One request is in flight, and drafts made meanwhile are skipped.

import { asFigure, asStep } from "../lessons/guide.js";
import { fileFor, savedAnswer } from "../lessons/progress.js";
import { adoptProgress } from "../state/migration.js";
import { needsFrame } from "../state/reducer.js";
import { completed } from "../state/saved.js";

const POLL_INTERVAL = 150; // milliseconds, while a worker is computing

export const pause = () => new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL));

/** Ask until the answer is whole. Throws the host's refusal. */
export async function askUntilDone(host, message) {
  for (;;) {
    const reply = await host.ask(message);
    if (reply.error) throw new Error(reply.error);
    if (!(reply.frame ?? reply).pending) return reply;
    await pause();
  }
}

export function requestFrames(store, host) {
  let inFlight = false;
  let timer = 0;

  async function exchange(message) {
    clearTimeout(timer);
    inFlight = true;
    const reply = await host.ask(message);
    inFlight = false;
    return reply;
  }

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

  async function pick({ key, scene, picks }) {
    store.dispatch("picked", { key, scene, ...(await exchange({ ask: "pick", scene, pick: picks[0] })) });
  }

  async function draw({ key, scene, epoch, gesture, lesson, figure, typeset, limits }) {
    const draft = Boolean(gesture);
    const query = lesson && lesson.place + lesson.carried;
    const task = lesson?.step?.task ? { query, file: lesson.own ? fileFor(query) : null } : null;
    const reply = await exchange({ scene, draft, limits, ...(!draft && { have: Object.keys(typeset), task }) });
    const answer = { ...reply, key, request: { scene, epoch, draft } };
    if (reply.error) return store.dispatch("refused", answer);
    if (reply.frame.pending) timer = setTimeout(next, POLL_INTERVAL, true);
    const { frame } = reply;
    const shown = lesson ? asStep(frame, lesson.step) : figure ? asFigure(frame, figure) : frame;
    store.dispatch("drawn", { ...answer, frame: shown });
  }

  function next(again = false) {
    const { state } = store;
    if (inFlight) return;
    if (state.wanted) open(state.wanted);
    else if (state.picks.length && !state.gesture) pick(state);
    else if (state.gesture && state.offline) return;
    else if (needsFrame(state) || (again && state.scene)) draw(state);
  }

  // The first to listen, so that the host works on the next Frame while this one is drawn.
  store.watch((_, __, { type }) => next(type === "end" && store.state.frame.pending));
}
