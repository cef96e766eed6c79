// A board's one dialog.

import { button, div, html } from "../dom/dom.js";

export function makeDialog() {
  const element = html("dialog", { closedby: "any" });
  const close = button({}, () => element.close(), "Close");
  return {
    element,
    /** @type {(title: string, ...content: (Node | string)[]) => void} */
    open(title, ...content) {
      element.replaceChildren(div("heading", html("b", {}, title), close), ...content);
      element.ariaLabel = title;
      // On a step without a picture it would take the keys, and never be seen.
      if (!element.open && !element.closest("[hidden]")) element.showModal();
    },
  };
}
