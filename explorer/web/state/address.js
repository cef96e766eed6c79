// The address bar, Back and Forward, and what outlasts a reload. Each entry of the history names its work.

import { set } from "../dom/dom.js";
import { allWorks, viewOf } from "./reducer.js";
import { read, write } from "./storage.js";
import { tablesApart, withTables } from "./table.js";

const KEY = "rbf-explorer-works";
const REWRITE_EVERY = 150; // milliseconds; WebKit throws at more than 100 rewrites in 10 s
const LESSONS = "lessons";
// The host's own parameters, which outlast each change of the link.
const EMBEDDING = location.search.match(/(?<=[?&])(embed|embed_options|controls)=[^&]*/g) ?? [];

const linkOf = ({ place, carried = "" }) => place + carried;

const remembered = read("sessionStorage", KEY) ?? {};

/** What a store starts from: the works of the pages that this tab has shown before. */
export const earlierWorks = {
  works: withTables(remembered),
  own: remembered.own,
  prefix: Math.random().toString(36).slice(2),
};

export const pageOf = ({ lesson, scene }) => (lesson ? LESSONS : viewOf(scene));

/** The address of a view, or of the lessons. `host.index` names a folder's page, where it has to be named. */
export function addressOf(host, page, query) {
  const url = new URL((page === "compare" ? "./" : host.folders ? `${page}/` : page) + (host.index ?? ""), host.base);
  url.search = query;
  return url;
}

/**
 * Keep the store and the address in step. `pushed()` is called when the board has gone to another page by
 * itself, and `arrive()` is for a host that has done so.
 */
export function followAddress(store, host, pushed) {
  const pageInAddress = () => {
    const path = location.pathname.slice(host.base.pathname.length);
    const name = path.replace(/\/|index\.html$/g, "").toLowerCase();
    return [...host.settings.views, LESSONS].includes(name) ? name : "compare";
  };
  const address = (page, query) => addressOf(host, page, [query, ...EMBEDDING].filter(Boolean).join("&"));
  const isOnShow = ({ key, wanted }) => !wanted && history.state?.work === key;
  let timer = 0;
  let awaited = null; // the address that the last link or lesson was asked for

  function arrive() {
    const { state } = store;
    const [page, query, key] = [pageInAddress(), location.search.slice(1), history.state?.work];
    const [first, works] = [state.key === null && !state.wanted, allWorks(state)];
    if (isOnShow(state) || (state.wanted && awaited === location.href)) return;
    const continues = first ? remembered.address === location.href : !key; // a reload, or the host's own link
    if (page === LESSONS) {
      const place = first || key !== undefined ? query : ""; // A host's link may carry the last page's query.
      history.replaceState({ ...history.state, work: place }, "");
      store.dispatch("want", { message: { ask: "lesson", query: place } });
    } else if (works[key]) store.dispatch("revisit", { key });
    else if (continues && works[state.own]) store.dispatch("turn", { view: page });
    else store.dispatch("want", { message: { ask: "link", view: page, query: first || key ? query : "" } });
  }

  function rewrite() {
    const { state } = store;
    const query = state.lesson ? linkOf(state.lesson) : state.drawn === state.scene ? state.frame.link : null;
    if (timer || !isOnShow(state) || typeof query !== "string") return;
    const url = address(pageOf(state), query);
    if (url.href === location.href) return;
    history.replaceState(history.state, "", url);
    timer = setTimeout(() => {
      timer = 0;
      rewrite();
    }, REWRITE_EVERY);
  }

  function push(work, page, query) {
    const leaves = page !== pageInAddress();
    history.pushState({ work }, "", address(page, query));
    if (leaves) pushed();
  }

  function save() {
    const { own, lesson } = store.state;
    const { [own]: ownWork, ...others } = allWorks(store.state);
    const kept = ownWork ? { ...others, [own]: ownWork } : others;
    write("sessionStorage", KEY, kept, (works) => ({
      ...tablesApart(works),
      own,
      address: lesson ? null : location.href,
    }));
  }

  store.watch((now, before, action) => {
    if (action.push) push(action.message.query, LESSONS, action.message.query);
    else if (["open", "turn"].includes(action.type)) history.replaceState({ work: now.key }, "");
    else if (now.key !== before.key && action.type !== "revisit") push(now.key, pageOf(now), "");
    if (action.type === "want") awaited = location.href;
    rewrite();
  });
  const asked = new URLSearchParams(EMBEDDING.join("&"));
  if (asked.get("embed")?.toLowerCase() === "true") {
    const names = pageInAddress() === LESSONS ? null : asked.get("controls");
    const figure =
      names
        ?.split(",")
        .map((name) => name.trim())
        .filter(Boolean) ?? null;
    set(document.documentElement, { "data-embedded": true, "data-figure": Boolean(figure) });
    store.dispatch("embed", { figure });
  }
  addEventListener("popstate", arrive);
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
  return { arrive, written: () => !timer };
}
