// The key to the picture, made from the layers that name themselves.

import { html, keyed, set, svg } from "../dom/dom.js";
import { write } from "../dom/text.js";
import { lineStyle, markStyle } from "../drawing/layers.js";
import { SHAPES } from "../drawing/shapes.js";
import { color, theme } from "../drawing/theme.js";
import { colorsOf, layersOf, lights } from "./lights.js";

/** @type {(mark: [Shape, string], legend?: string) => MarkLook} */
export const lookOf = ([shape, role], legend = "") => ({
  kind: "marks",
  shapes: [shape],
  colors: [role],
  size: 8,
  hollow: false,
  legend,
});

/** @param {LegendEntry} layer */
function sample(layer) {
  if (layer.kind === "marks")
    return { d: SHAPES[layer.shapes[0]](11, 11, layer.hollow ? 8 : 6.5), ...markStyle(layer, 0, 1) };
  if (layer.kind === "lines") return { d: "M1 11H31", opacity: Math.max(layer.opacity, 0.3), ...lineStyle(layer, 1) };
  return { d: "M1 6H31V16H1Z", fill: color(layer.colors[1]), "fill-opacity": layer.opacity, stroke: color("muted") };
}

/**
 * A small sample of a layer.
 * @param {LegendEntry} layer
 */
export function swatch(layer) {
  const width = layer.kind === "marks" ? 22 : 32;
  const attributes = { class: "swatch", viewBox: `0 0 ${width} 22`, "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", sample(layer)));
}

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

/**
 * @param {Element} parent
 * @returns {(frame: ShownFrame) => void}
 */
export function legendIn(parent) {
  /** @param {LegendEntry} layer */
  const look = (layer) => [layer.legend, colorsOf(layer)[0], "hollow" in layer && layer.hollow, theme.name].join();
  const show = keyed(parent, look, (layer) => ({
    element: html("span", {}, swatch(layer), write(html("span"), layer.legend)),
    update() {},
  }));
  return (frame) => {
    const entries = named(frame);
    show(entries).forEach(({ element }, n) => {
      set(element, {
        "data-lights": lights(frame, (layer) => layer.kind !== "text" && layer.legend === entries[n].legend),
      });
    });
  };
}
