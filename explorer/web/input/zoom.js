// Zooming and panning a plane. The Scene holds the part on show, so each boundary is traced afresh for it.

import { clamp, rounded, userRange } from "../drawing/scale.js";

const STEP = 1.5; // of one press of + or −
const MAX_ZOOM = 1000; // times the whole window, in or out
const WHEEL_STEP = 400; // pixels of the wheel for one step; a touchpad's pinch reports far fewer
const DEBOUNCE = 250; // milliseconds after which the wheel's gesture has ended

/** @param {PanelView} view */
export const zooms = ({ store, panel }) => Boolean(store.state.frame.fit && panel.whole);

/**
 * The part on show in the user's units, which may be ahead of the Frame.
 * @type {(store: Store, panel: Panel) => number[]}
 */
export function shownPart({ state: { scene, drawn } }, panel) {
  return (scene?.zoom !== drawn.zoom && scene?.zoom) || userRange(panel);
}

/**
 * Scale `part` by `factor`, and bring the place at `from` to `to`. Both are shares of the panel, from the bottom left.
 * @type {(store: Store, panel: Panel, part: number[], factor: number, from: number[], to?: number[]) => void}
 */
export function reframe(store, panel, part, factor, from, to = from) {
  const [left, right] = panel.whole ?? panel.box;
  const whole = (right - left) * panel.units[2];
  const width = part[1] - part[0];
  const scale = clamp(factor * width, whole / MAX_ZOOM, whole * MAX_ZOOM) / width;
  const zoom = [0, 1].flatMap((axis) => {
    const size = part[2 * axis + 1] - part[2 * axis];
    const low = part[2 * axis] + (from[axis] - to[axis] * scale) * size;
    return [low, low + size * scale].map((edge) => rounded(edge, 4 - Math.log10(size * scale)));
  });
  store.change({ zoom }, { live: true });
}

/** @type {(view: PanelView, at: Pixel) => number[]} */
export const shares = ({ scale }, [x, y]) => [x / scale.width, 1 - y / scale.height];

/**
 * Out by some steps, or in by negative ones.
 * @type {(store: Store, steps: number, around?: number[]) => void}
 */
export function zoomBy(store, steps, around = [0.5, 0.5]) {
  const panel = store.state.frame.panels.find(({ whole }) => whole);
  if (panel) reframe(store, panel, shownPart(store, panel), STEP ** steps, around);
}

/**
 * Where the page scrolls, the wheel is the page's unless Ctrl is held.
 * @type {(view: PanelView, pageScrolls: () => boolean) => void}
 */
export function listenToWheel(view, pageScrolls) {
  const { area, store } = view;
  let timer = 0;
  /** @param {WheelEvent} event */
  function turned(event) {
    const ours = event.ctrlKey || !(store.state.embedded || pageScrolls());
    if (!ours || !zooms(view) || (store.state.gesture && !timer)) return;
    event.preventDefault();
    store.dispatch("begin");
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = 0;
      store.dispatch("end");
    }, DEBOUNCE);
    const { left, top } = area.getBoundingClientRect();
    const steps = (event.deltaY * (event.deltaMode ? 40 : event.ctrlKey ? 10 : 1)) / WHEEL_STEP;
    zoomBy(store, clamp(steps, -0.5, 0.5), shares(view, [event.clientX - left, event.clientY - top]));
  }
  area.addEventListener("wheel", turned, { passive: false });
}
