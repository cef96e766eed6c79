// Plotly, sent by the kernel when the first chart comes.

import { bufferOf } from "./kernel.js";

// As a module of its own, it leaves the page's Plotly in place, which may be another version.
const BEFORE = "const module = { exports: {} }, before = window.Plotly;\n";
const AFTER = "\n;if (before) window.Plotly = before; else delete window.Plotly;\nexport default module.exports;";

/** @type {Promise<Plotly> | null} */
let loaded = null;
const sheet = new CSSStyleSheet();
/** @type {WeakMap<WidgetModel, Promise<ArrayBuffer>>} */
const asked = new WeakMap();

/** @type {(model: WidgetModel) => Promise<ArrayBuffer>} */
function sourceFrom(model) {
  return new Promise((resolve) => {
    model.on("msg:custom", (message, buffers) => message.plotly && resolve(bufferOf(buffers[0])));
    model.send({ plotly: true });
  });
}

/** @type {(source: ArrayBuffer) => Promise<Plotly>} */
async function load(source) {
  const address = URL.createObjectURL(new Blob([BEFORE, source, AFTER], { type: "text/javascript" }));
  const { default: Plotly } = await import(address).finally(() => URL.revokeObjectURL(address));
  // It writes its styles into the page's head, which a shadow root does not see.
  const rules =
    [...document.querySelectorAll("style")].find(({ id }) => id === "plotly.js-style-global")?.sheet?.cssRules ?? [];
  sheet.replaceSync([...rules].map((rule) => rule.cssText).join("\n"));
  return Plotly;
}

/**
 * Until one kernel has answered, each board asks its own: another's may be busy, or gone.
 * @param {ShadowRoot} shadow
 * @param {WidgetModel} model
 */
export async function plotlyIn(shadow, model) {
  if (!loaded) {
    const asking = asked.get(model) ?? sourceFrom(model);
    asked.set(model, asking);
    const source = await asking;
    loaded ??= load(source);
  }
  asked.delete(model);
  if (!shadow.adoptedStyleSheets.includes(sheet)) shadow.adoptedStyleSheets.push(sheet);
  return loaded;
}
