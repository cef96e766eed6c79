// Words on a panel. Each stays inside it, and gives way to those that were placed before it.

import { children, set } from "../dom/dom.js";
import { textWidth } from "../dom/text.js";
import { clamp } from "./scale.js";
import { color } from "./theme.js";

// Where else a label may stand, in its own widths and heights. With no place free, it is left out.
const PLACES = [
  [0, 0],
  [0, -0.5],
  [0, 0.5],
  [0, -1],
  [0, 1],
  [-0.6, 0],
  [0.6, 0],
  [0, -2],
  [0, 2],
];
let family = "";

/** @type {(a: Bounds, b: Bounds) => boolean} */
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/**
 * @param {Element} group
 * @param {TextLayer} layer
 * @param {ArrayLike<number>} xy
 * @param {Scale} scale
 */
export function text(group, layer, xy, scale) {
  const size = layer.size * scale.zoom;
  const before = { start: 0, middle: 0.5, end: 1 }[layer.anchor];
  if (!family && group.isConnected) family = getComputedStyle(group).fontFamily;
  const font = `${layer.bold ? 700 : 400} ${size}px ${family || "sans-serif"}`;
  /** @type {Bounds[]} */
  const taken = [];
  scale.labels.set(layer.name, taken);
  const others = layer.opacity ? [...scale.labels.values()] : [];

  [...children(group, "text", layer.words.length)].forEach((element, n) => {
    const width = textWidth(layer.words[n], font);
    const x = scale.x(xy[2 * n]) + layer.offset[0] * scale.zoom - before * width;
    const y = scale.y(xy[2 * n + 1]) + layer.offset[1] * scale.zoom - size / 2;
    const inSight = x > -2 * width && x < scale.width + width && y > -3 * size && y < scale.height + 2 * size;
    /** @param {number[]} place */
    const boxAt = ([across, down]) => {
      const left = clamp(x + across * width, 4, scale.width - 4 - width);
      const top = clamp(y + down * size, 0.15 * size, scale.height - 1.25 * size);
      return { left, top, right: left + width, bottom: top + 0.99 * size };
    };
    /** @param {Bounds} box */
    const isFree = (box) => !others.some((boxes) => boxes.some((each) => overlap(box, each)));
    const place = inSight && PLACES.find((each) => isFree(boxAt(each)));
    const box = boxAt(place || PLACES[0]);
    if (place && layer.opacity) taken.push(box);
    if (element.textContent !== layer.words[n]) element.textContent = layer.words[n];
    set(element, {
      "data-greek": /^[γλαξ]$/.test(layer.words[n]),
      display: !place && "none",
      x: box.left + before * width,
      y: box.top + 0.85 * size,
    });
  });
  set(group, {
    fill: color(layer.color),
    "font-size": size,
    "font-weight": layer.bold ? 700 : 400,
    "text-anchor": layer.anchor,
    stroke: color("paper"),
    "stroke-width": 4,
    "stroke-opacity": 0.8,
    "stroke-linejoin": "round",
    "paint-order": "stroke",
  });
}
