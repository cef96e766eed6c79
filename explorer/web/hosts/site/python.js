// One Python in a Web Worker, as the page sees it.

/**
 * `call(name, …)` promises the result of one of `explorer.site.engine.CALLS`. `report(state)` receives
 * { stage: "loading", share }, { stage: "ready", fetching } and { stage: "failed", error }.
 */
export function startPython(config, report) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const waiting = []; // The worker answers in order.
  let failure = null;

  function stop(error) {
    failure = error;
    worker.terminate();
    for (const { reject } of waiting.splice(0)) reject(error);
  }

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
    else if (data.error) waiting.shift().reject(new Error(data.error));
    else waiting.shift().resolve(data.result);
  };
  worker.postMessage(config);

  function call(name, ...args) {
    if (failure) return Promise.reject(failure);
    worker.postMessage([name, ...args]);
    return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
  }
  return { call, stop: () => stop(new Error("It was stopped.")), alive: () => !failure };
}
