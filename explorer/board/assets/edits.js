// Changes to the Scene's lists of pairs: points, starts, the probe.

import { change, store } from "./store.js";
import { plain } from "./wire.js";

/** What the Frame asks to have spelled out before this edit, less whatever has changed since it was drawn. */
function spelledOut(field, action) {
  const { own } = store.frame;
  const patch = own[`${action}:${field}`] ?? own[field] ?? {};
  const entries = Object.entries(patch).filter(([name]) => store.scene[name] === store.drawn[name]);
  return Object.fromEntries(entries.map(([name, value]) => [name, plain(value)]));
}

/** `rewrite(pairs, labels)` returns the new [pairs, labels]. */
function edit({ field, labels }, action, rewrite) {
  const patch = spelledOut(field, action);
  const scene = { ...store.scene, ...patch };
  const pairs = scene[field] ?? [];
  const result = rewrite(pairs, labels && scene[labels]?.length ? scene[labels] : pairs.map(() => 0));
  change({ ...patch, [field]: result[0], ...(labels && { [labels]: result[1] }) }, { live: true });
}

export function add(list, added, label) {
  edit(list, "add", (pairs, labels) => [
    [...pairs, ...added],
    [...labels, ...added.map(() => label)],
  ]);
}

export function move(field, index, pair) {
  edit({ field }, "move", (pairs) => [pairs.map((old, n) => (n === index ? pair : old))]);
}

export function place(field, pair) {
  edit({ field }, "place", () => [pair ? [pair] : []]);
}

export function erase(list, indices) {
  const kept = (_, n) => !indices.includes(n);
  edit(list, "erase", (pairs, labels) => [pairs.filter(kept), labels.filter(kept)]);
}

/** A point with no label becomes +1. */
export function flip(list, index) {
  edit(list, "flip", (pairs, labels) => [pairs, labels.map((label, n) => (n === index ? -label || 1 : label))]);
}

/** Every handle of a panel, as { field, index, at } with `at` in pixels. Those drawn on top come first. */
export function* handles({ panel, scale }) {
  for (const layer of [...panel.layers].reverse()) {
    const field = layer.handle;
    if (!field) continue;
    const pairs = store.scene[field];
    if (pairs && pairs !== store.drawn[field]) {
      // The Frame is behind the hand.
      for (const [index, pair] of pairs.entries()) yield { field, index, at: scale.fromUser(pair) };
      continue;
    }
    for (let n = 0; n < layer.xy.length / 2; n++) {
      yield { field, index: layer.index?.[n] ?? n, at: [scale.x(layer.xy[2 * n]), scale.y(layer.xy[2 * n + 1])] };
    }
  }
}
