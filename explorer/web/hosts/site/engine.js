// The board's messages, answered by Python. One that has died is started again by the next message.

import { decode } from "../../connection/wire.js";
import { makeJobs } from "./jobs.js";
import { startPython } from "./python.js";

export function startEngine(config, report) {
  let python = null;
  let jobs = null;

  function start() {
    jobs?.stop();
    python = startPython(config, report);
    jobs = makeJobs(python, config);
  }

  async function ask(message) {
    if (!python.alive()) start();
    try {
      const answer = await python.call("answer", JSON.stringify(message));
      const { id: _, ...reply } = typeof answer === "string" ? JSON.parse(answer) : decode(answer.buffer);
      if ((reply.frame ?? reply).pending) jobs.run();
      return reply;
    } catch (error) {
      return { error: `This could not be computed. ${error.message}` };
    }
  }

  /** A ready answer has taken the screen. If it took slow work, so will the first edit. */
  function showing({ slow }) {
    const calls = slow ? ["cancel_jobs", "recall_results"] : ["cancel_jobs"];
    // Neither changes an answer, so a failure can wait to be told until a message meets it.
    Promise.all(calls.map((name) => python.call(name))).then(
      () => slow && jobs.prepare(),
      () => {},
    );
  }

  start();
  return { ask, showing };
}
