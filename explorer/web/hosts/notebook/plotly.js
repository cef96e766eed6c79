// Plotly, sent by the kernel when the first chart comes.

import { bufferOf } from "./kernel.js";

// As a module of its own, it leaves the page's Plotly in place, which may be another version.
const BEFORE = "const module = { exports: {} }, before = window.Plotly;\n";
const AFTER = "\n;if (before) window.Plotly = before; else delete window.Plotly;\nexport default module.exports;";

let loaded = null;
const sheet = new CSSStyleSheet();
const asked = new WeakMap();

function sourceFrom(model) {
  return new Promise((resolve) => {
    model.on("msg:custom", (message, buffers) => message.plotly && resolve(bufferOf(buffers[0])));
    model.send({ plotly: true });
  });
}

async function load(source) {
  const address = URL.createObjectURL(new Blob([BEFORE, source, AFTER], { type: "text/javascript" }));
  const { default: Plotly } = await import(address).finally(() => URL.revokeObjectURL(address));
  // It writes its styles into the page's head, which a shadow root does not see.
  const rules = document.getElementById("plotly.js-style-global").sheet.cssRules;
  sheet.replaceSync([...rules].map((rule) => rule.cssText).join("\n"));
  return Plotly;
}

/** Until one kernel has answered, each board asks its own: another's may be busy, or gone. */
export async function plotlyIn(shadow, model) {
  if (!loaded) {
    if (!asked.has(model)) asked.set(model, sourceFrom(model));
    const source = await asked.get(model);
    loaded ??= load(source);
  }
  asked.delete(model);
  if (!shadow.adoptedStyleSheets.includes(sheet)) shadow.adoptedStyleSheets.push(sheet);
  return loaded;
}
