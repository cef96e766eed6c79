// The links to the views and the lessons. The page stays, and with it the engine.

import { html, inPage } from "../../dom/dom.js";
import { h, render } from "../../dom/view.js";
import { addressOf, pageOf } from "../../state/address.js";

/**
 * @param {Board} board
 * @param {{ arrive(): void }} address
 */
export function makeNavigation({ host, store }, address) {
  const element = html("nav", { "aria-label": "Views" });
  /** @type {(page: string, title: string, current: boolean) => View} */
  function link(page, title, current) {
    const href = addressOf(host, page, "");
    function follow() {
      if (current && !store.state.lesson?.step) return;
      history.pushState(null, "", href);
      address.arrive();
    }
    return h("a", { href, "aria-current": current ? "page" : null, onClick: inPage(follow) }, title);
  }
  function draw(current = "") {
    const links = Object.entries(host.settings.pages).map(([page, title]) => link(page, title, page === current));
    render(links, element);
    if (current) document.title = `${host.settings.pages[current]} · RBF Explorer`;
  }
  store.watch((now, before) => now.key !== before.key && draw(pageOf(now)));
  draw();
  return element;
}
