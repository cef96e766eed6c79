// Holds one board's state, and tells its parts of each change.

import { plain } from "../connection/wire.js";
import { initial, reduce } from "./reducer.js";

export function createStore(remembered) {
  const listeners = [];
  const queue = [];
  const store = {
    state: initial(remembered),
    /** `listener(now, before, action)` is called for every action in order, also for those that listeners dispatch. */
    watch: (listener) => listeners.push(listener),
    dispatch(type, detail = {}) {
      const [before, action] = [store.state, { type, ...detail }];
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
