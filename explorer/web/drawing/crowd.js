// Thousands of marks on a canvas. Each style is drawn once, and its pixels are stamped at each of its marks.

import { set } from "../dom/dom.js";
import { markStyle, placesOf } from "./layers.js";
import { SHAPES } from "./shapes.js";

const BORDER = 48; // unseen pixels around the picture, so that no stamp needs clipping
const drawn = new WeakMap(); // for each canvas: its pixels, and what they show

/** A mark's pixels, and where each is from its middle in an image `stride` wide. */
function stampOf(layer, style, zoom, stride) {
  const [look, radius, density] = [markStyle(layer, style, zoom), layer.size * zoom, devicePixelRatio];
  const reach = Math.min(BORDER / 2, Math.ceil((1.6 * radius + 2) * density));
  const side = 2 * reach + 1;
  const pen = new OffscreenCanvas(side, side).getContext("2d", { willReadFrequently: true });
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

const same = (a, b) => a?.length === b?.length && (!a || a.every((value, n) => value === b[n]));

export function drawCrowd(canvas, layer, scale) {
  const density = devicePixelRatio;
  const [width, height] = [scale.width, scale.height].map((size) => Math.round(size * density));
  const stride = width + 2 * BORDER;
  const look = JSON.stringify([layer.shapes, layer.colors, layer.size, layer.opacity]);
  let last = drawn.get(canvas);
  if (last?.scale !== scale || last.look !== look)
    last = { scale, look, stamps: [], image: new ImageData(stride, height + 2 * BORDER) };
  else if (same(last.layer.xy, layer.xy) && same(last.layer.style, layer.style)) return;
  drawn.set(canvas, { ...last, layer });
  set(canvas, { "data-layer": layer.name, "data-count": layer.xy.length / 2, width, height });

  const pixels = new Uint32Array(last.image.data.buffer).fill(0);
  placesOf(layer, layer.xy, scale, null, (style, x, y) => {
    const [column, row] = [Math.floor(x * density), Math.floor(y * density)];
    if (Math.max(-column, column - width, -row, row - height) >= BORDER / 2) return;
    last.stamps[style] ??= stampOf(layer, style, scale.zoom, stride);
    stamp(pixels, (row + BORDER) * stride + column + BORDER, last.stamps[style]);
  });
  canvas.getContext("2d").putImageData(last.image, -BORDER, -BORDER);
}

/** Where marks overlap, the more opaque pixel stays. */
function stamp(pixels, middle, { inks, offsets }) {
  for (let n = 0; n < inks.length; n++) {
    const at = middle + offsets[n];
    if (inks[n] >>> 24 >= pixels[at] >>> 24) pixels[at] = inks[n];
  }
}

/** The dragged mark of a crowd as a layer of its own, so that following the pointer stamps nothing. */
export function heldOutOf(layer, held) {
  if (!layer.crowd || !held || held.field !== layer.handle) return [];
  const style = layer.style?.[layer.index?.indexOf(held.index) ?? held.index] ?? 0;
  return [{ ...layer, name: "held", xy: [0, 0], index: [held.index], style: [style], size: 6, opacity: 1 }];
}
