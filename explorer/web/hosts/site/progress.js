// The line that tells how far the engine has loaded.

import { html, set } from "../../dom/dom.js";

const WAITING = "Loading the engine. Your edits are kept, and drawn when it is ready.";

export function makeProgress(element) {
  const [bar, words] = [html("progress", { "aria-label": "Loading", value: 0 }), html("span", {}, WAITING)];
  element.append(bar, words);
  return ({ stage, share, fetching, error }) => {
    const failed = stage === "failed";
    const text = failed
      ? `The engine has stopped, so the picture cannot follow your edits. ${error} Reload to try again.`
      : fetching
        ? "Loading another part of the engine…"
        : WAITING;
    if (words.textContent !== text) words.textContent = text;
    set(bar, { hidden: failed, value: share < 1 && share.toFixed(2) });
    set(element, { hidden: stage === "ready" && !fetching, "data-warning": failed });
  };
}
