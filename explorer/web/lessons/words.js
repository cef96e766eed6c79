// A lesson's words, with their formulas. `explorer.answers.latex` has found and typeset those.

import { outlines } from "../board/formulas.js";
import { html, svg } from "../dom/dom.js";
import { write } from "../dom/text.js";

const BLANK_LINE = /\n\s*\n/;

/**
 * A formula that stands on the text's baseline. One that could not be typeset shows as it was written.
 * @param {State} state
 * @param {{ tex: string, display?: boolean }} math
 */
export function formula({ typeset }, { tex, display }, explain = true) {
  const set = Object.hasOwn(typeset, tex) && typeset[tex];
  if (!set) return html("code", {}, tex);
  const [, top, width, height] = set.box.map((length) => length / set.size);
  const style = `width: ${width}em; vertical-align: ${-top - height}em`;
  const attributes = { class: "math", "data-display": display, viewBox: set.box.join(" "), style };
  const glyphs = explain ? set.glyphs : set.glyphs.map(([d]) => /** @type {[string, string]} */ ([d, ""]));
  return svg("svg", { ...attributes, role: "img", "aria-label": tex }, ...outlines({ ...set, glyphs }));
}

/**
 * @param {State} state
 * @param {string} text
 */
const partsOf = ({ lesson }, text) => lesson?.math?.find(([source]) => source === text)?.[1] ?? [text];

/**
 * @param {State} state
 * @param {string | { tex: string, display: boolean }} part
 * @param {boolean} [explain]
 */
const node = (state, part, explain) =>
  typeof part === "string" ? write(html("span"), part, explain) : formula(state, part, explain);

/**
 * As `write`, for a text that may be the lesson's own.
 * @template {HTMLElement} E
 * @param {E} element
 * @param {State} state
 * @param {string} text
 */
export function writeWords(element, state, text, explain = true) {
  const parts = partsOf(state, text);
  if (parts[0] === text) return write(element, text, explain);
  // `write` skips a text that it wrote last, so it is told of one that no later text can equal.
  write(element, "\0").replaceChildren(...parts.map((part) => node(state, part, explain)));
  return element;
}

/**
 * An empty line starts a paragraph, and the style sheet keeps the other line breaks.
 * @param {State} state
 * @param {string} text
 * @param {Attributes} attributes
 */
export function paragraphs(state, text, attributes = {}) {
  /** @type {Array<ReturnType<typeof partsOf>>} */
  const all = [[]];
  for (const part of text ? partsOf(state, text) : []) {
    const last = all[all.length - 1].at(-1);
    const onNewLine = typeof last === "object" && last.display; // That formula has ended its line already.
    const [first, ...others] =
      typeof part === "string" ? (onNewLine ? part.trimStart() : part).split(BLANK_LINE) : [part];
    all[all.length - 1].push(first);
    all.push(...others.map((each) => [each]));
  }
  return text ? all.map((parts) => html("p", attributes, ...parts.map((part) => node(state, part)))) : [];
}
