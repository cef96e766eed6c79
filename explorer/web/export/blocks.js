// The words of a slide, as SVG. A block is a function from a width to { element, height }.

import { sample, sampleWidth } from "../board/legend.js";
import { svg } from "../dom/dom.js";
import { textWidth } from "../dom/text.js";
import { color } from "../drawing/theme.js";

// A picture cannot carry the page's web font, so it takes one that every slide program has.
export const FONT = "Arial, Helvetica, sans-serif";
export const FONT_SIZE = 20; // pixels
const LEADING = 1.3;

/**
 * @typedef {{element: Element, height: number}} Laid
 * @typedef {(width: number) => Laid} Block
 * @typedef {{size?: number, bold?: boolean, role?: string, anchor?: "middle" | "end" | null}} TextStyle
 */

/**
 * @param {string} text
 * @param {TextStyle} [style]
 */
function measure(text, { size = FONT_SIZE, bold = false } = {}) {
  return textWidth(text, `${bold ? "bold " : ""}${size}px ${FONT}`);
}

/** @type {(x: number, y: number, ...children: Element[]) => SVGGElement} */
export const at = (x, y, ...children) => svg("g", { transform: `translate(${x} ${y})` }, ...children);

/**
 * One line with its top at y. The words become text nodes, so they can never become markup.
 * @type {(text: string, x: number, y: number, style?: TextStyle) => Element}
 */
function line(text, x, y, { size = FONT_SIZE, bold = false, role = "ink", anchor = null } = {}) {
  const parts = text.split(/(?<=\bE)_(in|out)\b/).map((part, n) => {
    if (!n) return part;
    return svg("tspan", n % 2 ? { dy: size / 5, "font-size": 0.75 * size } : { dy: -size / 5 }, part);
  });
  const look = { "font-size": size, "font-weight": bold && 700, fill: color(role), "text-anchor": anchor };
  return svg("text", { x, y: y + size, ...look }, ...parts);
}

/** @type {(text: string, width: number, look: TextStyle) => string[]} */
function wrapped(text, width, look) {
  const lines = [""];
  // A word wider than the line is broken anywhere.
  const pieces = text.split(/(?<= )/).flatMap((word) => (measure(word, look) > width ? [...word] : [word]));
  for (const piece of pieces) {
    if (lines.at(-1) && measure((lines.at(-1) + piece).trimEnd(), look) > width) lines.push("");
    lines[lines.length - 1] += piece;
  }
  return lines.map((each) => each.trimEnd()).filter(Boolean);
}

/** @type {(text: string, look?: TextStyle) => Block} */
export const paragraph =
  (text, look = {}) =>
  (width) => {
    const step = (look.size ?? FONT_SIZE) * LEADING;
    const x = look.anchor === "middle" ? width / 2 : 0;
    const lines = wrapped(text, width, look).map((each, n) => line(each, x, n * step, look));
    return { element: svg("g", {}, ...lines), height: lines.length * step };
  };

/** @param {Pick<Note, "text" | "warning">} note */
export const note = ({ text, warning }) =>
  paragraph(text, { size: FONT_SIZE - 2, role: warning ? "warning" : "muted", bold: warning });

/**
 * Blocks one under another. Empty ones take no room.
 * @type {(blocks: Block[], gap: number) => Block}
 */
export const stack = (blocks, gap) => (width) => {
  const element = svg("g");
  let height = 0;
  for (const block of blocks.map((make) => make(width)).filter((each) => each.height)) {
    if (height) height += gap;
    element.append(at(0, height, block.element));
    height += block.height;
  }
  return { element, height };
};

/**
 * Items in as many rows as they need. A layer lends its swatch.
 * @type {(items: {text: string, layer?: LegendEntry}[]) => Block}
 */
export const row = (items) => (width) => {
  const element = svg("g");
  let [x, y, height] = [0, 0, 0];
  for (const { text, layer } of items) {
    const indent = layer ? sampleWidth(layer) + 6 : 0;
    const words = paragraph(text)(width - indent);
    const length = indent + measure(text);
    if (x && x + length > width) [x, y] = [0, height + 4];
    element.append(at(x + indent, y, words.element));
    if (layer) element.append(at(x, y + 2, svg("path", sample(layer))));
    x += length + 1.2 * FONT_SIZE;
    height = Math.max(height, y + words.height);
  }
  return { element, height };
};

/**
 * Formulas with their titles, side by side, and smaller if they would be too wide.
 * @type {(all: [string, Outlines][]) => Block}
 */
export const formulas = (all) => (width) => {
  const element = svg("g", { "data-formulas": true });
  const height = Math.max(0, ...all.map(([, { box }]) => box[3]));
  let x = 0;
  for (const [title, set] of all) {
    const [left, top, length, tall] = set.box;
    element.append(line(title, x, height / 2 - 0.65 * FONT_SIZE, { bold: true }));
    x += measure(title, { bold: true }) + 0.6 * FONT_SIZE;
    const glyphs = set.glyphs.map(([d]) => svg("path", { d }));
    element.append(at(x - left, (height - tall) / 2 - top, svg("g", { fill: color("ink") }, ...glyphs)));
    x += length + 2 * FONT_SIZE;
  }
  const shrink = x ? Math.min(1, width / (x - 2 * FONT_SIZE)) : 1;
  return { element: svg("g", { transform: `scale(${shrink})` }, element), height: height * shrink };
};

/**
 * A table of readouts, in smaller type if it would be too wide.
 * @type {(table: Table) => Block}
 */
export const table =
  ({ head, rows, colors, foot }) =>
  (width) => {
    const all = head.length ? [head, ...rows] : rows;
    const count = Math.max(0, ...all.map((cells) => cells.length));
    /** @param {number} n */
    const widest = (n) => Math.max(...all.map((cells) => measure(cells[n] ?? "", { bold: !n })));
    const widths = Array.from({ length: count }, (_, n) => widest(n) + (n ? 1.4 * FONT_SIZE : 0));
    const ends = widths.map((_, n) => widths.slice(0, n + 1).reduce((a, b) => a + b));
    const shrink = Math.min(1, width / (ends.at(-1) ?? width));
    const step = 1.45 * FONT_SIZE;
    const lines = all.flatMap((cells, r) =>
      cells.map((text, n) => {
        const index = r - (all.length - rows.length);
        const role = index < 0 ? "muted" : n ? "ink" : (colors[index] ?? "ink");
        return line(text, n ? ends[n] : 0, r * step, { role, bold: !n && index >= 0, anchor: n ? "end" : null });
      }),
    );
    const body = { element: svg("g", { transform: `scale(${shrink})` }, ...lines), height: all.length * step * shrink };
    return stack([() => body, paragraph(foot, { size: FONT_SIZE - 4, role: "muted" })], 4)(width);
  };
