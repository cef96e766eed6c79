// A card for each tab, grouped by view.

import { div, html, internalLink } from "../dom/dom.js";
import { write } from "../dom/text.js";
import { addressOf } from "../state/address.js";

/** @import { Previews } from "./previews.js" */

/** @type {(board: Board, picture: Previews, fresh: Scene, view: string, tab: TabCard) => Element} */
function card({ host, store }, picture, fresh, view, { tab, title, question }) {
  const href = addressOf(host, view, tab && `tab=${tab}`);
  const words = [write(html("b"), question, false), write(html("small"), title, false)];
  const visit = () => store.dispatch("visit", { view, tab, fresh });
  return internalLink({ class: "idea", href }, visit, picture(`view=${view}&tab=${tab}`), ...words);
}

/**
 * `fresh` is the Scene of a visitor who has no work of their own yet.
 * @param {Board} board
 * @param {Previews} picture
 * @param {Gallery} gallery
 */
export function ideasOf(board, picture, { ideas, fresh }) {
  /** @param {ViewCards} view */
  const group = ({ view, title, tabs }) =>
    html(
      "div",
      { class: "view", style: `--tabs: ${tabs.length}` },
      html("h3", {}, title),
      ...tabs.map((tab) => card(board, picture, fresh, view, tab)),
    );
  return div("ideas", ...ideas.map(group));
}
