// The Scene, its history, and the Frame on show. They live here so that they outlast each page.

import { guided } from "./guide.js";
import { plain } from "./wire.js";

const MAX_UNDO = 200;
const PLACE = ["view", "tab"]; // Undo changes the picture, never the page
const NOT_RECORDED = [...PLACE, "step", "probe"]; // ways of looking, which are no steps of Undo

export const store = {
  scene: null, // never changed in place, so `===` tells whether a field has changed
  frame: null,
  drawn: null, // the Scene that `frame` shows
  opened: null, // the Scene of the link, file or lesson step that was opened last
  notice: "", // one line on what went wrong
  zoom: 1, // how much larger type and lines are at the projector
  past: [],
  future: [],
  gesture: null, // while a hand is at work: { recorded, deferred }
  epoch: 0, // counts the changes after which the Frame's handles no longer fit the Scene
  drawnEpoch: 0,
};

const listeners = {};

/** The events: "change" (with its patch), "settle", "frame" and "status". */
export function on(event, listener) {
  listeners[event] = [...(listeners[event] ?? []), listener];
}

export function emit(event, detail) {
  for (const listener of listeners[event] ?? []) listener(detail);
}

/** Change some fields. With `live`, they are ones that leave the Frame's handles in force. */
export function change(patch, { live = false } = {}) {
  const entries = Object.entries(patch).map(([field, value]) => [field, plain(value)]);
  if (entries.some(([field]) => !NOT_RECORDED.includes(field)) && !store.gesture?.recorded) {
    store.past = [...store.past.slice(1 - MAX_UNDO), store.scene];
    store.future = [];
    if (store.gesture) store.gesture.recorded = true;
  }
  const scene = { ...store.scene, ...Object.fromEntries(entries) };
  if ("version" in patch) store.opened = scene; // Only a whole Scene has one.
  store.notice = "";
  replace(scene, patch, live);
}

/** Put another Scene in place, without a step of Undo. */
export function replace(scene, patch = {}, live = false) {
  store.scene = scene;
  if (!live) store.epoch += 1;
  emit("change", patch);
  if (!store.gesture) emit("settle");
}

/** Until `endGesture`, all changes are one step of Undo. With `deferred`, the refit waits until then too. */
export function beginGesture({ deferred = false } = {}) {
  store.gesture ??= { recorded: false, deferred };
}

export function endGesture() {
  if (!store.gesture) return;
  store.gesture = null;
  emit("settle");
}

function travel(from, to) {
  if (!from.length || store.gesture) return;
  to.push(store.scene);
  const here = Object.entries(store.scene).filter(([field]) => PLACE.includes(field));
  const earlier = Object.entries(from.pop()).filter(([field]) => !PLACE.includes(field));
  store.notice = "";
  replace(Object.fromEntries([...earlier, ...here]));
}

export const undo = () => travel(store.past, store.future);
export const redo = () => travel(store.future, store.past);
export const reset = () => travel([store.opened], store.past);

export function showFrame(frame, scene, epoch) {
  Object.assign(store, { frame: guided(frame), drawn: scene, drawnEpoch: epoch });
  emit("frame");
}

/** The server has refused a Scene: go back to the last one that it drew, and say why. */
export function refuse(reason) {
  store.notice = reason;
  if (!store.drawn || store.drawn === store.scene) return emit("status");
  if (store.past.at(-1) === store.drawn) store.past.pop();
  replace(store.drawn);
}
