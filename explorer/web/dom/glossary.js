// One bubble that explains whichever symbol on the page is hovered, focused or tapped.

import { closest, html } from "./dom.js";

const GAP = 6; // pixels between a symbol and its bubble

/** @type {{entries: Settings["glossary"], tabIndex: number}} */
export const glossary = { entries: {}, tabIndex: -1 };

export const bubble = html("div", { class: "meaning", role: "tooltip", hidden: true });

/** @param {Event} event */
function show(event) {
  const symbol = closest(event.composedPath()[0], "[data-meaning]");
  bubble.hidden = !symbol;
  if (!symbol) return;
  bubble.textContent = symbol.getAttribute("data-meaning");
  const { left, top, bottom } = symbol.getBoundingClientRect();
  const fitsBelow = bottom + GAP + bubble.offsetHeight < innerHeight;
  bubble.style.left = `${Math.max(0, Math.min(left, innerWidth - bubble.offsetWidth))}px`;
  bubble.style.top = `${fitsBelow ? bottom + GAP : top - GAP - bubble.offsetHeight}px`;
}

function hide() {
  bubble.hidden = true;
}

/**
 * A shadow root needs this for itself: the window is not told of moves within it.
 * @param {EventTarget} within
 */
export function explainSymbols(within) {
  for (const event of ["pointerover", "focusin"]) within.addEventListener(event, show);
  for (const event of ["focusout", "keydown", "wheel", "pointercancel"])
    within.addEventListener(event, hide, { passive: true });
}

document.body.append(bubble);
explainSymbols(window);
