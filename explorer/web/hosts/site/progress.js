// The line that tells how far the engine has loaded.

import { html, set } from "../../dom/dom.js";

const WAITING = "Loading the engine. Your edits are kept, and drawn when it is ready.";

/** @param {EngineState} state */
function wordsFor(state) {
  if (state.stage === "loading") return WAITING;
  if (state.stage === "ready") return state.fetching ? "Loading another part of the engine…" : "";
  return `The engine has stopped, so the picture cannot follow your edits. ${state.error} Reload to try again.`;
}

/**
 * @param {Element} element
 * @returns {(state: EngineState) => void}
 */
export function makeProgress(element) {
  const [bar, words] = [html("progress", { "aria-label": "Loading", value: 0 }), html("span", {}, WAITING)];
  element.append(bar, words);
  return (state) => {
    const [text, failed] = [wordsFor(state), state.stage === "failed"];
    if (words.textContent !== text) words.textContent = text;
    set(bar, { hidden: failed, value: "share" in state && state.share < 1 && state.share.toFixed(2) });
    set(element, { hidden: !text, "data-warning": failed });
  };
}
