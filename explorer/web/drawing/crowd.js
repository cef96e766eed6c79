// Thousands of marks on a canvas. Each style is drawn once, and stamped at each of its marks.

import { set } from "../dom/dom.js";
import { markStyle, placesOf } from "./layers.js";
import { SHAPES } from "./shapes.js";

const stamps = new Map(); // by their looks, of which there are few
const images = new WeakMap(); // each canvas's pixels, kept so that a drag makes no garbage

/** A mark's pixels: where each is from its middle, its colour, and how much of it the mark covers. */
function stampOf(shape, radius, look, density) {
  const key = JSON.stringify([shape, radius.toFixed(1), look, density]);
  if (stamps.has(key)) return stamps.get(key);
  const reach = Math.ceil((1.6 * radius + 2) * density);
  const side = 2 * reach + 1;
  const pen = new OffscreenCanvas(side, side).getContext("2d", { willReadFrequently: true });
  pen.setTransform(density, 0, 0, density, side / 2, side / 2);
  Object.assign(pen, { fillStyle: look.fill, strokeStyle: look.stroke, lineWidth: look["stroke-width"] });
  const outline = new Path2D(SHAPES[shape](0, 0, radius));
  if (look.stroke !== "none") pen.stroke(outline);
  if (look.fill !== "none") pen.fill(outline);
  const pixels = [...new Uint32Array(pen.getImageData(0, 0, side, side).data.buffer)]
    .map((ink, n) => ({
      x: (n % side) - reach,
      y: Math.floor(n / side) - reach,
      ink: ink & 0xffffff,
      cover: ink >>> 24,
    }))
    .filter(({ cover }) => cover);
  stamps.set(key, pixels);
  return pixels;
}

export function drawCrowd(canvas, layer, scale, held) {
  const density = devicePixelRatio;
  const [width, height] = [scale.width, scale.height].map((size) => Math.round(size * density));
  set(canvas, { "data-layer": layer.name, "data-count": layer.xy.length / 2, width, height });
  let image = images.get(canvas);
  if (image?.width !== width || image.height !== height) image = new ImageData(width, height);
  images.set(canvas, image);
  const pixels = new Uint32Array(image.data.buffer).fill(0);
  const own = [];
  placesOf(layer, layer.xy, scale, held, (style, left, top) => {
    const shape = layer.shapes[style % layer.shapes.length];
    own[style] ??= stampOf(shape, layer.size * scale.zoom, markStyle(layer, style, scale.zoom), density);
    const [column, row] = [Math.floor(left * density), Math.floor(top * density)];
    for (const { x, y, ink, cover } of own[style]) {
      if (column + x < 0 || column + x >= width || row + y < 0 || row + y >= height) continue;
      const at = (row + y) * width + column + x;
      const alpha = Math.round(cover * layer.opacity);
      if (alpha >= pixels[at] >>> 24) pixels[at] = ink | (alpha << 24);
    }
  });
  canvas.getContext("2d").putImageData(image, 0, 0);
}
