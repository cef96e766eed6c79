// The links to the views and the lessons. The page stays, and with it the engine.

import { html, internalLink, set } from "../../dom/dom.js";
import { addressOf, pageOf } from "../../state/address.js";

/**
 * @param {Board} board
 * @param {{ arrive(): void }} address
 */
export function makeNavigation({ host, store }, address) {
  const links = Object.entries(host.settings.pages).map(([page, title]) => {
    const link = internalLink({ href: addressOf(host, page, ""), "data-page": page }, follow, title);
    function follow() {
      if (link.hasAttribute("aria-current") && !store.state.lesson?.step) return;
      history.pushState(null, "", addressOf(host, page, ""));
      address.arrive();
    }
    return link;
  });
  store.watch((now, before) => {
    if (now.key === before.key) return;
    const page = pageOf(now);
    for (const link of links) set(link, { "aria-current": link.dataset.page === page && "page" });
    document.title = `${host.settings.pages[page]} · RBF Explorer`;
  });
  return html("nav", { "aria-label": "Views" }, ...links);
}
