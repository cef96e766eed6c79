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
 * @returns {(formulas: Frame["formulas"], typeset: State["typeset"]) => unknown}
 */
export function formulasIn(parent) {
  const show = keyed(
    parent,
    (/** @type {{title: string, tex: string, set: Outlines}} */ { title, tex }) => title + tex,
    ({ title, tex, set }) => {
      const style = `width: ${set.box[2] / set.size}em`;
      const drawing = svg(
        "svg",
        { viewBox: set.box.join(" "), style, role: "img", "aria-label": tex },
        ...outlines(set),
      );
      return { element: html("div", {}, write(html("b"), title, false), drawing), update() {} };
    },
  );
  return (formulas, typeset) =>
    show(formulas.map(([title, tex]) => ({ title, tex, set: typeset[tex] })).filter(({ set }) => set));
}
