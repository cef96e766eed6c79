// A choice among sets of points, each shown as a little picture.

import { button, div, h, useState } from "../dom/view.js";
import { SHAPES } from "../drawing/shapes.js";
import { foldButton } from "./folds.js";

const RADIUS = 6.5; // of a mark; the points lie between −100 and 100
const SAMPLE_EVERY = 3; // of the pictures, on the button that unfolds them

/** @type {(thumbnail: Thumbnail, looks: Choice["looks"]) => View} */
function picture({ points }, looks) {
  const paths = looks.map(([shape, role], n) => {
    let d = "";
    for (let i = 0; i < points.length; i += 3)
      if (points[i + 2] === n) d += SHAPES[shape](points[i], -points[i + 1], RADIUS);
    return h("path", { d, fill: `var(--${role})` });
  });
  const plus = h("path", { d: "M-40 0h80M0-40v80", stroke: "var(--muted)", "stroke-width": 9 });
  return h("svg", { viewBox: "-118 -118 236 236", "aria-hidden": true }, points.length ? paths : plus);
}

/**
 * The heading names the chosen picture, or the one under the pointer. With `folds`, it is a button that shows the
 * others on request.
 * @param {{store: Store, spec: Choice, folds: boolean}} props
 */
export function Thumbnails({ store, spec: { label, options, thumbnails, looks, selected, also }, folds }) {
  const [pointed, point] = useState("");
  const buttons = options.map(([name, patch], n) => {
    const [enter, leave] = [() => point(name), () => point("")];
    const pointing = { onPointerEnter: enter, onFocus: enter, onPointerLeave: leave, onBlur: leave };
    const props = { key: name, "aria-label": name, title: thumbnails[n].hint, "aria-pressed": n === selected };
    return button({ ...props, ...pointing }, () => store.change({ ...also, ...patch }), picture(thumbnails[n], looks));
  });
  const words = h("span", { "aria-hidden": !folds }, `${label}: `, h("b", {}, pointed || options[selected][0]));
  const some = thumbnails.map((each, n) => n % SAMPLE_EVERY === selected % SAMPLE_EVERY && picture(each, looks));
  const heading = folds ? foldButton(store, ["data"], {}, words, h("span", { class: "samples" }, some)) : words;
  return div("thumbnails", heading, h("div", { role: "group", "aria-label": label }, buttons));
}
