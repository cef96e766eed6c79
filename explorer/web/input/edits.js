// Changes to the Scene's lists of pairs: points, starts, the probe.

import { plain } from "../connection/wire.js";

/** What the Frame asks to have made explicit before this edit, less whatever has changed since it was drawn. */
function explicit({ frame: { own }, scene, drawn }, field, action) {
  const patch = { ...own[field], ...own[`${action}:${field}`] };
  const entries = Object.entries(patch).filter(([name]) => scene[name] === drawn[name]);
  return Object.fromEntries(entries.map(([name, value]) => [name, plain(value)]));
}

/** `rewrite(pairs, labels)` returns the new [pairs, labels]. */
function edit(store, { field, labels, count }, action, rewrite) {
  const patch = explicit(store.state, field, action);
  const scene = { ...store.state.scene, ...patch };
  const pairs = scene[field] ?? [];
  const result = rewrite(pairs, labels && scene[labels]?.length ? scene[labels] : pairs.map(() => 0));
  if (labels) patch[labels] = result[1];
  if (count && result[0].length) patch[count] = result[0].length;
  store.change({ ...patch, [field]: result[0] }, { live: true });
}

export function add(store, list, added) {
  edit(store, list, "add", (pairs, labels) => [
    [...pairs, ...added],
    [...labels, ...added.map(() => list.label_value)],
  ]);
}

export function move(store, field, index, pair) {
  edit(store, { field }, "move", (pairs) => [pairs.map((old, n) => (n === index ? pair : old))]);
}

export function place(store, field, pair) {
  edit(store, { field }, "place", () => [pair ? [pair] : []]);
}

export function erase(store, list, indices) {
  const kept = (_, n) => !indices.includes(n);
  edit(store, list, "erase", (pairs, labels) => [pairs.filter(kept), labels.filter(kept)]);
}

/** To the next label of the tool's cycle. A point with no label gets the first. */
export function flip(store, list, index) {
  const next = (label) => list.cycle[(list.cycle.indexOf(label) + 1) % list.cycle.length];
  edit(store, list, "flip", (pairs, labels) => [pairs, labels.map((label, n) => (n === index ? next(label) : label))]);
}
