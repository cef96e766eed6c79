// A choice among sets of points, each shown as a little picture.

import { button, div, html, keyed, set, svg } from "../dom/dom.js";
import { SHAPES } from "../drawing/shapes.js";
import { foldButton } from "./folds.js";

/** @typedef {Thumbnail & Pick<Choice, "looks"> & {label: string, patch: Patch, pressed: boolean}} PicturedOption */

const RADIUS = 6.5; // of a mark; the points lie between −100 and 100
const SAMPLE_EVERY = 3; // of the pictures, on the button that unfolds them

/** @type {(picture: Element, thumbnail: PicturedOption) => void} */
function draw(picture, { points, looks }) {
  const paths = looks.map(([shape, role], n) => {
    let d = "";
    for (let i = 0; i < points.length; i += 3)
      if (points[i + 2] === n) d += SHAPES[shape](points[i], -points[i + 1], RADIUS);
    return svg("path", { d, fill: `var(--${role})` });
  });
  const plus = svg("path", { d: "M-40 0h80M0-40v80", stroke: "var(--muted)", "stroke-width": 9 });
  picture.replaceChildren(...(points.length ? paths : [plus]));
}

/**
 * @param {Store} store
 * @param {(label: string | null) => void} preview
 * @param {PicturedOption} spec
 */
function option(store, preview, spec) {
  const picture = svg("svg", { viewBox: "-118 -118 236 236", "aria-hidden": "true" });
  /** @type {string | null} */
  let drawn = null;
  const element = button({}, () => store.change(spec.patch), picture);
  for (const type of ["pointerenter", "focus"]) element.addEventListener(type, () => preview(spec.label));
  for (const type of ["pointerleave", "blur"]) element.addEventListener(type, () => preview(null));
  return {
    element,
    /** @param {PicturedOption} next */
    update(next) {
      spec = next;
      set(element, { "aria-label": spec.label, title: spec.hint, "aria-pressed": String(spec.pressed) });
      const points = [...spec.points, ...spec.looks].join();
      if (points !== drawn) draw(picture, spec);
      drawn = points;
    },
  };
}

/**
 * The heading names the chosen picture, or the one under the pointer. With `folds`, it is a button that shows the
 * others on request.
 * @param {Store} store
 */
export function thumbnails(store, { folds = false } = {}) {
  const [name, title] = [html("span"), html("b")];
  const options = html("div", { role: "group" });
  const samples = html("span", { class: "samples", "aria-hidden": "true" });
  const words = html("span", {}, name, title);
  const heading = folds ? foldButton(store, ["data"], words, samples) : set(words, { "aria-hidden": "true" });
  let chosen = "";
  /** @param {string | null} label */
  const preview = (label) => title.replaceChildren(label ?? chosen);
  const show = keyed(
    options,
    ({ label }) => label,
    (/** @type {PicturedOption} */ spec) => option(store, preview, spec),
  );
  return {
    element: div("thumbnails", heading, options),
    /** @param {Choice} choice */
    update({ label, options: all, thumbnails: pictures, looks, selected, also }) {
      name.textContent = `${label}: `;
      if (chosen !== all[selected][0]) title.textContent = all[selected][0];
      chosen = all[selected][0];
      set(options, { "aria-label": label });
      const parts = show(
        all.map(([label, patch], n) => ({
          label,
          patch: { ...also, ...patch },
          pressed: n === selected,
          looks,
          ...pictures[n],
        })),
      );
      const pictured = parts.flatMap(({ element }) => [...element.children]);
      const some = pictured.filter((_, n) => n % SAMPLE_EVERY === selected % SAMPLE_EVERY);
      samples.replaceChildren(...some.map((each) => each.cloneNode(true)));
    },
  };
}
