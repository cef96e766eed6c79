// The address bar, Back and Forward, and links that open in a new tab. Each entry of the history names its work.

import { closest, set } from "../dom/dom.js";
import { followForgetting } from "./forgetting.js";
import { allWorks, viewOf, visitorWork } from "./reducer.js";
import { isSaved, savedScene, saveWorks } from "./saved.js";
import { rememberTab } from "./visit.js";

const REWRITE_EVERY = 150; // milliseconds; WebKit throws at more than 100 rewrites in 10 s
const LESSONS = "lessons";
// The host's own parameters, which outlast each change of the link.
const EMBEDDING = location.search.match(/(?<=[?&])(embed|embed_options|controls)=[^&]*/g) ?? [];

/** @param {State} state */
export const pageOf = ({ lesson, scene }) => (lesson ? LESSONS : viewOf(scene));

/**
 * The address of a view, or of the lessons.
 * @param {Host} host
 * @param {string} page
 * @param {string} query
 */
export function addressOf(host, page, query) {
  const url = new URL((page === "compare" ? "./" : host.folders ? `${page}/` : page) + (host.index ?? ""), host.base);
  url.search = query;
  return url;
}

/**
 * Null until the Frame of the Scene has come.
 * @param {State} state
 */
function queryOf({ lesson, scene, drawn, frame }) {
  if (lesson) return lesson.place + (lesson.carried ?? "");
  return drawn === scene ? frame.link : null;
}

/** @param {Store} store */
function followEmbedding(store, isLesson = false) {
  const asked = new URLSearchParams(EMBEDDING.join("&"));
  if (asked.get("embed")?.toLowerCase() !== "true") return;
  const names = isLesson ? undefined : asked.get("controls")?.split(",");
  const figure = names?.map((name) => name.trim()).filter(Boolean) ?? null;
  set(document.documentElement, { "data-embedded": true, "data-figure": Boolean(figure) });
  store.dispatch("embed", { figure });
}

/**
 * Keep the store and the address in step. The result's `arrive()` is for a host that has gone to another page.
 * @param {Store} store
 * @param {Host & { base: URL }} host
 * @param {{ continues: boolean }} visit
 * @param {() => void} pushed Called when the board has gone to another page by itself.
 */
export function followAddress(store, host, visit, pushed) {
  /** @param {{ pathname: string }} url */
  function pageIn({ pathname }) {
    const name = pathname
      .slice(host.base.pathname.length)
      .replace(/\/|index\.html$/g, "")
      .toLowerCase();
    return /** @type {ViewName | "lessons"} */ (Object.hasOwn(host.settings.pages, name) ? name : "compare");
  }
  /** @type {(page: string, query: string) => URL} */
  const address = (page, query) => addressOf(host, page, [query, ...EMBEDDING].filter(Boolean).join("&"));
  /** @param {State} state */
  const isOnShow = ({ key, wanted }) => !wanted && history.state?.work === key;
  let timer = 0;
  let awaited = ""; // the address that the last link or lesson was asked for

  function arrive() {
    const { state } = store;
    const [page, key] = [pageIn(location), history.state?.work];
    const query = location.search.slice(1).replace(/^work=[\w-]+$/, ""); // `beginVisit` has read that.
    if (isOnShow(state) || (state.wanted && awaited === location.href)) return;
    const first = state.key === null && !state.wanted;
    const saved = page !== LESSONS && key && savedScene(key);
    const fresh = page === "centers" ? "welcome=true" : ""; // as `turnedTo` has it
    if (page === LESSONS) {
      const place = first || key !== undefined ? query : ""; // A host's link may carry the last page's query.
      history.replaceState({ ...history.state, work: place }, "");
      store.dispatch("want", { message: { ask: "lesson", query: place } });
    } else if (allWorks(state)[key]) store.dispatch("revisit", { key });
    else if (saved)
      store.dispatch("open", { scene: saved }); // under a new key, since another tab may have this one
    else if ((first ? visit.continues : !key) && visitorWork(state)) store.dispatch("turn", { view: page });
    else store.dispatch("want", { message: { ask: "link", view: page, query: first || key ? query : fresh } });
  }

  function rewrite() {
    const { state } = store;
    const query = queryOf(state);
    if (timer || !isOnShow(state) || typeof query !== "string") return;
    const url = address(pageOf(state), query);
    if (url.href === location.href) return;
    history.replaceState(history.state, "", url);
    timer = setTimeout(() => {
      timer = 0;
      rewrite();
    }, REWRITE_EVERY);
  }

  /** @type {(work: string | null, page: string, query: string) => void} */
  function push(work, page, query) {
    const leaves = page !== pageIn(location);
    history.pushState({ work }, "", address(page, query));
    if (leaves) pushed();
  }

  /**
   * A link of the host's navigation takes the visitor's work along, also into a new tab.
   * @param {Event} event
   */
  function nameWorkInLink({ target }) {
    const [link, { visitorKey: key, lesson }] = [closest(target, "a[href]:not(.rbf a, footer a)"), store.state];
    if (!(link instanceof HTMLAnchorElement) || !key) return;
    const url = addressOf(host, pageIn(link), "");
    if (link.origin !== url.origin || link.pathname.replace(/\/$/, "") !== url.pathname.replace(/\/$/, "")) return;
    const query = new URLSearchParams(isSaved(key) ? { work: key } : (!lesson && queryOf(store.state)) || "");
    query.delete("tab");
    link.search = String(query);
  }

  store.watch((now, before, action) => {
    const pushes = "push" in action && action.push;
    if (action.type === "want" && pushes) push(action.message.query ?? "", LESSONS, action.message.query ?? "");
    else if (["open", "turn"].includes(action.type) && !pushes) history.replaceState({ work: now.key }, "");
    else if (now.key !== before.key && action.type !== "revisit") push(now.key, pageOf(now), "");
    if (action.type === "want") awaited = location.href;
    rewrite();
  });
  saveWorks(store, host.settings);
  followForgetting(store, host.settings, addressOf(host, "compare", ""));
  followEmbedding(store, pageIn(location) === LESSONS);
  addEventListener("popstate", arrive);
  for (const type of ["pointerdown", "focusin"]) addEventListener(type, nameWorkInLink, true);
  for (const type of ["pagehide", "visibilitychange"])
    addEventListener(type, () => rememberTab(host.base, store.state));
  return { arrive, written: () => !timer };
}
