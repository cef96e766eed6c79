// The key to the picture, made from the layers that name themselves.

import { prose } from "../dom/text.js";
import { div, h } from "../dom/view.js";
import { lineStyle, markStyle } from "../drawing/layers.js";
import { SHAPES } from "../drawing/shapes.js";
import { color } from "../drawing/theme.js";
import { layersOf, lights } from "./lights.js";

/** @type {(mark: [Shape, string], legend?: string) => MarkLook} */
export const lookOf = ([shape, role], legend = "") => ({
  kind: "marks",
  shapes: [shape],
  colors: [role],
  size: 8,
  hollow: false,
  legend,
});

/**
 * The path that stands for a layer in the legend.
 * @param {LegendEntry} layer
 */
export function sample(layer) {
  if (layer.kind === "marks")
    return { d: SHAPES[layer.shapes[0]](11, 11, layer.hollow ? 8 : 6.5), ...markStyle(layer, 0, 1) };
  if (layer.kind === "lines") return { d: "M1 11H31", opacity: Math.max(layer.opacity, 0.3), ...lineStyle(layer, 1) };
  return { d: "M1 6H31V16H1Z", fill: color(layer.colors[1]), "fill-opacity": layer.opacity, stroke: color("muted") };
}

/** @param {LegendEntry} layer */
export const sampleWidth = ({ kind }) => (kind === "marks" ? 22 : 32);

/** @param {LegendEntry} layer */
export const swatch = (layer) =>
  h("svg", { class: "swatch", viewBox: `0 0 ${sampleWidth(layer)} 22`, "aria-hidden": true }, h("path", sample(layer)));

/**
 * The classes' entries, where no tools name them. A stage of Lloyd's run shows the points without classes.
 * @param {Frame} frame
 */
export function classKeys(frame) {
  const inks = layersOf(frame)
    .filter((layer) => layer.kind === "marks")
    .filter((layer) => layer.name === "points")
    .flatMap(({ colors, style }) => [...new Set(style ?? [0])].map((n) => colors[n % colors.length]));
  return frame.tools.flatMap(({ label, label_value, mark }) =>
    label_value && mark && inks.includes(mark[1]) ? [lookOf(mark, label)] : [],
  );
}

/**
 * One layer for each entry of the legend.
 * @param {ShownFrame} frame
 */
export function named(frame) {
  const layers = [...(frame.classes ?? []), ...layersOf(frame)].filter((layer) => layer.kind !== "text");
  return [...new Map(layers.filter((layer) => layer.legend).map((layer) => [layer.legend, layer])).values()];
}

/** @param {ShownFrame} frame */
export function legend(frame) {
  const entries = named(frame).map((entry) => {
    const lit = lights(frame, (layer) => layer.kind !== "text" && layer.legend === entry.legend);
    return h("span", { key: entry.legend, "data-lights": lit }, swatch(entry), h("span", {}, prose(entry.legend)));
  });
  return div("legend", entries);
}
