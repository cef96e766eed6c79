// One bubble that explains whichever symbol on the page is hovered, focused or tapped.

import { html } from "./dom.js";

const GAP = 6; // pixels between a symbol and its bubble

export const glossary = { entries: {} };

export const bubble = html("div", { class: "meaning", role: "tooltip", hidden: true });

function show(event) {
  const [target] = event.composedPath();
  const meaning = target.closest?.("[data-meaning]")?.dataset.meaning;
  bubble.hidden = !meaning;
  if (!meaning) return;
  bubble.textContent = meaning;
  const { left, top, bottom } = target.getBoundingClientRect();
  const fitsBelow = bottom + GAP + bubble.offsetHeight < innerHeight;
  bubble.style.left = `${Math.max(0, Math.min(left, innerWidth - bubble.offsetWidth))}px`;
  bubble.style.top = `${fitsBelow ? bottom + GAP : top - GAP - bubble.offsetHeight}px`;
}

function hide() {
  bubble.hidden = true;
}

/** A shadow root needs this for itself: the window is not told of moves within it. */
export function explainSymbols(within) {
  for (const event of ["pointerover", "focusin"]) within.addEventListener(event, show);
  for (const event of ["focusout", "keydown", "wheel"]) within.addEventListener(event, hide, { passive: true });
}

document.body.append(bubble);
explainSymbols(window);
