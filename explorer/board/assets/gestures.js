// What a press, a move and a release do on a panel, whether by mouse, finger or keyboard.

import * as edits from "./edits.js";
import { beginGesture, change, endGesture, on, store } from "./store.js";
import { toolbox } from "./toolbox.js";

const SLIP = 4; // pixels that the pointer may move during a click
const SWIPE = 40; // pixels past which a press on empty space is no click either
const SPRAY = { radius: 26, every: 9, burst: 5 }; // pixels, pixels of travel a point, points on the press
const MAX_LIVE = 2000; // with more points than this, the refit waits for the release

let sketched = []; // marks made or erased that no Frame shows yet
let stroke = null;
let waiting = []; // actions that wait for a Frame whose handles fit the Scene

export const hand = {
  held: null, // the dragged mark: { view, field, index, at }
  empty: () => !waiting.length && Boolean(stroke?.empty), // the press has caught nothing to drag
  sketch: (view) => sketched.filter((layer) => layer.view === view),
};

const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The handles within reach of a pixel, nearest first. */
export function within(view, at, reach, field) {
  const near = [...edits.handles(view)].filter((mark) => distance(mark.at, at) <= reach);
  return near.filter((mark) => !field || mark.field === field).sort((a, b) => distance(a.at, at) - distance(b.at, at));
}

export function inside({ scale }, [x, y]) {
  return [Math.max(0, Math.min(scale.width, x)), Math.max(0, Math.min(scale.height, y))];
}

function sketch(view, places, [shape, color]) {
  const [x0, y0, sx, sy] = view.panel.units;
  const xy = places.map(view.scale.toUser).flatMap(([x, y]) => [(x - x0) / sx, (y - y0) / sy]);
  sketched.push({ view, kind: "marks", name: "sketch", xy, shapes: [shape], colors: [color], size: 5, opacity: 1 });
}

function addAt(view, places, tool) {
  edits.add(tool, places.map(view.scale.toUser), tool.label_value);
  sketch(view, places, tool.mark ?? ["circle", "ink"]);
}

// Each kind of stroke starts with a press, and returns { move(at), end() }.

/** Drags the mark under the press, if there is one. A press that has not moved is a click. */
function dragOrClick(view, start, reach, click) {
  const [mark] = within(view, start, reach);
  let moved = false;
  let swiped = false;
  return {
    empty: !mark,
    move(at) {
      swiped ||= distance(at, start) > SWIPE;
      moved ||= distance(at, start) > SLIP;
      if (!moved || !mark) return;
      hand.held = { ...mark, view, at: inside(view, at) };
      edits.move(mark.field, mark.index, view.scale.toUser(hand.held.at));
    },
    end: () => ((moved && mark) || swiped ? null : click(mark)),
  };
}

const STROKES = {
  none: (view, start, reach) => dragOrClick(view, start, reach, () => null),
  add: (view, start, reach, tool) => dragOrClick(view, start, reach, () => addAt(view, [start], tool)),
  flip: (view, start, reach, tool) =>
    dragOrClick(view, start, reach, (mark) => mark?.field === tool.field && edits.flip(tool, mark.index)),

  pick(view, start) {
    const move = (at) => {
      if (!view.panel.picks) return;
      const { xy, values } = view.panel.picks;
      const gap = (_, n) => distance(at, [view.scale.x(xy[2 * n]), view.scale.y(xy[2 * n + 1])]);
      const gaps = Array.from({ length: xy.length / 2 }, gap);
      const nearest = gaps.indexOf(Math.min(...gaps));
      const chosen = Object.entries(values).map(([field, each]) => [field, each[nearest]]);
      if (chosen.every(([field, value]) => store.scene[field] === value)) return;
      change(Object.fromEntries(chosen), { live: true });
    };
    move(start);
    return { move };
  },

  place(view, start, _, tool) {
    const move = (at) => edits.place(tool.field, view.scale.toUser(inside(view, at)));
    move(start);
    return { move };
  },

  spray(view, start) {
    let last = start;
    const puff = (at, count) => {
      const places = Array.from({ length: count }, () => {
        const [radius, angle] = [SPRAY.radius * Math.sqrt(Math.random()), 2 * Math.PI * Math.random()];
        return inside(view, [at[0] + radius * Math.cos(angle), at[1] + radius * Math.sin(angle)]);
      });
      addAt(view, places, toolbox.adding());
      last = at;
    };
    puff(start, SPRAY.burst);
    return {
      move(at) {
        const count = Math.min(SPRAY.burst, Math.floor(distance(at, last) / SPRAY.every));
        if (count && distance(at, inside(view, at)) === 0) puff(at, count);
      },
    };
  },

  erase(view, start, reach, tool) {
    const rub = (marks) => {
      if (!marks.length) return;
      edits.erase(
        tool,
        marks.map((mark) => mark.index),
      );
      sketch(
        view,
        marks.map((mark) => mark.at),
        ["cross", "muted"],
      );
    };
    rub(within(view, start, reach, tool.field).slice(0, 1)); // A click takes only the nearest.
    return { move: (at) => distance(at, start) > SLIP && rub(within(view, at, reach, tool.field)) };
  },
};

/** `action` overrides that of the tool in hand. */
export function press(view, at, reach, action) {
  const chosen = { ...toolbox.chosen };
  act(view, () => {
    const tool = view.panel.editable ? toolbox.inHand(chosen) : null;
    const kind = action ?? (view.panel.picks ? "pick" : (tool?.action ?? "none"));
    const large = view.panel.layers.some((layer) => layer.handle && layer.xy.length > 2 * MAX_LIVE);
    beginGesture({ deferred: large && kind !== "place" });
    stroke = STROKES[kind](view, at, reach, tool);
  });
}

export const move = (view, at) => act(view, () => stroke?.move(at));

/** A stroke that was cancelled makes no click. */
export function release(view, cancelled = false) {
  act(view, () => {
    if (!cancelled) stroke?.end?.();
    stroke = null;
    endGesture();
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
  while (waiting.length && (store.gesture || store.drawnEpoch === store.epoch)) waiting.shift()();
}

on("frame", () => {
  if (store.drawn === store.scene || !store.gesture?.deferred) sketched = [];
  if (store.drawn === store.scene && !store.gesture) hand.held = null;
  queueMicrotask(catchUp); // once the panels have the new Frame
});

on("change", (patch) => {
  if (hand.held && !(store.gesture && hand.held.field in patch)) hand.held = null;
  if ("view" in patch) waiting = [];
});
