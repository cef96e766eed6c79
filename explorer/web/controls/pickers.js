// The pickers of a table's columns, classes and held-out rows. Their words are the user's, and stay plain text.

import { button, div, html, keyed, optionsIn, set } from "../dom/dom.js";

function menu(pick) {
  const [label, list] = [html("span"), html("select")];
  let spec = null;
  list.addEventListener("change", () => pick(spec.options[list.selectedIndex][1]));
  const show = optionsIn(list);
  return {
    element: html("label", {}, label, list),
    update(next) {
      spec = next;
      label.textContent = spec.label;
      show(spec.options);
      list.selectedIndex = spec.chosen[0];
      set(list, { name: spec.name, "aria-label": spec.label, title: spec.options[spec.chosen[0]][0] });
    },
  };
}

function toggle(pick, text) {
  let spec = null;
  const element = button({ title: text }, () => pick(spec.change), text);
  return {
    element,
    update(next) {
      spec = next;
      set(element, { "aria-pressed": String(spec.on), disabled: spec.off });
    },
  };
}

function toggles(pick) {
  const element = html("div", { role: "group" });
  const show = keyed(
    element,
    ({ text }) => text,
    ({ text }) => toggle(pick, text),
  );
  return {
    element,
    update({ label, options, chosen, disabled }) {
      set(element, { "aria-label": label });
      show(options.map(([text, change], n) => ({ text, change, on: chosen.includes(n), off: disabled.includes(n) })));
    },
  };
}

export const isPicker = ({ kind }) => kind === "picker";

/** It follows the store by itself. While a pick is on its way, a menu keeps showing what was picked. */
export function makePickers(store) {
  const element = div("pickers");
  const pick = (change) => store.change({ pick: change });
  const show = keyed(
    element,
    ({ name }) => name,
    ({ look }) => (look === "menu" ? menu : toggles)(pick),
  );
  function update({ frame, picks }) {
    const specs = frame.data?.filter(isPicker) ?? [];
    set(element, { hidden: !specs.length });
    if (!picks.length) show(specs);
  }
  store.watch((now, before, { error }) => (now.frame.data !== before.frame.data || error) && update(now));
  update(store.state);
  return element;
}
