// One panel: canvases for its fields and its crowds of marks, under SVG for everything else, with its own controls and notes.

import { controls } from "../controls/controls.js";
import { div, html, keyed, set, svg } from "../dom/dom.js";
import { prose, sentences } from "../dom/text.js";
import { render } from "../dom/view.js";
import { drawAxes } from "../drawing/axes.js";
import { drawCrowd, heldOutOf } from "../drawing/crowd.js";
import { drawField, drawLayer } from "../drawing/layers.js";
import { theme } from "../drawing/theme.js";
import { listenToKeys } from "../input/cursor.js";
import { listenToPointer } from "../input/pointer.js";
import { describe } from "./description.js";
import { placePlot } from "./plot.js";
import { notes } from "./readouts.js";
import { makeTip } from "./tip.js";

/** @typedef {Lines | DrawnMarks | TextLayer} SvgLayer */
/** @import { Room } from "./plot.js" */

const ROOM_FOR_AXES = 190; // pixels; a smaller panel has only its frame
const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Board} board */
export function makePanel({ store, hand, player, host }) {
  const [title, fields, foot] = ["title", "fields", "foot"].map((name) => div(name));
  const axes = svg("g");
  const layers = svg("g");
  const sketch = svg("g");
  const drawing = svg("svg", { class: "drawing", "aria-hidden": "true" }, layers, sketch);
  const area = html(
    "div",
    { class: "area", role: "application", tabindex: 0 },
    fields,
    drawing,
    svg("svg", { class: "axes", "aria-hidden": "true" }, axes),
  );
  const plot = div("plot", area);
  const element = div("panel", title, plot, foot);
  /** @type {Partial<PanelView>} */
  const unsized = { element, area, store, hand, update, follow };
  const view = /** @type {PanelView} */ (unsized);
  view.tip = makeTip(view, host);
  /** @type {Room | null} */
  let room = null;
  let laidOut = "";
  /** @type {ReturnType<typeof makeLayer>[]} */
  let parts = [];

  const showCanvases = keyed(
    fields,
    (/** @type {Field | Marks} */ layer) => layer.name,
    () => makeCanvas(view),
  );
  const showLayers = keyed(
    layers,
    (/** @type {SvgLayer} */ layer) => `${layer.kind} ${layer.name}`,
    () => makeLayer(view, player),
  );
  const showSketch = keyed(
    sketch,
    (_, n) => String(n),
    () => makeLayer(view, player),
  );

  const sketched = () => [
    ...(view.panel.name === "plane" ? store.state.ghost : []),
    ...hand.sketched.filter((each) => each.view === view).map(({ layer }) => layer),
    ...view.panel.layers.flatMap((layer) => heldOutOf(layer, heldIn(view))),
  ];

  /** @param {Panel} panel */
  function update(panel) {
    if (panel !== view.panel) view.tip.hide();
    view.panel = panel;
    set(element, { "data-square": panel.square });
    set(area, { "data-panel": panel.name, "data-editable": panel.editable, "data-picks": Boolean(panel.picks) });
    render(prose(sentences(panel.title, panel.instruction)), title);
    render([controls(store, panel.controls), notes(panel.notes)], foot);
    if (!room) return;
    layOut(panel, room);
    view.scale.labels.clear();
    const placed = panel.layers.filter((layer) => layer.kind !== "field");
    const crowds = placed.filter((layer) => layer.kind === "marks").filter(({ crowd }) => crowd);
    showCanvases([...panel.layers.filter((layer) => layer.kind === "field"), ...crowds]);
    parts = showLayers(placed.filter((layer) => !(layer.kind === "marks" && layer.crowd)));
    showSketch(sketched());
    if (!store.state.gesture) set(area, { "aria-label": describe(panel, view.scale, store.state.frame.caption) });
  }

  /** @type {(panel: Panel, room: Room) => void} */
  function layOut(panel, room) {
    const narrow = store.state.frame.panels.length > 1;
    const key = JSON.stringify([panel.box, panel.units, panel.axes, panel.square, room, narrow, theme.name]);
    if (key === laidOut) return;
    laidOut = key;
    /** @type {Panel} */
    const shown =
      Math.min(room.width, room.height) < ROOM_FOR_AXES ? { ...panel, axes: panel.axes && ["", ""] } : panel;
    const { left, top, scale } = placePlot(shown, room, narrow);
    area.style.cssText = `left:${left}px;top:${top}px;width:${scale.width}px;height:${scale.height}px`;
    view.scale = scale;
    drawAxes(axes, shown, view.scale, narrow);
  }

  /** Show what the hand has done, ahead of the Frame. */
  function follow() {
    for (const part of parts) part.follow();
    showSketch(sketched());
  }

  new ResizeObserver(([{ contentRect }]) => {
    if (!contentRect.width) return;
    const zoom = Number(getComputedStyle(plot).getPropertyValue("--zoom") || 1);
    room = { width: Math.floor(contentRect.width), height: Math.floor(contentRect.height), zoom };
    update(view.panel);
  }).observe(plot);
  store.watch((now, before) => now.ghost !== before.ghost && room && area.isConnected && showSketch(sketched()));
  listenToPointer(view);
  listenToKeys(view);
  return view;
}

/** @param {PanelView} view */
const heldIn = (view) => (view.hand.held?.view === view ? view.hand.held : null);

/** @type {(view: PanelView) => Part<Field | Marks>} */
function makeCanvas(view) {
  const element = html("canvas");
  return {
    element,
    update: (layer) => (layer.kind === "field" ? drawField(element, layer) : drawCrowd(element, layer, view.scale)),
  };
}

/**
 * A layer, which glides from its last place when the timeline has just taken a step.
 * @param {PanelView} view
 * @param {Board["player"]} player
 */
function makeLayer(view, player) {
  const element = svg("g");
  /** @type {SvgLayer} */
  let shown;
  /** @type {NdArray | number[]} */
  let xy = [];
  let animation = 0;
  const paint = () => drawLayer(element, shown, xy, view.scale, heldIn(view));

  /** @param {SvgLayer} layer */
  function update(layer) {
    const [from, to, duration] = [xy, layer.xy, player.glide];
    shown = layer;
    if (layer.kind === "marks" && !layer.opacity && view.store.state.gesture) return; // Nobody can point at it now.
    cancelAnimationFrame(animation);
    const glides =
      layer.kind !== "text" && layer.glide && duration && from.length === to.length && !REDUCED_MOTION.matches;
    const start = performance.now();
    const advance = () => {
      const time = glides ? (performance.now() - start) / duration : 1;
      const share = time * time * (3 - 2 * time);
      xy = time < 1 ? Array.from(to, (value, i) => from[i] + (value - from[i]) * share) : to;
      paint();
      if (time < 1) animation = requestAnimationFrame(advance);
    };
    advance();
  }

  return { element, update, follow: () => shown.kind === "marks" && shown.handle && paint() };
}
