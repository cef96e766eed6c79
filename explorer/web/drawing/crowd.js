// Thousands of marks on a canvas. Each style is drawn once, and its pixels are stamped at each of its marks.

import { context2d, set } from "../dom/dom.js";
import { markStyle, placesOf } from "./layers.js";
import { SHAPES } from "./shapes.js";

const BORDER = 48; // unseen pixels around the picture, so that no stamp needs clipping

/** @typedef {{inks: Uint32Array, offsets: Int32Array}} Stamp */

/** @type {WeakMap<HTMLCanvasElement, {scale: Scale, look: string, layer: Marks, stamps: Stamp[], image: ImageData}>} */
const drawn = new WeakMap(); // for each canvas: its pixels, and what they show

/**
 * A mark's pixels, and where each is from its middle in an image `stride` wide.
 * @type {(layer: Marks, style: number, zoom: number, stride: number) => Stamp}
 */
function stampOf(layer, style, zoom, stride) {
  const [look, radius, density] = [markStyle(layer, style, zoom), Number(layer.size) * zoom, devicePixelRatio];
  const reach = Math.min(BORDER / 2, Math.ceil((1.6 * radius + 2) * density));
  const side = 2 * reach + 1;
  const pen = context2d(new OffscreenCanvas(side, side), { willReadFrequently: true });
  pen.setTransform(density, 0, 0, density, side / 2, side / 2);
  Object.assign(pen, { fillStyle: look.fill, strokeStyle: look.stroke, lineWidth: look["stroke-width"] });
  pen.globalAlpha = layer.opacity;
  const outline = new Path2D(SHAPES[layer.shapes[style % layer.shapes.length]](0, 0, radius));
  if (look.stroke !== "none") pen.stroke(outline);
  if (look.fill !== "none") pen.fill(outline);
  const all = new Uint32Array(pen.getImageData(0, 0, side, side).data.buffer);
  const inked = Int32Array.from(all.keys()).filter((n) => all[n]);
  return {
    inks: Uint32Array.from(inked, (n) => all[n]),
    offsets: inked.map((n) => (Math.floor(n / side) - reach) * stride + (n % side) - reach),
  };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Marks} layer
 * @param {Scale} scale
 */
export function drawCrowd(canvas, layer, scale) {
  const density = devicePixelRatio;
  const [width, height] = [scale.width, scale.height].map((size) => Math.round(size * density));
  const stride = width + 2 * BORDER;
  const look = JSON.stringify([layer.shapes, layer.colors, layer.size, layer.opacity]);
  const last = drawn.get(canvas);
  const reusable = last?.scale === scale && last.look === look;
  if (reusable && last.layer === layer) return;
  const { stamps, image } = reusable ? last : { stamps: [], image: new ImageData(stride, height + 2 * BORDER) };
  drawn.set(canvas, { scale, look, layer, stamps, image });
  set(canvas, { "data-layer": layer.name, "data-count": layer.xy.length / 2, width, height });

  const pixels = new Uint32Array(image.data.buffer).fill(0);
  placesOf(layer, layer.xy, scale, null, (style, x, y) => {
    const [column, row] = [Math.floor(x * density), Math.floor(y * density)];
    if (Math.max(-column, column - width, -row, row - height) >= BORDER / 2) return;
    stamps[style] ??= stampOf(layer, style, scale.zoom, stride);
    stamp(pixels, (row + BORDER) * stride + column + BORDER, stamps[style]);
  });
  context2d(canvas).putImageData(image, -BORDER, -BORDER);
}

/**
 * Where marks overlap, the more opaque pixel stays.
 * @param {Uint32Array} pixels
 * @param {number} middle
 * @param {Stamp} stamp
 */
function stamp(pixels, middle, { inks, offsets }) {
  for (let n = 0; n < inks.length; n++) {
    const at = middle + offsets[n];
    if (inks[n] >>> 24 >= pixels[at] >>> 24) pixels[at] = inks[n];
  }
}

/**
 * The dragged mark of a crowd as a layer of its own, so that following the pointer stamps nothing.
 * @param {Layer} layer
 * @param {DraggedMark | null} held
 * @returns {DrawnMarks[]}
 */
export function heldOutOf(layer, held) {
  if (layer.kind !== "marks" || !layer.crowd || !held || held.field !== layer.handle) return [];
  const style = layer.style?.[layer.index?.indexOf(held.index) ?? held.index] ?? 0;
  return [{ ...layer, name: "held", xy: [0, 0], index: [held.index], style: [style], size: 6, opacity: 1 }];
}
