// The Web Worker: it starts Pyodide, and passes each call to `explorer.site.engine`.

const PACKAGES = "/packages";
const plainFetch = self.fetch.bind(self);

/** @param {{message?: string}} error */
function die(error) {
  const lines = String(error.message ?? error).trim();
  postMessage({ fatal: lines.split("\n").at(-1) });
}

/**
 * A worker that is older than the service worker may not be served by it, but can read what it has kept.
 * @param {RequestInfo | URL} url
 */
async function download(url) {
  const kept = await self.caches?.match(url).catch(() => null);
  const response = kept ?? (await plainFetch(url).catch(() => null));
  if (!response?.ok) throw new Error(`${String(url).split("/").at(-1)} could not be fetched.`);
  return response;
}

/**
 * Pyodide reports no progress, waits for ever after a failure, and needs a type that some hosts do not send.
 * @param {number} bytes
 */
function watchLoading(bytes) {
  let loaded = 0;
  /** @type {TransformerTransformCallback<Uint8Array, Uint8Array>} */
  const count = (chunk, stream) => {
    loaded += chunk.length;
    postMessage({ stage: "loading", share: loaded / bytes });
    stream.enqueue(chunk);
  };
  /** @type {(error: Error) => Promise<never>} */
  const fatal = (error) => new Promise(() => die(error));
  self.fetch = async (url) => {
    const body = (await download(url).catch(fatal)).body?.pipeThrough(new TransformStream({ transform: count }));
    return new Response(body, { headers: { "content-type": "application/wasm" } });
  };
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...args) => instantiateStreaming(...args).catch(fatal);
}

/** @param {EngineConfig} config */
async function start({ assets, module, bytes }) {
  watchLoading(bytes);
  const first = fetch(`${assets}start.zip`).then((response) => response.arrayBuffer());
  const [{ loadPyodide }, runtime] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(assets + name)),
  );
  /** @type {Pyodide} */
  const python = await loadPyodide({
    indexURL: assets,
    createPyodideModule: runtime.default,
    env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONPATH: PACKAGES, RBF_COURSE: `${PACKAGES}/course` },
  });
  /** @param {ArrayBuffer} archive */
  const unpack = (archive) => {
    python.unpackArchive(archive, "zip", { extractDir: PACKAGES });
    python.pyimport("importlib").invalidate_caches();
  };
  unpack(await first);
  const engine = python.pyimport(module).call;

  /** @param {...unknown} args */
  async function call(...args) {
    for (;;) {
      const answer = engine(...args);
      const [result, pack] = answer.toJs();
      answer.destroy();
      if (!pack) return { result };
      postMessage({ stage: "ready", fetching: pack });
      const archive = await download(`${assets}${pack}.zip`)
        .then((response) => response.arrayBuffer())
        .catch((error) => error);
      postMessage({ stage: "ready" });
      if (archive instanceof Error) return { error: archive.message };
      unpack(archive);
    }
  }
  await call("start");
  postMessage({ stage: "ready" });
  return call;
}

/** @type {ReturnType<typeof start>} */
let started;
/** @type {Promise<unknown> | undefined} */
let queue;

self.onmessage = ({ data }) => {
  if (queue) queue = queue.then(async () => postMessage(await (await started)(...data))).catch(die);
  else {
    started = start(data);
    queue = started.catch(die);
  }
};
