// The pickers of a table's columns, classes and held-out rows. Their words are the user's, and stay plain text.

import { button, div, html, keyed, optionsIn, set } from "../dom/dom.js";

/**
 * @typedef {(pick: PickMessage["pick"]) => void} Picked
 * @typedef {{text: string, change: PickMessage["pick"], on: boolean, off: boolean}} Toggle
 */

/**
 * @param {Picked} pick
 * @param {Picker} spec
 */
function menu(pick, spec) {
  const [label, list] = [html("span"), html("select")];
  list.addEventListener("change", () => pick(spec.options[list.selectedIndex][1]));
  const show = optionsIn(list);
  return {
    element: html("label", {}, label, list),
    /** @param {Picker} next */
    update(next) {
      spec = next;
      label.textContent = spec.label;
      show(spec.options);
      list.selectedIndex = spec.chosen[0];
      set(list, { name: spec.name, "aria-label": spec.label, title: spec.options[spec.chosen[0]][0] });
    },
  };
}

/**
 * @param {Picked} pick
 * @param {Toggle} spec
 */
function toggle(pick, spec) {
  const element = button({ title: spec.text }, () => pick(spec.change), spec.text);
  return {
    element,
    /** @param {Toggle} next */
    update(next) {
      spec = next;
      set(element, { "aria-pressed": String(spec.on), disabled: spec.off });
    },
  };
}

/** @param {Picked} pick */
function toggles(pick) {
  const element = html("div", { role: "group" });
  const show = keyed(
    element,
    ({ text }) => text,
    (/** @type {Toggle} */ spec) => toggle(pick, spec),
  );
  return {
    element,
    /** @param {Picker} picker */
    update({ label, options, chosen, disabled }) {
      set(element, { "aria-label": label });
      show(options.map(([text, change], n) => ({ text, change, on: chosen.includes(n), off: disabled.includes(n) })));
    },
  };
}

/**
 * It follows the store by itself. While a pick is on its way, a menu keeps showing what was picked.
 * @param {Store} store
 */
export function makePickers(store) {
  const element = div("pickers");
  /** @type {Picked} */
  const pick = (change) => store.change({ pick: change });
  const show = keyed(
    element,
    ({ name }) => name,
    (/** @type {Picker} */ spec) => (spec.look === "menu" ? menu(pick, spec) : toggles(pick)),
  );
  /** @param {State} state */
  function update({ frame, picks }) {
    const specs = frame.data?.filter((each) => each.kind === "picker") ?? [];
    set(element, { hidden: !specs.length });
    if (!picks.length) show(specs);
  }
  store.watch(
    (now, before, action) =>
      (now.frame.data !== before.frame.data || ("error" in action && action.error)) && update(now),
  );
  update(store.state);
  return element;
}
