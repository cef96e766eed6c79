// One Python in a Web Worker, as the page sees it.

/**
 * @param {EngineConfig} config
 * @param {(state: EngineState) => void} report
 */
export function startPython(config, report) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {{resolve(result: unknown): void, reject(error: Error): void}[]} */
  const waiting = []; // The worker answers in order.
  /** @type {Error | null} */
  let failure = null;

  /** @param {Error} error */
  function stop(error) {
    failure = error;
    worker.terminate();
    for (const { reject } of waiting.splice(0)) reject(error);
  }

  /** @param {string} reason */
  function fail(reason) {
    stop(new Error(reason));
    report({ stage: "failed", error: reason });
  }

  worker.onerror = (event) => {
    event.preventDefault();
    fail(event.message || "Its script could not be loaded.");
  };
  worker.onmessage = ({ data }) => {
    if (failure) return;
    if (data.fatal) fail(data.fatal);
    else if (data.stage) report(data);
    else if (data.error) waiting.shift()?.reject(new Error(data.error));
    else waiting.shift()?.resolve(data.result);
  };
  worker.postMessage(config);

  /**
   * @template {keyof EngineCalls} Name
   * @param {Name} name
   * @param {Parameters<EngineCalls[Name]>} args
   * @returns {Promise<ReturnType<EngineCalls[Name]>>}
   */
  function call(name, ...args) {
    if (failure) return Promise.reject(failure);
    worker.postMessage([name, ...args]);
    return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
  }
  return { call, stop: () => stop(new Error("It was stopped.")), alive: () => !failure };
}
