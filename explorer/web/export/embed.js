// The HTML that puts this picture into a slide or a course page, with a choice of its controls.

import { html } from "../dom/dom.js";
import { prose } from "../dom/text.js";
import { h } from "../dom/view.js";
import { nameable } from "../lessons/guide.js";

const FRAME = { width: 960, height: 560 }; // what a reveal.js slide leaves under its heading

/**
 * The ticks belong to the form around them, from which `embedCode` reads them.
 * @param {Frame} frame
 */
export function controlsToEmbed(frame) {
  const controls = new Map(nameable(frame).map((each) => [each.name, each]));
  const ticks = [...controls.values()].map(({ name, label, kind }) => {
    const input = h("input", { type: "checkbox", name: "controls", value: name, defaultChecked: kind === "slider" });
    return h("label", { key: name }, input, h("span", {}, prose(label || name, false)));
  });
  const group = h("div", { role: "group", "aria-label": "Controls to embed" }, ticks);
  return h("details", {}, h("summary", {}, "Choose its controls"), group);
}

/** @type {(frame: Frame, link: URL, form: HTMLFormElement | null) => string} */
export function embedCode({ title }, link, form) {
  const chosen = new FormData(form ?? undefined).getAll("controls").map((name) => encodeURIComponent(String(name)));
  const src = `${link.href}${link.search ? "&" : "?"}embed=true&controls=${chosen}`;
  const look = { title: `RBF Explorer: ${title}`, ...FRAME, style: "border: 0; max-width: 100%" };
  // With data-autoplay, reveal.js tells the frame when its slide comes up.
  return html("iframe", { src, ...look, "data-autoplay": true }).outerHTML;
}
