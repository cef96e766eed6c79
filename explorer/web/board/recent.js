// Recent: the visitor's earlier points and tables, to open again or to forget.

import { button, div, html, svg } from "../dom/dom.js";
import { SHAPES } from "../drawing/shapes.js";
import { addressOf } from "../state/address.js";
import { viewOf } from "../state/reducer.js";
import { forget, isOnScreen, isSaved, labelsOf, recentWorks } from "../state/saved.js";
import { forgetEverything } from "../state/visit.js";

const ABOUT = "Points and tables that leave the screen are kept here, in this browser.";
const HOW = "Click one to open it again. Forget deletes it for good.";
const NOT_SAVED = "This browser's storage is full or turned off, so this list lasts only until the page is closed.";
const EVERYTHING =
  "This removes all your points and tables, those on screen too, your progress in the lessons and your deck. " +
  "On a shared computer, also clear the browser's history, whose addresses can hold points.";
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
    return svg("path", {
      d: SHAPES.circle(x[place], SIDE - y[place], shown.length > 30 ? 1.3 : 2.5),
      fill: `var(--${role})`,
    });
  });
  return svg("svg", { width: SIDE, height: SIDE, "aria-hidden": "true" }, ...dots);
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
  const when = new Date(time).toLocaleString("en", {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  const details = [name && points, view, when].filter(Boolean);
  return html("span", {}, html("b", {}, name || points), html("small", {}, details.join(" · ")));
}

/** @param {Board} board */
export function showRecent(board) {
  const { host, store, dialog } = board;
  /** @type {Map<RecentWork, HTMLElement>} */
  const rows = new Map();

  /** @param {RecentWork} work */
  function reopen({ scene }) {
    dialog.element.close();
    store.dispatch("open", { scene, push: true });
  }

  /**
   * Its row stays, empty, so that a second click cannot fall on the next one.
   * @param {RecentWork} forgotten
   */
  function forgetWork(forgotten) {
    const cleared = forget(host.settings, forgotten);
    store.dispatch("forget", { cleared });
    for (const [{ scene, list }, row] of rows) {
      if (!cleared(scene)[list]) row.replaceChildren(html("small", { role: "status" }, "Forgotten"));
    }
  }

  function confirmForgetting() {
    const confirm = button({}, () => forgetEverything(addressOf(host, "compare", "")), "Yes, forget everything");
    const cancel = button({}, () => showRecent(board), "Cancel");
    dialog.open("Forget everything?", div("recent", html("p", {}, EVERYTHING), div("last", cancel, confirm)));
  }

  const { scene, lesson, visitorKey } = store.state;
  for (const work of recentWorks(host.settings)) {
    if (!lesson && isOnScreen(host.settings, work, scene)) continue;
    const opener = button({ class: "work" }, () => reopen(work), thumbnail(work), words(work));
    const forgetter = button({}, () => forgetWork(work), "Forget");
    rows.set(work, html("li", {}, opener, forgetter));
  }
  const about = html("p", {}, rows.size ? `${ABOUT} ${HOW}` : ABOUT);
  const list = rows.size ? html("ul", {}, ...rows.values()) : "";
  const warning = visitorKey && !isSaved(visitorKey) ? html("p", { "data-warning": true }, NOT_SAVED) : "";
  dialog.open("Recent", div("recent", warning, about, list, button({}, confirmForgetting, "Forget everything…")));
}
