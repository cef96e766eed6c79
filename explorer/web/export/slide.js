// A Frame as one SVG of a slide's shape: its panels, drawn by the board's own painters, and the words around them.

import { classKeys, named } from "../board/legend.js";
import { image, placePlot, stillLayers } from "../board/plot.js";
import { context2d, set, svg } from "../dom/dom.js";
import { typed } from "../dom/text.js";
import { drawAxes } from "../drawing/axes.js";
import { color } from "../drawing/theme.js";
import { at, FONT, FONT_SIZE, formulas, note, paragraph, row, stack, table } from "./blocks.js";

/**
 * @import { Block, Laid } from "./blocks.js"
 * @typedef {{keys: Block[], tables: Block[], notes: Block[], chart: string | null}} Facts
 */

const [WIDTH, HEIGHT] = [1280, 720]; // it grows taller rather than lose a word
const MARGIN = 32;
const GAP = 28;
const ZOOM = 1.2;
const WIDER_TYPE = 1.3; // than the page's, for which a diagram's words are laid out
const MIN_PLOT_HEIGHT = 340;
const MIN_CHART_HEIGHT = 240;

/**
 * `remarks` are notes beyond the Frame's own. `chart` is the address of a picture to stand beside the panels.
 * @param {Pick<State, "frame" | "drawn" | "typeset">} state
 * @param {Pick<Note, "text" | "warning">[]} remarks
 * @param {string | null} chart
 */
export function slide({ frame, drawn: scene, typeset }, remarks = [], chart = null) {
  const width = WIDTH - 2 * MARGIN;
  const top = paragraph(frame.title, { size: 30, bold: true })(width);
  // Room for two lines, so that the panels hold still while an animation's caption changes.
  const caption = paragraph(frame.caption, { size: FONT_SIZE + 1 })(width);
  const typesetOnes = frame.formulas.filter(([, tex]) => typeset[tex]);
  const foot = formulas(typesetOnes.map(([title, tex]) => [title, typeset[tex]]))(width);
  const below = Math.max(caption.height, frame.timeline ? 2.8 * FONT_SIZE : 0) + (foot.height && foot.height + 8);
  const bodyTop = 24 + top.height + 12;
  const layOut = frame.layout === "wide" ? wide : side;
  const body = layOut(frame, { ...facts(frame, scene, remarks), chart }, HEIGHT - bodyTop - below - 28);
  const height = Math.max(HEIGHT, Math.ceil(bodyTop + body.height + below + 28));
  const picture = svg(
    "svg",
    { width: WIDTH, height, viewBox: `0 0 ${WIDTH} ${height}`, "font-family": FONT },
    svg("title", {}, frame.title),
    svg("rect", { width: "100%", height: "100%", fill: color("paper") }),
    at(MARGIN, 24, top.element),
    at(MARGIN, bodyTop, body.element),
    at(MARGIN, bodyTop + body.height + 12, caption.element),
    at(MARGIN, height - 16 - foot.height, foot.element),
  );
  separateHalos(picture);
  return picture;
}

/**
 * @param {ShownFrame} frame
 * @param {Scene} scene
 * @param {Pick<Note, "text" | "warning">[]} remarks
 */
export function facts(frame, scene, remarks) {
  const scaled = frame.panels.some(({ units, square }) => square && units.join() !== "0,0,1,1") && scene.standardise;
  const entries = named({ ...frame, classes: frame.classes?.length ? frame.classes : classKeys(frame) });
  const keys = [
    row(entries.map((layer) => ({ text: layer.legend, layer }))),
    row([...settings([...frame.controls, ...frame.more]), ...(scaled ? [{ text: "standardised" }] : [])]),
    paragraph(frame.timeline?.label ?? "", { bold: true }),
  ];
  return { keys, tables: frame.tables.map(table), notes: [...remarks, ...frame.notes].map(note) };
}

/**
 * What a control is set to.
 * @param {Control | Entry} control
 */
function setting(control) {
  if (control.kind === "slider") return `${control.label} = ${control.shown || typed(control.value)}`;
  if (control.kind === "switch") return control.on ? control.label : "";
  const chosen = control.kind === "choice" && control.options[control.selected];
  return chosen ? [control.label, chosen[0]].filter(Boolean).join(": ") : "";
}

/** @param {(Control | Entry)[]} controls */
const settings = (controls) => controls.map((control) => ({ text: setting(control) })).filter(({ text }) => text);

