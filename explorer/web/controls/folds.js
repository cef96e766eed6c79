// The rarer controls, and the choice of data, unfold on request and stay so for whoever asked.

import { set } from "../dom/dom.js";
import { glossary } from "../dom/glossary.js";
import { button } from "../dom/view.js";
import { storage } from "../state/storage.js";

const RECORD = "unfolded";

/**
 * Begin as the visitor left them. Whatever has `data-rare` is out of sight while the controls are folded.
 * @param {Board} board
 */
export function followFolds({ root, store }) {
  /** @param {State} state */
  function show({ unfolded, figure }) {
    const folded = !unfolded.controls && !figure;
    set(root, { "data-folded": folded });
    glossary.tabIndex = folded ? -1 : 0; // Tab goes past the symbols too.
    for (const symbol of root.querySelectorAll(".symbol")) set(symbol, { tabindex: glossary.tabIndex });
  }
  store.dispatch("unfold", { folds: storage.get(RECORD) ?? {} });
  show(store.state);
  store.watch((now, _, { type }) => {
    if (type === "unfold") storage.set(RECORD, now.unfolded);
    if (type === "unfold" || type === "embed") show(now);
  });
}

/**
 * It tells of the first of the folds, and takes the others along.
 * @type {(store: Store, names: Fold[], props: Props, ...children: View[]) => View}
 */
export function foldButton(store, names, props, ...children) {
  const open = Boolean(store.state.unfolded[names[0]]);
  const toggle = () => store.dispatch("unfold", { folds: Object.fromEntries(names.map((name) => [name, !open])) });
  return button({ ...props, class: "fold", "aria-expanded": open }, toggle, ...children);
}

/**
 * The controls, with each switch and button told whether it is rare. A choice's `rare` lists options.
 * @template {Control | Entry} Spec
 * @param {State} state
 * @param {Spec[]} specs
 */
export const withRarity = (state, specs) =>
  specs.map((spec) => (spec.kind === "choice" ? spec : { ...spec, rare: isRare(state, spec.name) }));

/**
 * A lesson has chosen its controls, so none of those is.
 * @type {(state: State, name: string) => boolean}
 */
export const isRare = ({ frame, lesson }, name) => !lesson && frame.rare.includes(name);
