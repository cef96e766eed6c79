// One bubble that explains whichever symbol on the page is hovered, focused or tapped.

import { html } from "./dom.js";

const GAP = 6; // pixels between a symbol and its bubble

export const glossary = { entries: {} };

const bubble = html("div", { class: "meaning", role: "tooltip", hidden: true });

function show({ target }) {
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

document.body.append(bubble);
for (const event of ["pointerover", "focusin"]) addEventListener(event, show);
for (const event of ["focusout", "keydown", "wheel"]) addEventListener(event, hide, { passive: true });
