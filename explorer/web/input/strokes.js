// What each tool does on a panel. A stroke starts with a press, and returns { move(at), end() }.

import { addingTool } from "../controls/toolbox.js";
import { clamp } from "../drawing/scale.js";
import * as edits from "./edits.js";
import { reframe, shares, shownPart, zooms } from "./zoom.js";

const SWIPE = 40; // pixels past which a press on empty space is no click
const SPRAY = { radius: 26, every: 9, burst: 5 }; // pixels, pixels of travel a point, points on the press

export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The handles within reach of a pixel, nearest first. With a `field`, only its own. */
export function within(view, at, reach, field) {
  const near = [...edits.handles(view)].filter((mark) => distance(mark.at, at) <= reach);
  return near.filter((mark) => !field || mark.field === field).sort((a, b) => distance(a.at, at) - distance(b.at, at));
}

export function inside({ scale }, [x, y]) {
  return [clamp(x, 0, scale.width), clamp(y, 0, scale.height)];
}

function sketch(view, places, [shape, color]) {
  const [x0, y0, sx, sy] = view.panel.units;
  const xy = places.map(view.scale.toUser).flatMap(([x, y]) => [(x - x0) / sx, (y - y0) / sy]);
  const look = { shapes: [shape], colors: [color], size: 5, opacity: 1 };
  view.hand.sketched.push({ view, kind: "marks", name: "sketch", xy, ...look });
}

function addAt(view, places, tool) {
  edits.add(view.store, tool, places.map(view.scale.toUser), tool.label_value);
  sketch(view, places, tool.mark ?? ["circle", "ink"]);
}

/** The mark that a press takes. Of a center that lies on a point, the middle gives the point and the rim the center. */
function markAt(view, at, reach, tool) {
  const near = within(view, at, reach);
  const stacked = near.filter((mark) => distance(mark.at, near[0].at) < 1);
  return stacked.find((mark) => (mark.field === tool?.field) === distance(mark.at, at) <= reach / 2) ?? near[0];
}

function dragOrClick(view, start, { reach, slip }, tool, click) {
  const mark = markAt(view, start, reach, tool);
  // Once the picture has been zoomed, its empty space can be dragged.
  const part = !mark && zooms(view) && view.store.state.scene.zoom && shownPart(view.store, view.panel);
  let moved = false;
  let swiped = false;
  return {
    move(at) {
      swiped ||= distance(at, start) > SWIPE;
      moved ||= distance(at, start) > slip;
      if (moved && part) reframe(view.store, view.panel, part, 1, shares(view, start), shares(view, at));
      if (!moved || !mark) return;
      view.hand.held = { ...mark, view, at: inside(view, at) };
      edits.move(view.store, mark.field, mark.index, view.scale.toUser(view.hand.held.at));
    },
    end: () => ((moved && (mark || part)) || swiped ? null : click()),
  };
}

export const STROKES = {
  none: (view, start, tolerance, tool) => dragOrClick(view, start, tolerance, tool, () => null),
  add: (view, start, tolerance, tool) => dragOrClick(view, start, tolerance, tool, () => addAt(view, [start], tool)),

  flip(view, start, tolerance, tool) {
    const [mark] = within(view, start, tolerance.reach, tool.field);
    return dragOrClick(view, start, tolerance, tool, () => mark && edits.flip(view.store, tool, mark.index));
  },

  pick(view, start) {
    const move = (at) => {
      if (!view.panel.picks) return;
      const { xy, values } = view.panel.picks;
      const gap = (_, n) => distance(at, [view.scale.x(xy[2 * n]), view.scale.y(xy[2 * n + 1])]);
      const gaps = Array.from({ length: xy.length / 2 }, gap);
      const nearest = gaps.indexOf(Math.min(...gaps));
      const chosen = Object.entries(values).map(([field, each]) => [field, each[nearest]]);
      if (chosen.every(([field, value]) => view.store.state.scene[field] === value)) return;
      view.store.change(Object.fromEntries(chosen), { live: true });
    };
    move(start);
    return { move };
  },

  place(view, start, _, tool) {
    const move = (at) => edits.place(view.store, tool.field, view.scale.toUser(inside(view, at)));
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
      addAt(view, places, addingTool(view.store.state));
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

  erase(view, start, { reach, slip }, tool) {
    const rub = (marks) => {
      if (!marks.length) return;
      const [indices, places] = ["index", "at"].map((name) => marks.map((mark) => mark[name]));
      edits.erase(view.store, tool, indices);
      sketch(view, places, ["cross", "muted"]);
    };
    rub(within(view, start, reach, tool.field).slice(0, 1)); // A click takes only the nearest.
    return { move: (at) => distance(at, start) > slip && rub(within(view, at, reach, tool.field)) };
  },
};
