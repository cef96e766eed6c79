// The board's top row: the view's tabs, on the home page what this is, the way to the lessons, and All controls.

import { controlsIn } from "../controls/controls.js";
import { makeDataMenu } from "../controls/data.js";
import { foldButton } from "../controls/folds.js";
import { button, div, html, set } from "../dom/dom.js";
import { lessonLink, placeOf } from "../lessons/links.js";
import { viewOf } from "../state/reducer.js";
import { makeRecent } from "./recent.js";

const ABOUT = "Radial basis functions (RBF) and support vector machines (SVM)";
const ALL = "More tools, σ, the zoom, the steps of Play, and a teacher's buttons";

/** @param {Board} board */
export function makeBar(board) {
  const { store, host } = board;
  const strip = div("strip");
  /** @param {boolean} on */
  const unfold = (on) => set(more, { "aria-expanded": String(on) });
  const more = button({ "aria-label": "More ideas" }, () => unfold(more.ariaExpanded !== "true"), "More");
  const tabs = div("tabs", strip, more);
  const showTabs = controlsIn(strip, store);
  const about = html("p", { class: "about" }, ABOUT);
  const start = host.base
    ? lessonLink(board, placeOf("gamma-k-and-c", 0), { class: "start" }, "Start here")
    : html("span");
  const data = host.standalone ? makeDataMenu(board) : null;
  const teaching = div("group", board.deck.buttons, board.presenter.buttons);
  const all = set(foldButton(store, ["controls", "data"], "All controls"), { title: ALL });
  const ways = div("group", data?.element ?? "", makeRecent(board), start, teaching, all);
  /** @type {string | null} */
  let view = null;

  /** @param {ShownFrame} frame */
  function update(frame) {
    const { drawn, lesson, embedded } = store.state;
    if (view !== viewOf(drawn)) unfold(false);
    view = viewOf(drawn);
    showTabs(frame.tabs ? [frame.tabs] : []);
    data?.update(frame);
    set(tabs, { hidden: !frame.tabs });
    set(more, { hidden: !frame.tabs?.rare.length });
    set(about, { hidden: Boolean(view !== "compare" || lesson || embedded) });
    set(start, { hidden: Boolean(lesson || embedded) });
    set(all, { hidden: Boolean(lesson) }); // A step has chosen its controls.
  }
  store.watch(({ lesson, talk }) => set(teaching, { "data-rare": !lesson && !talk }));
  return { element: div("bar", tabs, about, ways), update };
}
