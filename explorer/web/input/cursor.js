// The keyboard on a panel: a cursor that places, picks up and moves points.

import { div, html } from "../dom/dom.js";
import { typed } from "../dom/text.js";
import { inside, markAt } from "./press.js";
import { surfaceOf } from "./surface.js";
import { reframe, shares, shownPart, zoomBy, zooms } from "./zoom.js";

const STRIDE = 8; // pixels a key press, and five times that with Shift
const ID = -2; // of the cursor as a pointer; a browser gives none below −1
/** @type {Record<string, Pixel>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export const CURSOR_KEYS =
  "Arrows move · Enter uses the tool · N finds the next point · Space picks up or drops · + − 0 zoom";

/** @param {PanelView} view */
export function listenToKeys(view) {
  const { area, store, hand } = view;
  const cursor = div("cursor");
  const spoken = html("div", { class: "unseen", "aria-live": "polite" });
  /** @type {Pixel} */
  let at = [];
  let holding = false;
  let visited = -1;
  const keys = html("div", { class: "cursor-keys", "aria-hidden": "true" }, CURSOR_KEYS);
  area.append(cursor, keys, spoken);

  /** @param {Pixel} place */
  function goTo(place, words = "") {
    at = inside(view.scale, place);
    cursor.style.translate = `${at[0]}px ${at[1]}px`;
    const [x, y] = view.scale.toUser(at);
    spoken.textContent = `${words} ${typed(x)}, ${typed(y)}`;
  }

  /** @param {boolean} grab */
  const press = (grab) =>
    hand.send(view, { type: "down", id: ID, at, pointer: "mouse", time: performance.now(), grab });
  const release = () => hand.send(view, { type: "up", id: ID });

  /** @param {boolean} on */
  function hold(on) {
    if (holding && !on) release();
    holding = on;
    cursor.toggleAttribute("data-holding", on);
  }

  /** @type {Record<string, (shift?: boolean) => unknown>} */
  const actions = {
    Enter() {
      if (holding) return actions[" "]();
      const before = store.state.scene;
      press(false);
      release();
      goTo(at, store.state.scene === before ? "At" : "Done at");
    },
    " "() {
      const mark = markAt(surfaceOf(view), at, "touch");
      if (holding || !mark) goTo(at, holding ? "Dropped at" : "Nothing to pick up at");
      else {
        goTo(mark.at, "Picked up at");
        press(true);
      }
      hold(!holding && Boolean(mark));
    },
    n(backwards) {
      const marks = surfaceOf(view)
        .marks()
        .filter(({ field }) => field);
      if (holding || !marks.length) return;
      visited = (visited + (backwards ? marks.length - 1 : 1)) % marks.length;
      goTo(marks[visited].at, `${visited + 1} of ${marks.length}, at`);
      view.tip.point(at, 1);
    },
    "+": () => zooms(view) && zoomBy(store, -1, shares(view, at)),
    "=": () => actions["+"](),
    "-": () => zooms(view) && zoomBy(store, 1, shares(view, at)),
    0: () => zooms(view) && store.change({ ...store.state.frame.fit }),
  };

  area.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    const action = actions[event.key === "N" ? "n" : event.key];
    if (!(arrow || action) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Enter" && event.shiftKey) return; // It runs a notebook's cell.
    event.preventDefault();
    keys.hidden = true; // It lies over some of the points.
    if (action) return action(event.shiftKey);
    const wanted = at.map((value, axis) => value + arrow[axis] * STRIDE * (event.shiftKey ? 5 : 1));
    goTo(wanted);
    view.tip.hide();
    if (holding) hand.send(view, { type: "move", id: ID, at });
    else if (zooms(view) && String(wanted) !== String(at)) {
      // At the edge, the cursor pushes the picture along.
      reframe(store, view.panel, shownPart(store, view.panel), 1, shares(view, wanted), shares(view, at));
    }
  });
  area.addEventListener("focus", () =>
    goTo(at.length ? at : [view.scale.width / 2, view.scale.height / 2], "Cursor at"),
  );
  area.addEventListener("blur", () => {
    hold(false);
    keys.hidden = false;
    view.tip.hide();
  });
}
