// While the host is out of reach, the points on screen still follow the Scene. The models wait for its return.

import { same } from "../state/reducer.js";
import { plain } from "./wire.js";

/** @type {Array<keyof Scene>} Where these differ, so do the sample, the tab or the units. */
const SETTING = ["view", "tab", "data", "N", "noise", "seed", "source", "standardise", "class_pair", "curve_axes"];

/** @typedef {{ scene: Scene, frame: ShownFrame }} Picture */

/**
 * Whether a Scene is a picture's own, but for edits of `list`.
 * @param {Scene} scene
 * @param {Picture} picture
 * @param {keyof Scene} list
 */
function fits(scene, picture, list) {
  const explicit = picture.frame.own[list] ?? {};
  /** @param {keyof Scene} field */
  const agrees = (field) =>
    same(scene[field], picture.scene[field]) || (field in explicit && same(scene[field], plain(explicit[field])));
  return SETTING.every(agrees) && Boolean(scene[list] || !picture.scene[list]);
}

/**
 * A layer of the Scene's points, each with the look of the tool that adds its like. Other classes are not on show.
 * @param {Marks} layer
 * @param {Panel} panel
 * @param {Tool[]} tools
 * @param {Scene} scene
 * @returns {Marks}
 */
function marksOf(layer, { units: [x0, y0, sx, sy] }, tools, scene) {
  const points = /** @type {Pair[]} */ (scene[tools[0].field] ?? []);
  const labels = /** @type {number[]} */ ((tools[0].labels && scene[tools[0].labels]) || []);
  const looks = [...tools.map(({ mark }) => mark ?? [layer.shapes[0], layer.colors[0]]), ["circle", "muted"]];
  const places = points.map((_, n) => tools.findIndex((tool) => tool.label_value === (labels[n] ?? 0)));
  const style = places.map((place) => (place < 0 ? tools.length : place));
  const xy = points.flatMap(([x, y]) => [(x - x0) / sx, (y - y0) / sy]);
  return {
    ...layer,
    xy: Object.assign(Float64Array.from(xy), { shape: [points.length, 2] }),
    style: Object.assign(Int8Array.from(style), { shape: [points.length] }),
    shapes: /** @type {Shape[]} */ (looks.map(([shape]) => shape)),
    colors: looks.map(([, color]) => color),
    size: typeof layer.size === "number" ? layer.size : 5,
    index: null,
  };
}

/**
 * The first of the pictures that fits the Scene, with the Scene's points. If none fits, the first without any.
 * Marks that stand on the old points, such as the rings of support vectors, go.
 * @param {Scene} scene
 * @param {Picture[]} pictures
 * @returns {(Picture & { editable: boolean }) | null}
 */
export function withTruePoints(scene, pictures) {
  const list = pictures[0]?.frame.tools.find(({ action }) => action === "add")?.field;
  if (!list) return null;
  const fitting = pictures.find((picture) => fits(scene, picture, list));
  const { frame, scene: drawn } = fitting ?? pictures[0];
  const tools = frame.tools.filter(({ action, field }) => action === "add" && field === list);
  const unchanged = tools.every(({ labels }) => [list, labels || list].every((field) => scene[field] === drawn[field]));
  if (fitting && unchanged) return { ...fitting, editable: true };
  const panels = frame.panels.map((panel) => {
    const points = panel.layers.find((layer) => layer.kind === "marks" && layer.handle === list);
    if (points?.kind !== "marks") return panel;
    if (!fitting) return { ...panel, layers: [] };
    const others = panel.layers.filter((layer) => layer.kind !== "marks" || (layer.handle && layer.handle !== list));
    return { ...panel, layers: [...others, marksOf(points, panel, tools, scene)] };
  });
  return { scene: drawn, frame: { ...frame, panels }, editable: Boolean(fitting) };
}

/** @param {Store} store */
export function followPointsOffline(store) {
  /** @type {Picture[]} The last one drawn, and the last whose points were still a recipe, to which Undo may return. */
  let pictures = [];
  store.watch(({ scene, drawn, frame, offline }, before, { type }) => {
    if (type === "drawn" && frame !== before.frame) {
      const [picture, list] = [{ scene: drawn, frame }, frame.tools.find(({ action }) => action === "add")?.field];
      pictures = list && drawn[list] ? [picture, ...pictures.slice(-1)] : [picture];
    }
    const changed = scene !== before.scene || (!before.offline && scene !== drawn);
    const picture = offline && scene && changed && withTruePoints(scene, pictures);
    if (picture) store.dispatch("sketch", picture);
  });
}
