// The Web Worker: it starts Pyodide, and passes each call to `explorer.site.engine`.

const PACKAGES = "/packages";
const RUNTIME = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

/** @param {{message?: string}} error */
function die(error) {
  const lines = String(error.message ?? error).trim();
  postMessage({ fatal: lines.split("\n").at(-1) });
}

/**
 * Only the page can load the site's files.
 * @param {string} name
 */
async function download(name) {
  const { port1, port2 } = new MessageChannel();
  postMessage({ file: name }, { transfer: [port2] });
  /** @type {MessageEvent<ArrayBuffer | string>} */
  const { data } = await new Promise((resolve) => {
    port1.onmessage = resolve;
  });
  if (typeof data === "string") throw new Error(data);
  return new Response(new Response(data).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * Pyodide would wait for ever after a failure.
 * @type {(error: Error) => Promise<never>}
 */
const fatal = (error) => new Promise(() => die(error));

/** @param {Omit<EngineConfig, "worker" | "file">} config */
async function start({ module, packs }) {
  const names = [...RUNTIME, ...packs];
  const files = Object.fromEntries(names.map((name) => [name, download(name).catch(fatal)]));
  let loaded = 0;
  for (const name of names) files[name].then(() => postMessage({ stage: "loading", share: ++loaded / names.length }));

  const headers = { "content-type": "application/wasm" };
  self.fetch = async (url) => new Response(await files[String(url).replace(/.*\//, "")], { headers });
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...args) => instantiateStreaming(...args).catch(fatal);
  /** @param {string} name */
  const run = async (name) => import(URL.createObjectURL(new Blob([await files[name]], { type: "text/javascript" })));
  const [{ loadPyodide }, runtime] = await Promise.all([run("pyodide.mjs"), run("pyodide.asm.mjs")]);
  /** @type {Pyodide} */
  const python = await loadPyodide({
    indexURL: "site:/",
    createPyodideModule: runtime.default,
    env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONPATH: PACKAGES, RBF_COURSE: `${PACKAGES}/course` },
  });
  /** @param {ArrayBuffer} archive */
  const unpack = (archive) => {
    python.unpackArchive(archive, "zip", { extractDir: PACKAGES });
    python.pyimport("importlib").invalidate_caches();
  };
  for (const name of packs) unpack(await files[name]);
  for (const name of names) delete files[name]; // Python has its own copies.
  const engine = python.pyimport(module).call;

  /** @param {...unknown} args */
  async function call(...args) {
    for (;;) {
      const answer = engine(...args);
      const [result, pack] = answer.toJs();
      answer.destroy();
      if (!pack) return { result };
      postMessage({ stage: "ready", fetching: pack });
      const archive = await download(`${pack}.zip`).catch((error) => error);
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
