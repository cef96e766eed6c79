// A board's one dialog.

import { html } from "../dom/dom.js";
import { button, div, h, render } from "../dom/view.js";

export function makeDialog() {
  const element = html("dialog", { closedby: "any" });
  element.addEventListener("close", () => element.open || render(null, element));
  return {
    element,
    /** @type {(title: string, ...content: View[]) => void} */
    open(title, ...content) {
      const close = button({}, () => element.close(), "Close");
      render([div("heading", h("b", {}, title), close), content], element);
      element.ariaLabel = title;
      // On a step without a picture it would take the keys, and never be seen.
      if (!element.open && !element.closest("[hidden]")) element.showModal();
    },
  };
}
