// A line of text. The host checks it, and what it refuses stays in the box to be mended.

import { prose } from "../dom/text.js";
import { div, h, useLayoutEffect, useRef, useState } from "../dom/view.js";
import { readPairs } from "./pairs.js";

/** @param {Element | null} element */
const showOnArrival = (element) => element?.scrollIntoView({ block: "nearest" });

/** @type {ControlView<Entry>} */
export function TextEntry({ store, spec }) {
  const { notice } = store.state;
  const box = useRef(/** @type {HTMLInputElement | null} */ (null));
  const sent = useRef("");
  const [fault, setFault] = useState("");
  useLayoutEffect(() => {
    if (box.current) box.current.value = sent.current = spec.value;
    setFault("");
  }, [spec.value]);
  // The board's own line may be scrolled out of sight, and goes at the next edit.
  useLayoutEffect(() => notice && sent.current !== spec.value && setFault(notice), [notice]);

  /** @param {string} text */
  function send(text) {
    setFault("");
    if (!spec.count) {
      sent.current = text;
      return store.change({ [spec.field]: text });
    }
    const pairs = readPairs(text);
    if (typeof pairs === "string") return setFault(pairs);
    store.change({ ...spec.also, [spec.field]: pairs, ...(pairs.length && { [spec.count]: pairs.length }) });
  }

  const input = h("input", {
    ref: box,
    type: "text",
    name: spec.field,
    placeholder: spec.example,
    title: spec.hint,
    autocomplete: "off",
    spellcheck: false,
    "aria-invalid": Boolean(fault),
    onChange: ({ currentTarget }) => send(currentTarget.value.trim()),
  });
  return div(
    "entry",
    h("label", {}, h("span", { class: "name" }, prose(spec.label, false)), input),
    fault && h("p", { "data-warning": true, ref: showOnArrival }, prose(fault)),
  );
}
