// The static site as a host. Answers come from files where they are ready, and otherwise from Python in a worker.

import { createBoard } from "../../board.js";
import { set } from "../../dom/dom.js";
import { followAddress } from "../../state/address.js";
import { beginVisit } from "../../state/visit.js";
import { startEngine } from "./engine.js";
import { fileButtons } from "./files.js";
import { makeNavigation } from "./navigation.js";
import { findOpenings } from "./openings.js";
import { layOutPage } from "./page.js";

const PLATFORM_PARAMETERS = ["download", "inline", "verifier", "sf_verifier", "forcedownload"]; // Canvas, Moodle
const QUIET = 2000; // milliseconds between looks at whether the hand rests

const { site } = /** @type {SitePage} */ (/** @type {unknown} */ (self));

/** @type {Map<string, Promise<ArrayBuffer>>} */
const engineFiles = new Map();

/**
 * Fetched once for all the workers.
 * @param {string} name
 */
function engineFile(name) {
  const file = engineFiles.get(name) ?? site.gzipped(site.addresses[name], "low");
  engineFiles.set(name, file);
  file.catch(() => engineFiles.delete(name));
  return file;
}

/**
 * Where the browser allows no service worker, as on plain http or in a sandbox, the site works online only.
 * @param {Store} store
 */
async function keepForOffline(store) {
  do await new Promise((resolve) => setTimeout(resolve, QUIET));
  while (store.state.gesture);
  await navigator.serviceWorker.register(new URL("offline.js", site.base));
  // It fetches no further file while this lock is held.
  let release = () => {};
  store.watch((now, before) => {
    if (!now.gesture) release();
    else if (!before.gesture) {
      const held = new Promise((resolve) => (release = () => resolve(null)));
      navigator.locks.request("rbf-explorer hand", () => held);
    }
  });
}

/** @param {string} css */
export function start(css) {
  const url = new URL(location.href);
  for (const name of PLATFORM_PARAMETERS) if (url.searchParams.has(name)) url.searchParams.delete(name);
  history.replaceState(history.state, "", url);

  const page = layOutPage(site, css);
  const openings = findOpenings(site);
  /** @type {ReturnType<typeof startEngine> | undefined} */
  let engine;
  let shown = { slow: false }; // the last ready answer to take the screen
  /** @type {PromiseWithResolvers<void>[]} */
  const [ready, wanted] = [Promise.withResolvers(), Promise.withResolvers()];

  /** @param {EngineState} state */
  function report(state) {
    page.progress(state);
    set(board.picture.element, { "data-engine": state.stage });
    if (state.stage === "ready") ready.resolve();
  }

  function startedEngine() {
    if (engine) return engine;
    report({ stage: "loading", share: 0 });
    engine = startEngine({ ...site.engine, file: engineFile }, report);
    engine.showing(shown);
    return engine;
  }

  /** @param {Message} message */
  async function ask(message) {
    const opening = await openings(message);
    if (!opening) return startedEngine().ask(message);
    if ("frame" in opening.reply) {
      shown = opening;
      engine?.showing(opening);
    }
    return opening.reply;
  }

  const host = {
    base: site.base,
    assets: new URL(".", new URL(site.plotly, site.base)),
    ask: /** @type {Host["ask"]} */ (ask),
    settings: site.settings,
    standalone: true,
    folders: true,
    // Some file areas show no folder's index page unless it is named.
    index: location.pathname.endsWith("/index.html") ? "index.html" : "",
  };
  const visit = beginVisit(site.base);
  const board = createBoard(page.main, host, visit);
  const address = followAddress(board.store, host, visit, () => {});
  page.header.append(makeNavigation(board, address), fileButtons(board, site.files, address));
  address.arrive();

  // A page can hold many figures, and each Python takes 200 MB.
  for (const type of ["pointerover", "focusin", "keydown"]) addEventListener(type, () => wanted.resolve(), true);
  if (!board.store.state.embedded) wanted.resolve();
  wanted.promise.then(startedEngine);
  Promise.all([wanted.promise, ready.promise])
    .then(() => keepForOffline(board.store))
    .catch(() => {});
}
