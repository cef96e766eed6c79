// Between a panel's pixels, the models' coordinates, and the user's units.

const FAR = 1e5; // pixels; browsers mishandle paths that reach much further
/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** @param {number} value */
const pixel = (value) => Math.round(clamp(value, -FAR, FAR) * 10) / 10;

/**
 * A panel's [left, right, bottom, top] in the user's units.
 * @param {Pick<Panel, "box" | "units">} panel
 */
export function userRange({ box: [left, right, bottom, top], units: [x0, y0, sx, sy] }) {
  return [x0 + sx * left, x0 + sx * right, y0 + sy * bottom, y0 + sy * top];
}

/**
 * Digits finer than can be seen would only make links long.
 * @type {(value: number, decimals: number) => number}
 */
export const rounded = (value, decimals) => Number(value.toFixed(clamp(Math.ceil(decimals), 0, 30)));

/**
 * `zoom` enlarges marks, lines and type.
 * @param {Panel} panel
 * @param {number} width
 * @param {number} height
 * @param {number} zoom
 */
export function makeScale({ box, units }, width, height, zoom) {
  const [left, right, bottom, top] = box;
  const [x0, y0, sx, sy] = units;
  const [perX, perY] = [width / (right - left), height / (top - bottom)];
  /** @param {number} value */
  const x = (value) => pixel((value - left) * perX);
  /** @param {number} value */
  const y = (value) => pixel((top - value) * perY);
  return {
    width,
    height,
    zoom,
    /** @type {Map<string, Bounds[]>} */
    labels: new Map(), // for each layer of text, the boxes that its words have taken
    x,
    y,
    perUnit: [perX, perY],
    userRange: userRange({ box, units }),
    /** @type {(place: number[]) => Pair} */
    fromUser: ([u, v]) => [x((u - x0) / sx), y((v - y0) / sy)],
    /** @type {(pixels: number[]) => Pair} */
    toUser: ([px, py]) => [
      toHalfPixel(x0 + sx * (left + px / perX), sx / perX),
      toHalfPixel(y0 + sy * (top - py / perY), sy / perY),
    ],
  };
}

/** @type {(value: number, perPixel: number) => number} */
const toHalfPixel = (value, perPixel) => rounded(value, -Math.log10(perPixel / 2));

/**
 * About `count` round numbers between two ends.
 * @type {(low: number, high: number, count: number) => number[]}
 */
export function ticks(low, high, count) {
  const rough = (high - low) / count;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((multiple) => 1.3 * multiple * power >= rough) ?? 10);
  const first = Math.ceil(low / step);
  const length = Math.min(20, Math.floor(high / step) - first + 1);
  return Array.from({ length }, (_, n) => Number(((first + n) * step).toPrecision(15)));
}
