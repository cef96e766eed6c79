// Forgetting reaches every open tab of the site. One that still showed the work would save it again.

import { removeVersion1 } from "./migration.js";
import { forget } from "./saved.js";
import { orNull, storage } from "./storage.js";

/** @type {BroadcastChannel | null} */
let otherTabs = null;

/** @type {(store: Store, settings: Settings, work: RecentWork) => (scene: Scene) => Scene} */
function forgetHere(store, settings, work) {
  const cleared = forget(settings, work);
  store.dispatch("forget", { cleared });
  return cleared;
}

/**
 * Returns the function that takes the work out of a Scene.
 * @type {typeof forgetHere}
 */
export function forgetWork(store, settings, work) {
  otherTabs?.postMessage(work);
  return forgetHere(store, settings, work);
}

/**
 * Empty the site's store, and load its first page anew, so that nothing stays in memory either.
 * @param {URL} home
 */
export function forgetEverything(home) {
  otherTabs?.postMessage("everything");
  storage.remove(...storage.names(""));
  storage.close();
  removeVersion1();
  location.replace(home);
}

/** @type {(store: Store, settings: Settings, home: URL) => void} */
export function followForgetting(store, settings, home) {
  otherTabs = orNull(() => new BroadcastChannel(storage.prefix));
  otherTabs?.addEventListener("message", ({ data }) => {
    if (data !== "everything") return forgetHere(store, settings, data);
    storage.close(); // It removes nothing: a tab that was asleep may hear of this once the next user is at work.
    if (!store.state.embedded) location.replace(home);
  });
}
