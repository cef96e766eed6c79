// Draws each kind of layer. Marks of one style share one path, so ten thousand points are a few elements.

import { children, context2d, set } from "../dom/dom.js";
import { text } from "./labels.js";
import { arrowHead, SHAPES } from "./shapes.js";
import { color } from "./theme.js";

const MIN_SEGMENT = 3; // pixels; a shorter piece of a line costs time and cannot be seen
const SEE_THROUGH = "80"; // the alpha of a colour in hexadecimal
/** @type {WeakMap<HTMLCanvasElement, ImageData>} */
const images = new WeakMap(); // each canvas's pixels, kept so that a drag makes no garbage
/** @type {WeakMap<Element, unknown[]>} */
const shown = new WeakMap(); // what each group was last drawn from

/**
 * @param {Lines} layer
 * @param {number} zoom
 */
export function lineStyle(layer, zoom) {
  return {
    stroke: color(layer.color),
    "stroke-width": layer.width * zoom,
    "stroke-dasharray": layer.dash.map((length) => length * zoom).join(" ") || null,
    "stroke-linecap": layer.dash[0] >= 1 ? "butt" : "round",
    "stroke-linejoin": "round",
    fill: layer.fill ? color(layer.color) : "none",
    "fill-opacity": layer.fill || null,
  };
}

/**
 * @param {MarkLook} layer
 * @param {number} style
 * @param {number} zoom
 */
export function markStyle(layer, style, zoom) {
  const ink = color(layer.colors[style % layer.colors.length]);
  const shape = layer.shapes[style % layer.shapes.length];
  const radius = typeof layer.size === "number" ? layer.size : Infinity; // Marks of many sizes count as large.
  if (layer.hollow || shape === "cross")
    return { fill: "none", stroke: ink, "stroke-width": (radius < 8 ? 1.2 : 2) * zoom };
  // A handle lets a point under it show.
  if (shape === "handle") return { fill: "none", stroke: ink, "stroke-width": 2.5 * zoom };
  // The points show through a center, and its outline sets it apart from them.
  if (shape === "diamond") return { fill: ink + SEE_THROUGH, stroke: color("ink"), "stroke-width": 2 * zoom };
  return { fill: ink, stroke: radius < 4 ? "none" : color("paper"), "stroke-width": 2 * zoom, "paint-order": "stroke" };
}

/**
 * @param {Element} group
 * @param {Lines} layer
 * @param {ArrayLike<number>} xy
 * @param {Scale} scale
 */
function lines(group, layer, xy, scale) {
  const d = layer.radius ? circles(xy, layer.radius, scale) : polylines(layer, xy, scale);
  set(children(group, "path", 1)[0], { d, ...lineStyle(layer, scale.zoom) });
}

