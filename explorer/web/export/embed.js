// The HTML that puts this picture into a slide or a course page, with a choice of its controls.

import { html } from "../dom/dom.js";
import { prose } from "../dom/text.js";
import { h, render } from "../dom/view.js";
import { nameable } from "../lessons/guide.js";

const FRAME = { width: 960, height: 560 }; // what a reveal.js slide leaves under its heading

/** @param {Store} store */
export function makeEmbedding(store) {
  const element = html("div", { class: "embedded-controls", role: "group", "aria-label": "Controls to embed" });

  function update() {
    const controls = new Map(nameable(store.state.frame).map((each) => [each.name, each]));
    const boxes = [...controls.values()].map(({ name, label, kind }) => {
      const input = h("input", { type: "checkbox", value: name, defaultChecked: kind === "slider" });
      return h("label", { key: name }, input, h("span", {}, prose(label || name, false)));
    });
    render(boxes, element);
  }

  /** @param {URL} link */
  function code(link) {
    const chosen = [...element.querySelectorAll("input")]
      .filter(({ checked }) => checked)
      .map(({ value }) => encodeURIComponent(value));
    const src = `${link.href}${link.search ? "&" : "?"}embed=true&controls=${chosen}`;
    const title = `RBF Explorer: ${store.state.frame.title}`;
    // With data-autoplay, reveal.js tells the frame when its slide comes up.
    return html("iframe", { src, title, ...FRAME, style: "border: 0; max-width: 100%", "data-autoplay": true })
      .outerHTML;
  }
  return { element, update, code };
}
