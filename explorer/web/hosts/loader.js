// The start of the module that `explorer.answers.bundle` writes, which adds the call.

const IMPORT = /^((?:import|export|\}) [^"\n]*)"(\.[^"]+)";$/gm;

/**
 * A page loads each version once.
 * @param {string} digest
 * @param {{ modules: Record<string, string>, host: string, css: string }} bundle The modules' sources, by path.
 */
export async function load(digest, { modules, host, css }) {
  /** @type {Record<string, string>} */
  const addresses = {};
  /** @type {(path: string) => string} */
  const link = (path) => {
    const source = modules[path].replace(IMPORT, (_, head, relative) => {
      const { pathname } = new URL(relative, `file://${path}`);
      addresses[pathname] ??= link(pathname);
      return `${head}"${addresses[pathname]}";`;
    });
    return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  };
  const page = /** @type {Record<symbol, unknown>} */ (globalThis);
  const key = Symbol.for(`rbf-explorer ${digest}`);
  page[key] ??= import(link(`/hosts/${host}/main.js`)).then(({ start }) => start(css));
  return page[key];
}
