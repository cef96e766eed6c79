// Feeds one board's pointer events to the machine of `press.js`, in step with its Frames, and carries out its actions.

import { activeTool, addingTool } from "../controls/toolbox.js";
import { frameIsCurrent } from "../state/reducer.js";
import * as edits from "./edits.js";
import { distance, IDLE, isHeld, step } from "./press.js";
import { surfaceOf } from "./surface.js";
import { reframe, shares, shownPart } from "./zoom.js";

/** @type {(store: Store) => Hand} */
export function makeHand(store) {
  /** @type {Hand} */
  const hand = {
    held: null,
    sketched: [],
    hasPointer: () => isHeld(state),
    send(view, input) {
      waiting.push([view, input]);
      catchUp();
    },
  };
  let state = IDLE;
  /** @type {PanelView | null} */
  let pressed = null; // the view that the press began on
  /** @type {number[] | null} */
  let part = null; // of the plane, on show before this pan or pinch
  /** @type {[PanelView, PressInput][]} */
  let waiting = []; // for a Frame whose handles fit the Scene

  function catchUp() {
    while (waiting.length && (store.state.gesture || frameIsCurrent(store.state))) take(...waiting.splice(0, 1)[0]);
  }

  /** @type {(view: PanelView, input: PressInput) => void} */
  function take(view, input) {
    if (state.phase === "idle" || (input.type === "down" && input.pointer === "mouse")) pressed = view;
    if (view !== pressed) return;
    const [next, action] = step(state, input, surfaceOf(view));
    const inGesture = isHeld(state) || isHeld(next) || action;
    if (next.phase !== state.phase) part = null;
    state = next;
    if (!inGesture) return;
    if (!store.state.gesture) store.dispatch("begin");
    if (action) perform(view, action);
    if (!isHeld(next)) store.dispatch("end");
    view.follow();
  }

  /** @type {(view: PanelView, action: PressAction) => unknown} */
  function perform(view, action) {
    const { toUser } = view.scale;
    const tool = /** @type {Tool} */ (activeTool(store.state)); // Only a tool gives the actions that use it.
    switch (action.type) {
      case "add": {
        const adding = tool.action === "add" ? tool : (addingTool(store.state) ?? tool);
        edits.add(store, adding, action.places.map(toUser));
        return sketch(view, action.places, adding.mark ?? ["circle", "ink"]);
      }
      case "move": {
        const [{ field, index }, [x, y]] = [action.mark, action.at];
        hand.held = field ? { view, field, index, at: [x, y] } : null;
        return field && edits.move(store, field, index, toUser(action.at));
      }
      case "flip":
        return edits.flip(store, tool, action.mark.index);
      case "erase": {
        const [indices, places] = [action.marks.map(({ index }) => index), action.marks.map(({ at }) => at)];
        edits.erase(store, tool, indices);
        return sketch(view, places, ["cross", "muted"]);
      }
      case "place":
        return edits.place(store, tool.field, toUser(action.at));
      case "pick":
        return pick(view, action.at);
      case "zoom":
        part ??= shownPart(store, view.panel);
        return reframe(store, view.panel, part, action.factor, shares(view, action.from), shares(view, action.to));
    }
  }

  /** @type {(view: PanelView, places: Pixel[], look: [Shape, string]) => void} */
  function sketch(view, places, [shape, color]) {
    const [x0, y0, sx, sy] = view.panel.units;
    const xy = places.map(view.scale.toUser).flatMap(([x, y]) => [(x - x0) / sx, (y - y0) / sy]);
    const points = view.panel.layers.find((layer) => layer.kind === "marks");
    const look = { shapes: [shape], colors: [color], style: null, index: null, size: 5, opacity: 1, hollow: false };
    if (points) hand.sketched.push({ view, layer: { ...points, ...look, name: "sketch", handle: "", xy } });
  }

  store.watch((now, before, action) => {
    if (now.key !== before.key) [waiting, state] = [[], IDLE];
    if (now.epoch !== before.epoch && state.phase === "idle") state = IDLE; // A click after Undo is no double click.
    const dragged = now.gesture && hand.held && action.type === "change" && hand.held.field in action.patch;
    if (now.scene !== before.scene && !dragged) hand.held = null;
    if (now.answered === before.answered) return;
    hand.sketched = [];
    if (now.drawn === now.scene && !now.gesture) hand.held = null;
    queueMicrotask(catchUp); // once the panels have the new Frame
  });
  return hand;
}

/**
 * Choose the settings of the nearest of a panel's picks.
 * @type {(view: PanelView, at: Pixel) => void}
 */
function pick({ store, panel, scale }, at) {
  if (!panel.picks) return;
  const { xy, values } = panel.picks;
  const gaps = Array.from({ length: xy.length / 2 }, (_, n) =>
    distance(at, [scale.x(xy[2 * n]), scale.y(xy[2 * n + 1])]),
  );
  const nearest = gaps.indexOf(Math.min(...gaps));
  const chosen = Object.entries(values).map(([field, each]) => [field, each[nearest]]);
  if (chosen.every(([field, value]) => store.state.scene?.[/** @type {keyof Scene} */ (field)] === value)) return;
  store.change(Object.fromEntries(chosen), { live: true });
}
