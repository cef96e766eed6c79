// The links to the views and the lessons. The page stays, and with it the engine.

import { html, set } from "../../dom/dom.js";
import { addressOf } from "../../state/address.js";
import { viewOf } from "../../state/reducer.js";

export function makeNavigation({ host, store }, titles, address) {
  const links = Object.entries(titles).map(([page, title]) => {
    const link = html("a", { href: addressOf(host, page, ""), "data-page": page }, title);
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      if (link.hasAttribute("aria-current") && !store.state.lesson?.step) return;
      history.pushState(null, "", link.href);
      address.arrive();
    });
    return link;
  });
  store.watch(({ key, lesson, scene }, before) => {
    if (key === before.key) return;
    const page = lesson ? "lessons" : viewOf(scene);
    for (const link of links) set(link, { "aria-current": link.dataset.page === page && "page" });
    document.title = `${titles[page]} · RBF Explorer`;
  });
  return html("nav", { "aria-label": "Views" }, ...links);
}
