// One board's presses, moves and releases, whether by mouse, finger or keyboard, kept in step with its Frames.

import { activeTool } from "../controls/toolbox.js";
import { frameIsCurrent } from "../state/reducer.js";
import { STROKES } from "./strokes.js";

export function makeHand(store) {
  const hand = {
    held: null, // the dragged mark: { view, field, index, at }
    sketched: [], // marks made or erased that no Frame shows yet
    sketch: (view) => hand.sketched.filter((layer) => layer.view === view),
    press,
    move: (view, at) => act(view, () => stroke?.move(at)),
    release,
  };
  let stroke = null;
  let waiting = []; // actions that wait for a Frame whose handles fit the Scene

  /** `tolerance` is the pointer's { reach, slip }. `action` overrides that of the active tool. */
  function press(view, at, tolerance, action) {
    const { tools } = store.state;
    act(view, () => {
      const tool = view.panel.editable ? activeTool({ frame: store.state.frame, tools }) : null;
      const kind = action ?? (view.panel.picks ? "pick" : (tool?.action ?? "none"));
      store.dispatch("begin");
      stroke = STROKES[kind](view, at, tolerance, tool);
    });
  }

  /** A stroke that was cancelled makes no click. */
  function release(view, cancelled = false) {
    act(view, () => {
      if (!cancelled) stroke?.end?.();
      stroke = null;
      store.dispatch("end");
    });
  }

  function act(view, action) {
    waiting.push(() => {
      action();
      view.follow();
    });
    catchUp();
  }

  function catchUp() {
    while (waiting.length && (store.state.gesture || frameIsCurrent(store.state))) waiting.shift()();
  }

  store.watch((now, before, { patch = {} }) => {
    if (now.key !== before.key) [waiting, stroke] = [[], null];
    if (now.scene !== before.scene && !(now.gesture && hand.held?.field in patch)) hand.held = null;
    if (now.answered === before.answered) return;
    hand.sketched = [];
    if (now.drawn === now.scene && !now.gesture) hand.held = null;
    queueMicrotask(catchUp); // once the panels have the new Frame
  });
  return hand;
}
