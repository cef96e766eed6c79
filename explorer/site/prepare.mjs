// Runs prepare.py in Pyodide. The arguments are the folder that `runtime` has laid out, our package, and the task.

import process from "node:process";
import { pathToFileURL } from "node:url";

const REFUSED = 2;

const [folder, ours, task] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide/pyodide.mjs`).href);
const env = {
  PYTHONHASHSEED: "0",
  PYTHONDONTWRITEBYTECODE: "1",
  PYTHONPATH: "/work/packages",
  RBF_COURSE: "/work/packages/course",
};
/** @type {Pyodide} */
const python = await loadPyodide({ env });
python.mountNodeFS("/work", folder);
try {
  python.pyimport("importlib").invalidate_caches();
  const refusal = python.pyimport(`${ours}.prepare`)[/** @type {"engine" | "course"} */ (task)]();
  if (refusal) console.error(refusal);
  process.exitCode = refusal ? REFUSED : 0;
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
