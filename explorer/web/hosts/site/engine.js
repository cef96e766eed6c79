// The board's messages, answered by Python. One that has died is started again by the visitor's next move.

import { sendingChanges } from "../../connection/unchanged.js";
import { readReply } from "../../connection/wire.js";
import { messageOf } from "../../dom/text.js";
import { makeJobs } from "./jobs.js";
import { startPython } from "./python.js";

const LULL = 500; // milliseconds without a message

/**
 * @param {EngineConfig} config
 * @param {(state: EngineState) => void} report
 */
export function startEngine(config, report) {
  let python = startPython(config, report);
  let jobs = makeJobs(python, config);
  let timer = 0;
  let foreseesJobs = false;

  // Not by the next message, since the board sends some by itself, and the failure would never be seen.
  function revive() {
    if (python.alive()) return;
    jobs.stop();
    python = startPython(config, report);
    jobs = makeJobs(python, config);
  }
  for (const type of ["pointerdown", "keydown", "popstate"]) addEventListener(type, revive, true);

  /** A second Python takes seconds of the processor to start, so unless a job needs it, it waits for a lull. */
  function prepareInLull() {
    clearTimeout(timer);
    timer = setTimeout(() => foreseesJobs && python.alive() && jobs.prepare(), LULL);
  }

  /**
   * @template {Message} M
   * @param {M} message
   * @returns {Promise<Reply<M>>}
   */
  async function ask(message) {
    clearTimeout(timer);
    try {
      const answer = await python.call("answer", JSON.stringify(message));
      prepareInLull();
      const { reply } = readReply(typeof answer === "string" ? answer : answer.buffer);
      if ("frame" in reply ? reply.frame.pending : "pending" in reply && reply.pending) jobs.run();
      return /** @type {Reply<M>} */ (reply);
    } catch (error) {
      return { error: `This could not be computed. ${messageOf(error)}` };
    }
  }

  /**
   * A ready answer has taken the screen. If it took slow work, so will the first edit.
   * @param {{slow: boolean}} opening
   */
  function showing({ slow }) {
    foreseesJobs = slow;
    // Neither changes an answer, so a failure can wait to be told until a message meets it.
    Promise.all([python.call("cancel_jobs"), slow && python.call("recall_results")]).then(prepareInLull, () => {});
  }

  return { ask: sendingChanges(ask), showing };
}
