// Carries slow work from the engine to a second Python and back. `explorer.site.relay` is the other side.

import { startPython } from "./python.js";

/** @typedef {ReturnType<typeof startPython>} Python */

const GRACE = 2000; // milliseconds that an unwanted job may run on: a new Python takes longer to start

/**
 * @param {Python} engine
 * @param {EngineConfig} config
 */
export function makeJobs(engine, config) {
  /** @type {Python | null} */
  let worker = null;
  let running = false;
  /** @type {unknown} */
  let failure = null;

  function prepare() {
    if (!worker?.alive()) worker = startPython(config, () => {});
    return worker;
  }

  /**
   * The call's outcome, or null if it was stopped because nobody waits for it any more.
   * @param {Uint8Array} call
   */
  async function outcomeOf(call) {
    const python = prepare();
    await python.call("cancel_jobs"); // until it has started
    let [over, cancelled] = [false, false];
    const watch = setInterval(async () => {
      const wanted = await engine.call("still_wanted").catch(() => false);
      if (wanted || over) return;
      cancelled = true;
      python.stop();
    }, GRACE);
    try {
      return await python.call("run", call);
    } catch (error) {
      if (cancelled) return null;
      throw error;
    } finally {
      over = true;
      clearInterval(watch);
    }
  }

  async function work() {
    for (let call = await engine.call("next_call"); call; call = await engine.call("next_call")) {
      const outcome = await outcomeOf(call);
      if (outcome) await engine.call("finish", outcome);
    }
  }

  /** Start on what the last answer waits for. Throws, once, if the work before it has failed. */
  function run() {
    const error = failure;
    failure = null;
    if (error) throw error;
    if (running) return;
    running = true;
    work()
      .catch((error) => {
        failure = error;
      })
      .finally(() => {
        running = false;
      });
  }
  return { prepare, run, stop: () => worker?.stop() };
}
