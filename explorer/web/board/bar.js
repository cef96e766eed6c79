// The board's top row: the view's tabs, on the home page what this is, the way to the lessons, and All controls.

import { control } from "../controls/controls.js";
import { DataMenu } from "../controls/data.js";
import { foldButton } from "../controls/folds.js";
import { button, div, h } from "../dom/view.js";
import { startLink } from "../lessons/links.js";
import { viewOf } from "../state/reducer.js";
import { presenterButtons } from "./presenter.js";
import { showRecent } from "./recent.js";

const ABOUT = "Radial basis functions (RBF) and support vector machines (SVM)";
const ALL = "More ideas and tools, σ, the zoom, the steps of Play, and a teacher's buttons";
const RECENT = "Your earlier points and tables";

/** @param {Board} board */
export function bar(board) {
  const { store, host, root } = board;
  const { frame, drawn, lesson, embedded, talk } = store.state;
  const exploring = !lesson && !embedded;
  const keepsWork = host.base && !embedded && !talk;
  const teaching = [keepsWork && !lesson && board.deck.buttons(), presenterButtons(board)];
  const ways = [
    host.standalone && frame.data.length + frame.layers.length > 0 && h(DataMenu, { store, root }),
    keepsWork && button({ class: "to-recent", title: RECENT }, () => showRecent(board), "Recent"),
    host.base && exploring && startLink(board),
    h("div", { class: "group", "data-rare": !lesson && !talk }, teaching),
    !lesson && foldButton(store, ["controls", "data"], { title: ALL }, "All controls"), // A step has chosen its own.
  ];
  return [
    frame.tabs && div("tabs", control(store, frame.tabs)),
    exploring && viewOf(drawn) === "compare" && h("p", { class: "about" }, ABOUT),
    div("group", ways),
  ];
}
