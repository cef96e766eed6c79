// One Python in a Web Worker, as the page sees it.

/**
 * @param {EngineConfig} config
 * @param {(state: EngineState) => void} report
 */
export function startPython({ worker: source, file, ...config }, report) {
  // In a sandboxed frame, Chromium starts no module worker from a blob. From data:, WebKit's can import nothing.
  const address =
    self.origin === "null"
      ? `data:text/javascript,${encodeURIComponent(source)}`
      : URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(address, { type: "module" });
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
    fail(event.message || "This host or browser does not allow its worker.");
  };
  worker.onmessage = async ({ data, ports }) => {
    if (failure) return;
    if (data.file) ports[0].postMessage(await file(data.file).catch((error) => error.message));
    else if (data.fatal) fail(data.fatal);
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
