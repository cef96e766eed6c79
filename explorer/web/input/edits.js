// Changes to the Scene's lists of pairs: points, starts, the probe.

import { plain } from "../connection/wire.js";

/**
 * What the Frame asks to have made explicit before this edit, less whatever has changed since it was drawn.
 * @type {(state: State, field: string, action: string) => Patch}
 */
function explicit({ frame: { own }, scene, drawn }, field, action) {
  const patch = { ...own[field], ...own[`${action}:${field}`] };
  const names = /** @type {(keyof Scene)[]} */ (Object.keys(patch)).filter((name) => scene?.[name] === drawn[name]);
  return Object.fromEntries(names.map((name) => [name, plain(patch[name])]));
}

/**
 * @param {Store} store
 * @param {Pick<Tool, "field"> & Partial<Tool>} list
 * @param {string} action
 * @param {(pairs: Pair[], labels: number[]) => [pairs: Pair[], labels?: number[]]} rewrite
 */
function edit(store, { field, labels, count }, action, rewrite) {
  const patch = explicit(store.state, field, action);
  const scene = { ...store.state.scene, ...patch };
  const pairs = /** @type {Pair[]} */ (scene[field] ?? []);
  const listed = /** @type {number[] | undefined} */ (labels && scene[labels]);
  const result = rewrite(pairs, listed?.length ? listed : pairs.map(() => 0));
  if (labels) patch[labels] = result[1];
  if (count && result[0].length) patch[count] = result[0].length;
  store.change({ ...patch, [field]: result[0] }, { live: true });
}

/** @type {(store: Store, list: Tool, added: Pair[]) => void} */
export function add(store, list, added) {
  edit(store, list, "add", (pairs, labels) => [
    [...pairs, ...added],
    [...labels, ...added.map(() => list.label_value)],
  ]);
}

/** @type {(store: Store, field: keyof Scene, index: number, pair: Pair) => void} */
export function move(store, field, index, pair) {
  edit(store, { field }, "move", (pairs) => [pairs.map((old, n) => (n === index ? pair : old))]);
}

/** @type {(store: Store, field: keyof Scene, pair: Pair | null) => void} */
export function place(store, field, pair) {
  edit(store, { field }, "place", () => [pair ? [pair] : []]);
}

/** @type {(store: Store, list: Tool, indices: number[]) => void} */
export function erase(store, list, indices) {
  /** @type {(item: unknown, n: number) => boolean} */
  const kept = (_, n) => !indices.includes(n);
  edit(store, list, "erase", (pairs, labels) => [pairs.filter(kept), labels.filter(kept)]);
}

/**
 * To the next label of the tool's cycle. A point with no label gets the first.
 * @type {(store: Store, list: Tool, index: number) => void}
 */
export function flip(store, list, index) {
  /** @param {number} label */
  const next = (label) => list.cycle[(list.cycle.indexOf(label) + 1) % list.cycle.length];
  edit(store, list, "flip", (pairs, labels) => [pairs, labels.map((label, n) => (n === index ? next(label) : label))]);
}
