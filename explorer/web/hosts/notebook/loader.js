// The start of the widget's module. `explorer.notebook.bundle` adds the call.

/** In `modules`, a number stands for the address of an earlier one. A page loads each version once. */
export async function load(digest, { modules, css }) {
  const key = Symbol.for(`rbf-explorer ${digest}`);
  if (!globalThis[key]) {
    const addresses = [];
    for (const pieces of modules) {
      const text = pieces.map((piece) => (typeof piece === "number" ? `"${addresses[piece]}";` : piece));
      addresses.push(URL.createObjectURL(new Blob(text, { type: "text/javascript" })));
    }
    globalThis[key] = import(addresses.at(-1)).then(({ start }) => start(css));
  }
  return globalThis[key];
}
