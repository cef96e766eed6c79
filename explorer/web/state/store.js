// Holds one board's state, and tells its parts of each change.

import { plain } from "../connection/wire.js";
import { initial, reduce } from "./reducer.js";

/** @param {Parameters<typeof initial>[0]} start */
export function createStore(start) {
  /** @type {Set<Parameters<Store["watch"]>[0]>} */
  const listeners = new Set();
  /** @type {[State, State, Action][]} */
  const queue = [];
  /** @type {Store} */
  const store = {
    state: initial(start),
    watch(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    dispatch(type, detail) {
      const [before, action] = [store.state, /** @type {Action} */ ({ type, ...detail })];
      store.state = reduce(before, action);
      if (queue.push([store.state, before, action]) > 1) return;
      try {
        for (const change of queue) for (const listener of listeners) listener(...change);
      } finally {
        queue.length = 0;
      }
    },
    change(patch, { live = false } = {}) {
      const entries = Object.entries(patch).map(([field, value]) => [field, plain(value)]);
      store.dispatch("change", { patch: Object.fromEntries(entries), live });
    },
  };
  return store;
}
