// The Frame's formulas, from the outlines that `explorer.answers.typeset` has made of them.

import { html, keyed, svg } from "../dom/dom.js";
import { write } from "../dom/text.js";

/**
 * One path for each glyph. A unit of `box` is a pixel of type that is `size` pixels high.
 * @param {{glyphs: (string | undefined)[][]}} outlines
 */
export const outlines = ({ glyphs }) =>
  glyphs.map(([d, meaning]) => svg("path", { d, "data-meaning": meaning || null }));

/**
 * @param {Element} parent
 * @returns {(frame: Frame, typeset: State["typeset"]) => unknown}
 */
export function formulasIn(parent) {
  const show = keyed(
    parent,
    (/** @type {{title: string, tex: string, set: Outlines, lit: boolean}} */ { title, tex }) => title + tex,
    ({ title, tex, set }) => {
      const style = `width: ${set.box[2] / set.size}em`;
      const drawing = svg(
        "svg",
        { viewBox: set.box.join(" "), style, role: "img", "aria-label": tex },
        ...outlines(set),
      );
      const element = html("div", {}, write(html("b"), title, false), drawing);
      return { element, update: ({ lit }) => element.toggleAttribute("data-current", lit) };
    },
  );
  return ({ formulas, timeline }, typeset) => {
    const current = timeline?.formula || null;
    const all = formulas.map(([title, tex]) => ({ title, tex, set: typeset[tex], lit: title === current }));
    return show(all.filter(({ set }) => set));
  };
}
