// One panel: canvases for its fields and its crowds of marks, under SVG for everything else, with its own controls and notes.

import { controls } from "../controls/controls.js";
import { prose, sentences } from "../dom/text.js";
import { div, h, useLayoutEffect, useMemo, useRef, useState } from "../dom/view.js";
import { drawAxes } from "../drawing/axes.js";
import { theme } from "../drawing/theme.js";
import { listenToKeys } from "../input/cursor.js";
import { listenToPointer } from "../input/pointer.js";
import { describe } from "./description.js";
import { layerViews } from "./layers.js";
import { placePlot } from "./plot.js";
import { notes } from "./readouts.js";
import { makeTip } from "./tip.js";

/** @import { Room } from "./plot.js" */

const ROOM_FOR_AXES = 190; // pixels; a smaller panel has only its frame

/** @type {(panel: Panel, room: Room, narrow: boolean) => {scale: Scale, style: string, axes: View}} */
function layOut(panel, room, narrow) {
  /** @type {Panel} */
  const shown = Math.min(room.width, room.height) < ROOM_FOR_AXES ? { ...panel, axes: panel.axes && ["", ""] } : panel;
  const { left, top, scale } = placePlot(shown, room, narrow);
  /** @param {Element | null} element */
  const ref = (element) => element && drawAxes(element, shown, scale, narrow);
  const style = `left:${left}px;top:${top}px;width:${scale.width}px;height:${scale.height}px`;
  return { scale, style, axes: h("svg", { ref, class: "axes", "aria-hidden": true }) };
}

/** @type {(plot: Element, resized: (room: Room) => void) => () => void} */
function observeRoom(plot, resized) {
  const observer = new ResizeObserver(([{ contentRect: box }]) => {
    const zoom = Number(getComputedStyle(plot).getPropertyValue("--zoom") || 1);
    if (box.width) resized({ width: Math.floor(box.width), height: Math.floor(box.height), zoom });
  });
  observer.observe(plot);
  return () => observer.disconnect();
}

/** @param {{board: Board, panel: Panel}} props */
export function PanelFigure({ board: { store, hand, player, host }, panel }) {
  const { frame, gesture } = store.state;
  const [room, setRoom] = useState(/** @type {Room | null} */ (null));
  const [, renderAnew] = useState({});
  const view = useRef(/** @type {PanelView} */ ({ store, hand, follow: () => renderAnew({}) })).current;
  const narrow = frame.panels.length > 1;
  const shape = JSON.stringify([panel.box, panel.units, panel.axes, panel.square, room, narrow, theme.name]);
  const layout = useMemo(() => room && layOut(panel, room, narrow), [shape]);
  Object.assign(view, { panel, scale: layout?.scale });

  const area = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    view.area = /** @type {HTMLElement} */ (area.current);
    view.tip = makeTip(view, host);
    listenToPointer(view);
    listenToKeys(view);
    return observeRoom(/** @type {Element} */ (view.area.parentElement), setRoom);
  }, []);
  useLayoutEffect(() => store.watch((now, before) => now.ghost !== before.ghost && view.follow()), []);
  useLayoutEffect(() => view.tip.hide(), [panel]);
  useMemo(() => layout?.scale.labels.clear(), [panel]); // before the layers place theirs

  const description = useRef("");
  if (layout && !gesture) description.current = describe(panel, layout.scale, store.state);
  const props = { ref: area, class: "area", role: "application", tabindex: 0, "aria-label": description.current };
  const data = { "data-panel": panel.name, "data-editable": panel.editable, "data-picks": Boolean(panel.picks) };
  const drawing = layout && [layerViews(view, player.glide), layout.axes];
  return h(
    "div",
    { class: "panel", "data-square": panel.square },
    div("title", prose(sentences(panel.title, panel.instruction))),
    div("plot", h("div", { ...props, ...data, style: layout?.style }, h("div", {}, drawing))),
    div("foot", controls(store, panel.controls), notes(panel.notes)),
  );
}