/** @type {(xy: ArrayLike<number>, radius: number, scale: Scale) => string} */
function circles(xy, radius, { x, y, perUnit }) {
  const [rx, ry] = perUnit.map((pixels) => pixels * radius);
  const outline = `m${-rx} 0a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;
  return Array.from({ length: xy.length / 2 }, (_, n) => `M${x(xy[2 * n])} ${y(xy[2 * n + 1])}${outline}`).join("");
}

/** @type {(layer: Lines, xy: ArrayLike<number>, scale: Scale) => string} */
function polylines(layer, xy, scale) {
  let d = "";
  let pen = null;
  for (let i = 0; i < xy.length; i += 2) {
    if (Number.isNaN(xy[i] + xy[i + 1])) {
      pen = null;
      continue;
    }
    const x = scale.x(xy[i]);
    const y = scale.y(xy[i + 1]);
    const last = !Number.isFinite(xy[i + 2]);
    if (pen && !last && Math.abs(x - pen[0]) + Math.abs(y - pen[1]) < MIN_SEGMENT) continue;
    d += `${pen ? "L" : "M"}${x} ${y}`;
    if (layer.arrow && pen && last) d += arrowHead(pen[0], pen[1], x, y, (6 + 2 * layer.width) * scale.zoom);
    pen = [x, y];
  }
  return d;
}

/**
 * The `held` mark is drawn under the pointer whatever the Frame says.
 * @param {DrawnMarks} layer
 * @param {ArrayLike<number>} xy
 * @param {Scale} scale
 * @param {DraggedMark | null} held
 * @param {(style: number, x: number, y: number, n: number) => void} visit
 */
export function placesOf(layer, xy, scale, held, visit) {
  const dragged = held?.field === layer.handle ? held : null;
  for (let n = 0; n < xy.length / 2; n++) {
    const [x, y] =
      (layer.index?.[n] ?? n) === dragged?.index ? dragged.at : [scale.x(xy[2 * n]), scale.y(xy[2 * n + 1])];
    if (!Number.isNaN(x + y)) visit(layer.style?.[n] ?? 0, x, y, n);
  }
}

/**
 * @param {Element} group
 * @param {DrawnMarks} layer
 * @param {ArrayLike<number>} xy
 * @param {Scale} scale
 * @param {DraggedMark | null} held
 */
function marks(group, layer, xy, scale, held) {
  /** @type {Map<number, string>} */
  const paths = new Map();
  placesOf(layer, xy, scale, held, (style, x, y, n) => {
    const outline = SHAPES[layer.shapes[style % layer.shapes.length]];
    const radius = typeof layer.size === "number" ? layer.size : layer.size[n];
    paths.set(style, (paths.get(style) ?? "") + outline(x, y, radius * scale.zoom));
  });
  const elements = children(group, "path", paths.size);
  [...paths.keys()]
    .sort((a, b) => a - b)
    .forEach((style, n) => {
      set(elements[n], { d: paths.get(style), ...markStyle(layer, style, scale.zoom) });
    });
  set(group, { "data-count": xy.length / 2 });
}

/**
 * @param {Element} group
 * @param {Lines | DrawnMarks | TextLayer} layer
 * @param {ArrayLike<number>} xy
 * @param {Scale} scale
 * @param {DraggedMark | null} held
 */
export function drawLayer(group, layer, xy, scale, held) {
  const inputs = [layer, xy, scale, held];
  // Words must take their places among the others each time.
  if (layer.kind !== "text" && shown.get(group)?.every((each, n) => each === inputs[n])) return;
  shown.set(group, inputs);
  set(group, { "data-layer": layer.name, opacity: layer.opacity === 1 ? null : layer.opacity });
  if (layer.kind === "lines") lines(group, layer, xy, scale);
  else if (layer.kind === "marks") marks(group, layer, xy, scale, held);
  else text(group, layer, xy, scale);
}

/**
 * One pixel for each value; the browser stretches the canvas over the panel.
 * @param {HTMLCanvasElement} canvas
 * @param {Field} field
 */
export function drawField(canvas, { name, values, colors, opacity }) {
  const [height, width] = values.shape;
  // A clear one is only there for the legend, and the browser need not lay it over the others.
  set(canvas, { "data-layer": name, width, height, hidden: !values.some(Boolean) });
  const inks = colors.map((role) => [1, 3, 5].map((at) => Number.parseInt(color(role).slice(at, at + 2), 16)));
  const shades = Uint32Array.from({ length: 255 }, (_, n) => {
    const [red, green, blue] = inks[n > 127 ? 1 : 0];
    return red | (green << 8) | (blue << 16) | (Math.round(2 * Math.abs(n - 127) * opacity) << 24);
  });
  let image = images.get(canvas);
  if (image?.width !== width || image.height !== height) image = new ImageData(width, height);
  images.set(canvas, image);
  const pixels = new Uint32Array(image.data.buffer);
  for (let row = 0; row < height; row++) {
    const [from, to] = [row * width, (height - 1 - row) * width];
    for (let column = 0; column < width; column++) pixels[to + column] = shades[values[from + column] + 127];
  }
  context2d(canvas).putImageData(image, 0, 0);
}
