// The key to the picture, made from the layers that name themselves.

import { html, keyed, set, svg } from "../dom/dom.js";
import { write } from "../dom/text.js";
import { lineStyle, markStyle } from "../drawing/layers.js";
import { SHAPES } from "../drawing/shapes.js";
import { color, theme } from "../drawing/theme.js";
import { layersOf, lights } from "./lights.js";

/** A small sample of a layer. */
export function swatch(layer) {
  const samples = {
    marks: () => ({ d: SHAPES[layer.shapes[0]](11, 11, layer.hollow ? 8 : 6.5), ...markStyle(layer, 0, 1) }),
    lines: () => ({ d: "M1 11H31", opacity: Math.max(layer.opacity, 0.3), ...lineStyle(layer, 1) }),
    field: () => ({
      d: "M1 6H31V16H1Z",
      fill: color(layer.colors[1]),
      "fill-opacity": layer.opacity,
      stroke: color("muted"),
    }),
  };
  const width = layer.kind === "marks" ? 22 : 32;
  const attributes = { class: "swatch", viewBox: `0 0 ${width} 22`, "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", samples[layer.kind]()));
}

/** The classes' entries, where no tools name them. A stage of Lloyd's run shows the points without classes. */
export function classKeys(frame) {
  const inks = frame.panels
    .flatMap((panel) => panel.layers)
    .filter((layer) => layer.name === "points")
    .flatMap(({ colors, style }) => [...new Set(style ?? [0])].map((n) => colors[n % colors.length]));
  return frame.tools
    .filter((tool) => tool.label_value && inks.includes(tool.mark?.[1]))
    .map(({ label, mark }) => ({ kind: "marks", shapes: [mark[0]], colors: [mark[1]], size: 6, legend: label }));
}

/** One layer for each entry of the legend. */
export function named(frame) {
  const layers = [...(frame.classes ?? []), ...layersOf(frame)].filter((layer) => layer.legend);
  return [...new Map(layers.map((layer) => [layer.legend, layer])).values()];
}

export function legendIn(parent) {
  const look = (layer) => [layer.legend, layer.color ?? layer.colors[0], layer.hollow, theme.name].join();
  const show = keyed(parent, look, (layer) => ({
    element: html("span", {}, swatch(layer), write(html("span"), layer.legend)),
    update() {},
  }));
  return (frame) => {
    const entries = named(frame);
    show(entries).forEach(({ element }, n) => {
      set(element, { "data-lights": lights(frame, ({ legend }) => legend === entries[n].legend) });
    });
  };
}
