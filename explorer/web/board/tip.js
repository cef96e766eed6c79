// What a point tells when it is pointed at: its place at once, and its part in the models when the host has said.

import { html, set } from "../dom/dom.js";
import { prose, typed } from "../dom/text.js";
import { h, render } from "../dom/view.js";

const GAP = 14; // pixels

/**
 * The nearest of a panel's points within reach of a pixel, as its place in the models' coordinates.
 * @type {(view: PanelView, at: Pixel, reach: number) => Pair | null}
 */
function pointAt({ panel, scale }, [x, y], reach) {
  /** @type {Pair | null} */
  let nearest = null;
  let least = reach;
  for (const { xy } of panel.layers.filter((layer) => layer.kind === "marks").filter(({ name }) => name === "points")) {
    for (let i = 0; i < xy.length; i += 2) {
      const gap = Math.hypot(scale.x(xy[i]) - x, scale.y(xy[i + 1]) - y);
      if (gap <= least) [nearest, least] = [[xy[i], xy[i + 1]], gap];
    }
  }
  return nearest;
}

/**
 * @param {PanelView} view
 * @param {Host} host
 */
export function makeTip(view, host) {
  const { store } = view;
  const element = html("div", { class: "tip", role: "status", hidden: true });
  /** @type {Pair | null} */
  let shown = null;
  let asking = false;

  function hide() {
    shown = null;
    set(element, { hidden: true });
  }

  /** @type {(at: Pair, lines: string[]) => void} */
  function tell(at, lines) {
    const { units } = view.panel;
    const place = at.map((value, axis) => typed(units[axis] + units[2 + axis] * value, 6).replace("-", "−"));
    render([h("b", {}, `(${place.join(", ")})`), lines.map((line) => h("div", {}, prose(line, false)))], element);
  }

  /** At most one request is in flight. */
  async function ask() {
    const [at, { drawn, frame, offline }] = [shown, store.state];
    if (asking || !at || offline) return;
    asking = true;
    const reply = await host.ask({ ask: "point", scene: drawn, at, first: frame.panels[0] === view.panel });
    asking = false;
    if (at !== shown) ask();
    else if ("lines" in reply) tell(at, reply.lines);
  }

  /** @type {(pixel: Pixel, reach: number) => void} */
  function point(pixel, reach) {
    const at = store.state.gesture ? null : pointAt(view, pixel, reach);
    if (!at) return hide();
    if (String(at) === String(shown)) return;
    shown = at;
    const { scale } = view;
    const [x, y] = [scale.x(at[0]), scale.y(at[1])];
    const across = x < scale.width / 2 ? `left:${x + GAP}px` : `right:${scale.width - x + GAP}px`;
    const down = y < scale.height / 2 ? `top:${y + GAP}px` : `bottom:${scale.height - y + GAP}px`;
    set(element, { hidden: false, style: `${across};${down}` });
    tell(at, []);
    ask();
  }
  view.area.append(element);
  return { point, hide };
}
