// The static site as a host. Answers come from files where they are ready, and otherwise from Python in a worker.

import { createBoard } from "../../board.js";
import { set } from "../../dom/dom.js";
import { followAddress } from "../../state/address.js";
import { beginVisit } from "../../state/visit.js";
import { startEngine } from "./engine.js";
import { fileButtons } from "./files.js";
import { makeNavigation } from "./navigation.js";
import { loadOpenings } from "./openings.js";
import { makeProgress } from "./progress.js";

/** @param {string} selector Of an element of page.html. */
const elementOf = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

const config = JSON.parse(elementOf("#config").textContent ?? "");
const assets = new URL("../../..", import.meta.url);
const base = new URL("..", assets);

const theme = new URLSearchParams(location.search).getAll("embed_options").find((each) => each.endsWith("_theme"));
if (theme) document.documentElement.style.colorScheme = theme.replace("_theme", "");

const openings = loadOpenings(new URL("openings/", assets), config.defaults);
const progress = makeProgress(elementOf("#progress"));
const engine = startEngine({ ...config.engine, assets: assets.href }, (state) => {
  progress(state);
  set(board.picture.element, { "data-engine": state.stage });
  if (state.stage === "ready") keepForOffline();
});

/** @param {Message} message */
async function ask(message) {
  const opening = await openings(message);
  if (!opening) return engine.ask(message);
  if ("frame" in opening.reply) engine.showing(opening);
  return opening.reply;
}

const host = {
  base,
  assets,
  ask: /** @type {Host["ask"]} */ (ask),
  settings: config.settings,
  standalone: true,
  folders: true,
  // Some file areas show no folder's index page unless it is named.
  index: location.pathname.endsWith("/index.html") ? "index.html" : "",
};

let registered = false;

/** Where the browser allows no service worker, as on plain http, the site works online only. */
function keepForOffline() {
  if (!registered) navigator.serviceWorker?.register(new URL("offline.js", base)).catch(() => {});
  registered = true;
}

elementOf("#unstarted").remove();
set(elementOf("#licences"), { href: new URL("licences.txt", base) });
const visit = beginVisit(base);
const board = createBoard(elementOf("main"), host, visit);
const address = followAddress(board.store, host, visit, () => {});
const navigation = makeNavigation(board, address);
elementOf("header").append(navigation, fileButtons(board, config.files));
set(board.picture.element, { "data-engine": "loading" });
address.arrive();
