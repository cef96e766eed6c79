// A line of text. The host checks it, and what it refuses stays in the box to be mended.

import { div, html, set } from "../dom/dom.js";
import { write } from "../dom/text.js";
import { caughtUp } from "../state/reducer.js";
import { readPairs } from "./pairs.js";

/** @param {Store} store */
export function entry(store) {
  const label = html("span", { class: "name" });
  const box = html("input", { type: "text", autocomplete: "off", spellcheck: "false" });
  const fault = html("p", { "data-warning": true, hidden: true });
  /** @type {Entry} */
  let spec;
  let sent = "";
  box.addEventListener("change", () => {
    sent = box.value.trim();
    set(fault, { hidden: true });
    if (!spec.count) return store.change({ [spec.field]: sent });
    const pairs = readPairs(sent);
    if (typeof pairs === "string") return set(write(fault, pairs), { hidden: false });
    sent = spec.value; // The Frame spells them in its own way.
    store.change({ ...spec.also, [spec.field]: pairs, ...(pairs.length && { [spec.count]: pairs.length }) });
  });
  // At the projector, the clicker needs the keys back.
  box.addEventListener("keydown", ({ key }) => key === "Enter" && store.state.talk && box.blur());

  return {
    element: div("entry", html("label", {}, label, box), fault),
    /** @param {Entry} next */
    update(next) {
      const before = spec;
      spec = next;
      write(label, spec.label, false);
      set(box, { name: spec.field, placeholder: spec.example, title: spec.hint });
      if (before && !caughtUp(store.state, spec.field)) return;
      if (spec.value !== before?.value) box.value = sent = spec.value;
      const refused = sent !== spec.value;
      set(box, { "aria-invalid": refused && "true" });
      // The board's own line may be scrolled out of sight, and goes at the next edit.
      if (refused && store.state.notice) write(fault, store.state.notice);
      if (refused && fault.hidden) set(fault, { hidden: false }).scrollIntoView({ block: "nearest" });
      set(fault, { hidden: !refused });
    },
  };
}
