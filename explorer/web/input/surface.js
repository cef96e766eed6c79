// A panel as a press finds it: the active tool, and the marks on show.

import { plain } from "../connection/wire.js";
import { activeTool } from "../controls/toolbox.js";
import { distance, inside } from "./press.js";
import { zooms } from "./zoom.js";

const CORNER = 1.3; // how far a shape's corners reach, in its radii

/** @type {(view: PanelView) => Surface} */
export function surfaceOf(view) {
  const { store, panel, scale } = view;
  const tool = panel.editable ? activeTool(store.state) : undefined;
  const layers = panel.layers
    .filter((layer) => layer.kind === "marks")
    .filter(({ opacity }) => opacity)
    .reverse();
  const own = layers.findIndex((layer) => layer.handle === tool?.field);
  // A lesson may hide the points, and then no tool edits them.
  const action = tool && (own >= 0 || tool.action === "place") ? tool.action : "none";
  const inTheWay = layers.filter((layer, n) => layer.handle || (n < own && !layer.hollow));
  return {
    tool: panel.picks ? (panel.picks.follows ? "pick" : "choose") : action,
    field: tool?.field ?? "",
    xOnly: Boolean(tool?.x_only),
    marks: () =>
      inTheWay
        .flatMap((layer) => marksOf(layer, store.state, scale))
        .filter(({ at, radius }) => distance(at, inside(scale, at)) <= radius),
    width: scale.width,
    height: scale.height,
    magnified: scale.zoom,
    zoomable: zooms(view),
    zoomed: zooms(view) && Boolean(store.state.scene?.zoom),
    random: Math.random,
  };
}

/** @type {(layer: Marks, state: State, scale: Scale) => PanelMark[]} */
function marksOf({ handle: field, xy, index: indices, size }, { scene, drawn, frame }, scale) {
  /** @param {number} n */
  const radiusOf = (n) => CORNER * scale.zoom * (typeof size === "number" ? size : (size[n] ?? size[0] ?? 5));
  const pairs = /** @type {Pair[] | undefined} */ (field && scene?.[field]);
  if (!field || !pairs || pairs === drawn[field]) {
    return Array.from({ length: xy.length / 2 }, (_, n) => {
      return { field, index: indices?.[n] ?? n, at: [scale.x(xy[2 * n]), scale.y(xy[2 * n + 1])], radius: radiusOf(n) };
    });
  }
  // The Frame lags behind the Scene. What it left out, such as the points of a third class, stays out of reach.
  const shown = new Set(indices);
  const listed = /** @type {Pair[]} */ ((indices && (drawn[field] ?? plain(frame.own[field]?.[field]))) ?? []);
  const hidden = new Set(listed.filter((_, n) => !shown.has(n)).map(String));
  const marks = pairs.map((pair, index) => ({ field, index, at: scale.fromUser(pair), radius: radiusOf(index) }));
  return hidden.size ? marks.filter(({ index }) => !hidden.has(String(pairs[index]))) : marks;
}
