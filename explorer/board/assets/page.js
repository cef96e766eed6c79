// The board's side of its talk with the Streamlit page: numbered edits come in, and whole Scenes go out.

import { guide, UNGUIDED } from "./guide.js";
import { keep, kept, ownScene, sceneAtAddress, visited } from "./kept.js";
import { live } from "./live.js";
import { change, on, replace, showFrame, store } from "./store.js";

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
  else if (store.frame) {
    lesson.history = history.slice(0, -1);
    keep(history.at(-1), true);
  }
  Object.assign(guide, next);
  const { opened } = store;
  // After a reload or a restart in a lesson, only the browser still has the visitor's own Scene.
  if (!guide.query && kept.own) replace(ownScene(store.scene));
  // Even no change asks for a new Frame, and the one on show has lost what the last guide left out.
  else if (store.frame) change(lesson.scenes.get(guide.query) ?? {});
  Object.assign(store, { opened, past: guide.query ? [] : lesson.history, future: [] });
}

/** A first visit, or a server that has restarted and forgotten this one. */
function open(message) {
  Object.assign(page, { session: message.session, applied: 0, serial: 0, committed: null });
  if (store.scene) return;
  const recalled = visited.lessons && !message.guide ? ownScene(message.scene) : sceneAtAddress();
  store.scene = recalled ?? message.scene;
  store.opened = message.guide ? message.scene : store.scene;
  if (recalled) return;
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
  keep(store.scene, !guide.query);
}

on("settle", () => commitSoon());
on("frame", () => {
  writeLink();
  if (page.pending && !store.frame.pending) commitSoon(); // The page was waiting for that worker too.
  page.pending = store.frame.pending;
});
addEventListener("pagehide", () => keep(store.scene, !guide.query));
