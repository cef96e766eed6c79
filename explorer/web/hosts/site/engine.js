// The board's messages, answered by Python. One that has died is started again by the next message.

import { sendingChanges } from "../../connection/unchanged.js";
import { readReply } from "../../connection/wire.js";
import { messageOf } from "../../dom/text.js";
import { makeJobs } from "./jobs.js";
import { startPython } from "./python.js";

/**
 * @param {EngineConfig} config
 * @param {(state: EngineState) => void} report
 */
export function startEngine(config, report) {
  let python = startPython(config, report);
  let jobs = makeJobs(python, config);

  function restart() {
    jobs.stop();
    python = startPython(config, report);
    jobs = makeJobs(python, config);
  }

  /**
   * @template {Message} M
   * @param {M} message
   * @returns {Promise<Reply<M>>}
   */
  async function ask(message) {
    if (!python.alive() && message.ask !== "errors") restart(); // The curves ask by themselves, not by a press.
    try {
      const answer = await python.call("answer", JSON.stringify(message));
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
    // Neither changes an answer, so a failure can wait to be told until a message meets it.
    Promise.all([python.call("cancel_jobs"), slow && python.call("recall_results")]).then(
      () => slow && jobs.prepare(),
      () => {},
    );
  }

  return { ask: sendingChanges(ask), showing };
}