/** @type {(left: Laid, x: number, right: Laid) => Laid} */
function beside(left, x, right) {
  return { element: svg("g", {}, left.element, at(x, 0, right.element)), height: Math.max(left.height, right.height) };
}

/** @type {(frame: Frame, facts: Facts, height: number) => Laid} */
function side(frame, { keys, tables, notes, chart }, height) {
  const full = WIDTH - 2 * MARGIN;
  const squares = frame.panels.every((panel) => panel.square);
  const width = Math.min(squares ? frame.panels.length * (height + 30) : full, 0.62 * full);
  const words = stack([...keys, ...tables, ...notes], 18)(full - width - GAP);
  const room = { width: full - width - GAP, height: Math.max(MIN_CHART_HEIGHT, height - words.height - 12) };
  const drawn = chart && { element: image(chart, room), height: room.height };
  const column = drawn ? stack([() => words, () => drawn], 12)(room.width) : words;
  return beside(panels(frame.panels, width, height), width + GAP, column);
}

/** @type {(frame: Frame, facts: Facts, height: number) => Laid} */
function wide(frame, { keys, tables, notes }, height) {
  const blocks = [...keys, ...notes];
  const width = WIDTH - 2 * MARGIN;
  const half = (width - GAP) / 2;
  const words = tables.length
    ? beside(stack(blocks, 8)(half), half + GAP, stack(tables, 8)(half))
    : stack(blocks, 8)(width);
  return stack([() => panels(frame.panels, width, height - words.height - 12), () => words], 12)(width);
}

/**
 * Panels side by side, with their plots level. Each such drawing in one document needs its own `id`.
 * @type {(all: Panel[], width: number, height: number, id?: string) => Laid}
 */
export function panels(all, width, height, id = "panel") {
  const each = (width - GAP * (all.length - 1)) / all.length;
  const titles = all.map((panel) => paragraph(panel.title, { bold: true, anchor: "middle" })(each));
  const feet = all.map((panel) => stack([row(settings(panel.controls)), ...panel.notes.map(note)], 4)(each));
  /** @param {Laid[]} blocks */
  const tallest = (blocks) => Math.max(0, ...blocks.map((block) => block.height));
  const room = Math.max(MIN_PLOT_HEIGHT, height - tallest(titles) - tallest(feet) - 8);
  const plots = all.map((panel, n) => plot(panel, each, room, `${id}-${n}`));
  const footTop = tallest(titles) + tallest(plots) + 8;
  const columns = plots.map(({ element }, n) =>
    at(n * (each + GAP), 0, titles[n].element, at(0, tallest(titles), element), at(0, footTop, feet[n].element)),
  );
  return { element: svg("g", {}, ...columns), height: footTop + tallest(feet) };
}

/** @type {(panel: Panel, roomAcross: number, roomDown: number, id: string) => Laid} */
function plot(panel, roomAcross, roomDown, id) {
  const fitted = { ...panel, least_width: WIDER_TYPE * panel.least_width };
  const { left, top, bottom, scale } = placePlot(fitted, { width: roomAcross, height: roomDown, zoom: ZOOM });
  const axes = svg("g");
  drawAxes(axes, panel, scale);
  const clip = svg("clipPath", { id }, svg("rect", { width: scale.width, height: scale.height }));
  const drawing = set(stillLayers(panel, scale), { "clip-path": `url(#${id})` });
  return {
    element: set(at(left, top, clip, drawing, axes), { "data-panel": panel.name }),
    height: top + scale.height + bottom,
  };
}

/**
 * A program that ignores `paint-order` would paint each halo over its words, so the halo becomes a copy behind them.
 * @param {Element} picture
 */
function separateHalos(picture) {
  for (const element of picture.querySelectorAll("[paint-order]")) {
    set(element, { "paint-order": null });
    if (element.getAttribute("stroke") === "none") continue;
    const halo = /** @type {Element} */ (element.cloneNode(true));
    element.before(set(halo, { fill: "none", "data-layer": null, "aria-hidden": "true" }));
    set(element, { stroke: "none" });
  }
}

/**
 * The text of an SVG file. XML has no way to write most control characters.
 * @param {Element} picture
 */
export function serialised(picture) {
  return new XMLSerializer().serializeToString(picture).replace(/[^\t\n\r -\ufffd]/g, "\ufffd");
}

/**
 * @param {Element} picture
 * @param {number} scale
 */
export async function rasterised(picture, scale) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([serialised(picture)], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(Math.round(image.width * scale), Math.round(image.height * scale));
  context2d(canvas).drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}
