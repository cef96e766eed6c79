// Recent: the visitor's earlier points and tables, to open again or to forget.

import { button, div, h, useState } from "../dom/view.js";
import { SHAPES } from "../drawing/shapes.js";
import { addressOf } from "../state/address.js";
import { forgetEverything, forgetWork } from "../state/forgetting.js";
import { viewOf } from "../state/reducer.js";
import { isOnScreen, isSaved, labelsOf, recentWorks } from "../state/saved.js";

const ABOUT = "Points and tables that leave the screen are kept here, in this browser.";
const HOW = "Click one to open it again. Forget deletes it for good.";
const NOT_SAVED = "This browser's storage is full or turned off, so this list lasts only until the page is closed.";
const EVERYTHING =
  "This removes all your points and tables, those on screen too, your progress in the lessons and your deck. " +
  "On a shared computer, also clear the browser's history, whose addresses can hold points.";
const WHEN = /** @type {const} */ ({ month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
const SIDE = 48; // pixels of a thumbnail
const MAX_DOTS = 300;

/** @param {RecentWork} work */
function thumbnail({ scene, list }) {
  const points = scene[list] ?? [];
  const labels = list === "curve" ? [] : labelsOf(scene, list);
  const shown = [...points.keys()].filter((n) => n % Math.ceil(points.length / MAX_DOTS) === 0);
  const [x, y] = [0, 1].map((axis) => {
    const values = shown.map((n) => points[n][axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return values.map((value) => (high > low ? 4 + ((SIDE - 8) * (value - low)) / (high - low) : SIDE / 2));
  });
  const dots = shown.map((n, place) => {
    const label = labels[n] ?? 0;
    const role = label > 1 ? `class-${label}` : ["minus", "muted", "plus"][label + 1];
    const d = SHAPES.circle(x[place], SIDE - y[place], shown.length > 30 ? 1.3 : 2.5);
    return h("path", { d, fill: `var(--${role})` });
  });
  return h("svg", { width: SIDE, height: SIDE, "aria-hidden": "true" }, dots);
}

/**
 * Such as "penguins.csv" over "256 points · Centers · Dec 31, 9:05 PM".
 * @param {RecentWork} work
 */
function words({ scene, list, time }) {
  const count = scene[list]?.length ?? 0;
  const points = `${count.toLocaleString("en")} ${count === 1 ? "point" : "points"}`;
  const name = { points: scene.source, curve: scene.curve_axes?.toReversed().join(" against "), row: "" }[list];
  const view = viewOf(scene).replace(/^./, (letter) => letter.toUpperCase());
  const when = new Date(time).toLocaleString("en", WHEN);
  const details = [name && points, view, when].filter(Boolean);
  return h("span", {}, h("b", {}, name || points), h("small", {}, details.join(" · ")));
}

/** @param {Board} board */
function confirmForgetting(board) {
  const cancel = button({}, () => showRecent(board), "Cancel");
  const confirm = button({}, () => forgetEverything(addressOf(board.host, "compare", "")), "Yes, forget everything");
  board.dialog.open("Forget everything?", div("recent", h("p", {}, EVERYTHING), div("last", cancel, confirm)));
}

/**
 * A forgotten work's row stays, empty, so that a second click cannot fall on the next one.
 * @param {{board: Board, works: RecentWork[]}} props
 */
function WorkList({ board: { host, store, dialog }, works }) {
  const [forgotten, setForgotten] = useState(/** @type {RecentWork[]} */ ([]));
  const rows = works.map((work) => {
    function reopen() {
      dialog.element.close();
      store.dispatch("open", { scene: work.scene, push: true });
    }
    function forget() {
      const cleared = forgetWork(store, host.settings, work);
      setForgotten([...forgotten, ...works.filter(({ scene, list }) => !cleared(scene)[list])]);
    }
    if (forgotten.includes(work)) return h("li", {}, h("small", { role: "status" }, "Forgotten"));
    return h("li", {}, button({ class: "work" }, reopen, thumbnail(work), words(work)), button({}, forget, "Forget"));
  });
  return h("ul", {}, rows);
}

/** @param {Board} board */
export function showRecent(board) {
  const [{ settings }, { scene, lesson, visitorKey }] = [board.host, board.store.state];
  const works = recentWorks(settings).filter((work) => lesson || !isOnScreen(settings, work, scene));
  const warning = visitorKey && !isSaved(visitorKey) && h("p", { "data-warning": true }, NOT_SAVED);
  const list = works.length ? [h("p", {}, `${ABOUT} ${HOW}`), h(WorkList, { board, works })] : h("p", {}, ABOUT);
  const everything = button({}, () => confirmForgetting(board), "Forget everything…");
  board.dialog.open("Recent", div("recent", warning, list, everything));
}
