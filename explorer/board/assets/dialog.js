// The board's one dialog.

import { button, html } from "./dom.js";

export const dialog = html("dialog", { closedby: "any" });

export function openDialog(title, ...content) {
  const heading = html(
    "div",
    { class: "heading" },
    html("b", {}, title),
    button({}, () => dialog.close(), "Close"),
  );
  dialog.replaceChildren(heading, ...content);
  dialog.ariaLabel = title;
  if (!dialog.open) dialog.showModal();
}
