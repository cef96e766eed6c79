// A line of text. The host checks it, and what it refuses stays in the box to be mended.

import { html, set } from "../dom/dom.js";
import { write } from "../dom/text.js";
import { caughtUp } from "./slider.js";

export function entry(store) {
  const label = html("span", { class: "name" });
  const box = html("input", { type: "text", autocomplete: "off", spellcheck: "false" });
  let spec = null;
  let sent = null;
  box.addEventListener("change", () => {
    sent = box.value.trim();
    store.change({ [spec.field]: sent });
  });
  // At the projector, the clicker needs the keys back.
  box.addEventListener("keydown", ({ key }) => key === "Enter" && store.state.talk && box.blur());

  return {
    element: html("label", { class: "entry" }, label, box),
    update(next) {
      const before = spec;
      spec = next;
      write(label, spec.label, false);
      set(box, { name: spec.field, placeholder: spec.example, title: spec.hint });
      if (before && !caughtUp(store.state, spec.field)) return;
      if (spec.value !== before?.value) box.value = sent = spec.value;
      set(box, { "aria-invalid": sent !== spec.value && "true" });
    },
  };
}
