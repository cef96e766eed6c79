// The board's side of its talk with the Streamlit page: numbered edits come in, and whole Scenes go out.

import { guide, UNGUIDED } from "./guide.js";
import { live } from "./live.js";
import { change, on, showFrame, store } from "./store.js";

const STORAGE_KEY = "rbf-explorer";
const QUIET = 150; // milliseconds without a change before the page is told
const POLL = 400; // between questions about slow work, where there is no /live
// Streamlit's own parameters, which must outlast each change of the link.
const EMBEDDING = location.search.match(/(?<=[?&])embed(_options)?=[^&]*/g) ?? [];

const page = { session: null, applied: 0, serial: 0, committed: null, send: null, timer: 0, pending: false };
const lesson = { history: [], scenes: new Map() };

/** Take in one answer of the page. `fresh` is true when the board has just been put on a page. */
export function hear(message, send, fresh) {
  page.send = send;
  if (message.session !== page.session) open(message);
  const before = [...store.past, store.scene];
  for (const [number, patch] of message.edits) {
    if (number <= page.applied) continue;
    page.applied = number;
    change(patch);
  }
  follow(message.guide ?? UNGUIDED, before);
  const shown = message.serial === page.serial && page.committed === store.scene;
  if (shown && (!live.open || !store.frame)) showFrame(message.frame, store.scene, store.epoch);
  if (store.frame) writeLink();
  if (!message.serial || (fresh && !shown)) commitSoon();
  else if (message.frame.pending && !live.open) commitSoon(POLL);
}

/** Each step of a lesson keeps its own Scene. The user's Undo, `history`, waits until the lesson is left. */
function follow(next, history) {
  if (next.query === guide.query) return;
  if (guide.query) lesson.scenes.set(guide.query, history.at(-1));
  else lesson.history = history;
  Object.assign(guide, next);
  const { opened } = store;
  // Even no change asks for a new Frame, and the one on show has lost what the last guide left out.
  if (store.frame) change(lesson.scenes.get(guide.query) ?? {});
  Object.assign(store, { opened, past: guide.query ? [] : lesson.history, future: [] });
}

/** A first visit, or a server that has restarted and forgotten this one. */
function open(message) {
  Object.assign(page, { session: message.session, applied: 0, serial: 0, committed: null });
  if (store.scene) return;
  const kept = recall();
  store.scene = kept ?? message.scene;
  store.opened = message.guide ? message.scene : store.scene;
  if (kept) return;
  store.notice = message.notice;
  page.committed = store.scene;
  page.applied = message.edits.at(-1)?.[0] ?? 0; // The page's Scene has them already.
}

function commitSoon(delay = live.open ? QUIET : 0) {
  clearTimeout(page.timer);
  page.timer = setTimeout(() => {
    if (store.gesture) return; // Its end settles the Scene.
    page.serial += 1;
    page.committed = store.scene;
    const { session, serial, applied } = page;
    page.send({ session, serial, applied, scene: store.scene, zoom: store.zoom });
  }, delay);
}

function writeLink() {
  if (store.drawn !== store.scene || typeof store.frame.link !== "string") return;
  const query = [guide.query ?? store.frame.link, ...EMBEDDING].filter(Boolean).join("&");
  const search = query && `?${query}`;
  if (search !== location.search) history.replaceState(history.state, "", location.pathname + search);
  keep();
}

// A reload finds the whole Scene here, even one too large for its link. Storage may be full or forbidden.
function keep() {
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ address: location.href, scene: store.scene }));
  } catch {}
}

function recall() {
  try {
    const { address, scene } = JSON.parse(sessionStorage.getItem(STORAGE_KEY));
    return address === location.href ? scene : null;
  } catch {
    return null;
  }
}

on("settle", () => commitSoon());
on("frame", () => {
  writeLink();
  if (page.pending && !store.frame.pending) commitSoon(); // The page was waiting for that worker too.
  page.pending = store.frame.pending;
});
addEventListener("pagehide", keep);
