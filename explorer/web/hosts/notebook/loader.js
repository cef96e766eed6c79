// The start of the widget's module. `explorer.notebook.bundle` adds the call.

/**
 * In `modules`, a number stands for the address of an earlier one. A page loads each version once.
 * @param {string} digest
 * @param {{modules: (string | number)[][], css: string}} bundle
 */
export async function load(digest, { modules, css }) {
  const key = Symbol.for(`rbf-explorer ${digest}`);
  const page = /** @type {Record<symbol, Promise<unknown> | undefined>} */ (globalThis);
  if (!page[key]) {
    /** @type {string[]} */
    const addresses = [];
    for (const pieces of modules) {
      const text = pieces.map((piece) => (typeof piece === "number" ? `"${addresses[piece]}";` : piece));
      addresses.push(URL.createObjectURL(new Blob(text, { type: "text/javascript" })));
    }
    page[key] = import(addresses[addresses.length - 1]).then(({ start }) => start(css));
  }
  return page[key];
}
