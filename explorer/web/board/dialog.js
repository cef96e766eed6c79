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
      if (!element.open) element.showModal();
    },
  };
}
