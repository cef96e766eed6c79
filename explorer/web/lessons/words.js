// A lesson's words, with their formulas. `explorer.answers.latex` has found and typeset those.

import { prose } from "../dom/text.js";
import { h } from "../dom/view.js";

const BLANK_LINE = /\n\s*\n/;

/**
 * A formula on the text's baseline, with a path for each glyph. One that could not be typeset shows as it was written.
 * @param {State} state
 * @param {{ tex: string, display?: boolean }} math
 */
function formula({ typeset }, { tex, display }, explain = true) {
  const set = Object.hasOwn(typeset, tex) && typeset[tex];
  if (!set) return h("code", {}, tex);
  const [, top, width, height] = set.box.map((length) => length / set.size);
  const style = `width: ${width}em; vertical-align: ${-top - height}em`;
  const attributes = { class: "math", "data-display": display, viewBox: set.box.join(" "), style };
  const glyphs = set.glyphs.map(([d, meaning]) => h("path", { d, "data-meaning": (explain && meaning) || null }));
  return h("svg", { ...attributes, role: "img", "aria-label": tex }, glyphs);
}

/** @type {(state: State, title: string, tex: string, current?: boolean) => View} */
export const titledFormula = (state, title, tex, current = false) =>
  h("div", { class: "formula", "data-current": current }, h("b", {}, prose(title, false)), formula(state, { tex }));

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
const shown = (state, part, explain) =>
  typeof part === "string" ? prose(part, explain) : formula(state, part, explain);

/**
 * As `prose`, for a text that may be the lesson's own.
 * @type {(state: State, text: string, explain?: boolean) => View}
 */
export const lessonProse = (state, text, explain) => partsOf(state, text).map((part) => shown(state, part, explain));

/**
 * An empty line starts a paragraph, and the style sheet keeps the other line breaks.
 * @param {State} state
 * @param {string} text
 * @param {Props} attributes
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
  return text ? all.map((parts) => h("p", attributes, ...parts.map((part) => shown(state, part)))) : [];
}
