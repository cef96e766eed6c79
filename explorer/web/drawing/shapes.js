// Each mark's outline as SVG path data. Shapes of one radius look about equally large.

/** @typedef {(x: number, y: number, r: number) => string} Outline */

/** @param {number} value */
const f = (value) => Math.round(value * 10) / 10;
/** @type {Outline} */
const circle = (x, y, r) =>
  `M${f(x - r)} ${f(y)}a${f(r)} ${f(r)} 0 1 0 ${2 * f(r)} 0a${f(r)} ${f(r)} 0 1 0 ${-2 * f(r)} 0`;
/** @type {(x: number, y: number, corners: number[][], r: number) => string} */
const polygon = (x, y, corners, r) => `M${corners.map(([u, v]) => `${f(x + r * u)} ${f(y + r * v)}`).join("L")}z`;
/** @type {(radius: number, turns: number) => number[]} */
const polar = (radius, turns) => [Math.sin, Math.cos].map((wave) => -radius * wave(2 * Math.PI * turns));
const STAR = Array.from({ length: 10 }, (_, n) => polar(n % 2 ? 0.68 : 1.5, n / 10));
const PENTAGON = Array.from({ length: 5 }, (_, n) => polar(1.2, n / 5));
const PLUS = [0, 1, 2, 3].flatMap((n) => [
  polar(1.3, n / 4 - 0.055),
  polar(1.3, n / 4 + 0.055),
  polar(0.62, n / 4 + 0.125),
]);

/** @type {Record<Shape, Outline>} */
export const SHAPES = {
  circle,
  triangle: (x, y, r) => `M${f(x)} ${f(y - 1.4 * r)}l${f(1.25 * r)} ${f(2.15 * r)}h${f(-2.5 * r)}z`,
  square: (x, y, r) => `M${f(x - 0.85 * r)} ${f(y - 0.85 * r)}h${f(1.7 * r)}v${f(1.7 * r)}h${f(-1.7 * r)}z`,
  wedge: (x, y, r) => `M${f(x)} ${f(y + 1.4 * r)}l${f(1.25 * r)} ${f(-2.15 * r)}h${f(-2.5 * r)}z`,
  plus: (x, y, r) => polygon(x, y, PLUS, r),
  star: (x, y, r) => polygon(x, y, STAR, r),
  pentagon: (x, y, r) => polygon(x, y, PENTAGON, r),
  handle: (x, y, r) => circle(x, y, r) + circle(x, y, 0.4 * r),
  diamond: (x, y, r) => `M${f(x)} ${f(y - 1.25 * r)}l${r} ${1.25 * r}l${-r} ${1.25 * r}l${-r} ${-1.25 * r}z`,
  cross: (x, y, r) => `M${f(x - r)} ${f(y - r)}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`,
  target: (x, y, r) => `${circle(x, y, r)}M${f(x - 1.6 * r)} ${f(y)}h${3.2 * r}M${f(x)} ${f(y - 1.6 * r)}v${3.2 * r}`,
};

/**
 * The head of an arrow that arrives at (x, y) from (x0, y0).
 * @type {(x0: number, y0: number, x: number, y: number, size: number) => string}
 */
export function arrowHead(x0, y0, x, y, size) {
  const angle = Math.atan2(y0 - y, x0 - x);
  /** @param {number} turn */
  const barb = (turn) => `${f(x + size * Math.cos(angle + turn))} ${f(y + size * Math.sin(angle + turn))}`;
  return `M${barb(0.45)}L${f(x)} ${f(y)}L${barb(-0.45)}`;
}
