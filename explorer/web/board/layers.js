// A panel's layers on the page. Each is an element that a painter of `drawing/` fills in, when it has changed.

import { div, h, useLayoutEffect, useRef } from "../dom/view.js";
import { drawCrowd, heldOutOf } from "../drawing/crowd.js";
import { drawField, drawLayer } from "../drawing/layers.js";

const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {PanelView} view */
const heldIn = (view) => (view.hand.held?.view === view ? view.hand.held : null);

/**
 * A field, or a crowd of marks.
 * @param {{layer: Field | Marks, scale: Scale}} props
 */
function CanvasLayer({ layer, scale }) {
  const ref = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(() => {
    if (ref.current && layer.kind === "field") drawField(ref.current, layer);
    if (ref.current && layer.kind === "marks") drawCrowd(ref.current, layer, scale);
  }, [layer, scale]);
  return h("canvas", { ref });
}

/**
 * It takes `glide` milliseconds from its last place, when the timeline has just taken a step.
 * @param {{view: PanelView, layer: Lines | DrawnMarks | TextLayer, glide: number}} props
 */
function SvgLayer({ view, layer, glide }) {
  const ref = useRef(/** @type {SVGGElement | null} */ (null));
  const shown = useRef(/** @type {NdArray | number[]} */ ([]));
  const { scale, store } = view;
  const held = layer.kind === "marks" && layer.handle ? heldIn(view) : null;
  const neighbours = layer.kind === "text" && view.panel; // Words give way to those before them.
  useLayoutEffect(() => {
    if (layer.kind === "marks" && !layer.opacity && store.state.gesture) return; // Nobody can point at it now.
    const [from, to, start] = [shown.current, layer.xy, performance.now()];
    const glides =
      layer.kind !== "text" && layer.glide && glide && from.length === to.length && !REDUCED_MOTION.matches;
    let animation = 0;
    function advance() {
      const time = glides ? (performance.now() - start) / glide : 1;
      const share = time * time * (3 - 2 * time);
      shown.current = time < 1 ? Array.from(to, (value, i) => from[i] + (value - from[i]) * share) : to;
      if (ref.current) drawLayer(ref.current, layer, shown.current, scale, held);
      if (time < 1) animation = requestAnimationFrame(advance);
    }
    advance();
    return () => cancelAnimationFrame(animation);
  }, [layer, scale, held, neighbours]);
  return h("g", { ref });
}

/**
 * The Frame's layers, and over them what the hand has done or points at, ahead of the next Frame.
 * @type {(view: PanelView, glide: number) => View}
 */
export function layerViews(view, glide) {
  const { panel, scale, store, hand } = view;
  const fields = panel.layers.filter((layer) => layer.kind === "field");
  const crowds = panel.layers.filter((layer) => layer.kind === "marks").filter(({ crowd }) => crowd);
  const canvases = [...fields, ...crowds].map((layer) => h(CanvasLayer, { key: layer.name, layer, scale }));
  const others = [
    ...panel.layers.filter((layer) => layer.kind !== "field").filter((layer) => !("crowd" in layer && layer.crowd)),
    ...(panel.name === "plane" ? store.state.ghost : []),
    ...hand.sketched.filter((each) => each.view === view).map(({ layer }) => layer),
    ...crowds.flatMap((layer) => heldOutOf(layer, heldIn(view))),
  ];
  const groups = others.map((layer) => h(SvgLayer, { key: `${layer.kind} ${layer.name}`, view, layer, glide }));
  return [div("fields", canvases), h("svg", { class: "drawing", "aria-hidden": true }, groups)];
}
