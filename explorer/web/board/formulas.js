// The Frame's formulas, from the outlines that `explorer.board.typeset` has made of them.

import { html, keyed, svg } from "../dom/dom.js";
import { write } from "../dom/text.js";

/** One path for each glyph. A unit of `box` is a pixel of type that is `size` pixels high. */
export const outlines = ({ glyphs }) =>
  glyphs.map(([d, meaning]) => svg("path", { d, "data-meaning": meaning || null }));

export function formulasIn(parent) {
  const show = keyed(
    parent,
    ({ title, tex }) => title + tex,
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
