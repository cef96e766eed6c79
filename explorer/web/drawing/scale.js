// Between a panel's pixels, the models' coordinates, and the user's units.

const FAR = 1e5; // pixels; browsers mishandle paths that reach much further
const pixel = (value) => Math.round(Math.max(-FAR, Math.min(FAR, value)) * 10) / 10;

/** `zoom` enlarges marks, lines and type. */
export function makeScale({ box, units }, width, height, zoom) {
  const [left, right, bottom, top] = box;
  const [x0, y0, sx, sy] = units;
  const [perX, perY] = [width / (right - left), height / (top - bottom)];
  const x = (value) => pixel((value - left) * perX);
  const y = (value) => pixel((top - value) * perY);
  return {
    width,
    height,
    zoom,
    labels: new Map(), // for each layer of text, the boxes that its words have taken
    x,
    y,
    userRange: [x0 + sx * left, x0 + sx * right, y0 + sy * bottom, y0 + sy * top],
    fromUser: ([u, v]) => [x((u - x0) / sx), y((v - y0) / sy)],
    toUser: ([px, py]) => [
      rounded(x0 + sx * (left + px / perX), sx / perX),
      rounded(y0 + sy * (top - py / perY), sy / perY),
    ],
  };
}

/** Digits much finer than a pixel would only make links long. */
function rounded(value, perPixel) {
  return Number(value.toFixed(Math.max(0, Math.min(30, Math.ceil(-Math.log10(perPixel / 2))))));
}

/** About `count` round numbers between two ends. */
export function ticks(low, high, count) {
  const rough = (high - low) / count;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((multiple) => 1.3 * multiple * power >= rough);
  const first = Math.ceil(low / step);
  const length = Math.min(20, Math.floor(high / step) - first + 1);
  return Array.from({ length }, (_, n) => Number(((first + n) * step).toPrecision(15)));
}
