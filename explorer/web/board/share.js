// The address at which others can open this scene, and its QR code.

import { h } from "../dom/view.js";
import { addressOf } from "../state/address.js";
import { viewOf } from "../state/reducer.js";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;
const ONLY_HERE = "Only this computer can open this address.";
const [SERVE, PUBLISH] = ["To serve the room, start with: rbf-explorer --classroom", "To share it, publish the site."];

/**
 * The Scene's own link, whichever page shows it.
 * @param {Board} board
 */
export const sceneLink = ({ host, store }) => addressOf(host, viewOf(store.state.drawn), store.state.frame.link ?? "");

/**
 * What whoever hands out a link must know: that it leads nowhere from elsewhere, and what it had no room for.
 * @param {Host} host
 * @param {URL} link
 */
export function warningsOf(
  { settings, standalone },
  link,
  room = `${settings.maxLink.toLocaleString("en")} characters`,
) {
  const lacking = Object.entries({ points: "the points", table: "the table's other columns" })
    .filter(([name]) => link.searchParams.get(name) === settings.leftOut)
    .map(([, what]) => `It is without ${what}: they do not fit ${room}. To share them, save the scene file.`);
  return LOOPBACK.test(link.hostname) ? [`${ONLY_HERE} ${standalone ? PUBLISH : SERVE}`, ...lacking] : lacking;
}

/** @param {Board} board */
export function shareLink(board, url = sceneLink(board)) {
  const { classroom } = board.host.settings;
  if (classroom && LOOPBACK.test(url.hostname)) url.hostname = classroom;
  return url;
}

/** @param {Board} board */
export async function showQrCode(board) {
  const link = shareLink(board);
  /** @param {string} text */
  const warning = (text) => h("p", { "data-warning": true }, text);
  const unreachable = board.store.state.offline && { error: "The server cannot be reached." };
  const answer = unreachable || (await board.host.ask({ ask: "qr", link: link.href }));
  if ("error" in answer) return board.dialog.open("Open this scene", warning(answer.error));
  const { size, path } = answer;
  const attributes = { class: "qr", role: "img", "aria-label": "QR code", viewBox: `0 0 ${size} ${size}` };
  const warnings = warningsOf(board.host, new URL(answer.link), "a QR code").map(warning);
  board.dialog.open(`Open this scene at ${link.host}`, h("svg", attributes, h("path", { d: path })), warnings);
}
