// The address at which others can open this scene, and its QR code.

import { html, svg } from "../dom/dom.js";
import { addressOf } from "../state/address.js";
import { viewOf } from "../state/reducer.js";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;
const ONLY_HERE = "Only this computer can open this address. To serve the room, start with: rbf-explorer --classroom";

/**
 * The Scene's own link, whichever page shows it.
 * @param {Board} board
 */
export const sceneLink = ({ host, store }) => addressOf(host, viewOf(store.state.drawn), store.state.frame.link ?? "");

/**
 * What a link had no room for, as words that follow "without". Empty if it holds the whole picture.
 * @param {Host} host
 * @param {URL} link
 */
export function leftOutOf({ settings }, link) {
  const limit = `${settings.maxLink.toLocaleString("en")} characters`;
  if (link.searchParams.get("points") === settings.leftOut)
    return `the points: they do not fit ${limit}. To share them, save the scene file.`;
  if (link.searchParams.get("table") === settings.leftOut)
    return `the table's other columns: they do not fit ${limit}. To share them, save the scene file.`;
  return "";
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
  const warning = (text) => html("p", { "data-warning": true }, text);
  const unreachable = board.store.state.offline && { error: "The server cannot be reached." };
  const answer = unreachable || (await board.host.ask({ ask: "qr", link: link.href }));
  if ("error" in answer) return board.dialog.open("Open this scene", warning(answer.error));
  const attributes = {
    class: "qr",
    role: "img",
    "aria-label": "QR code",
    viewBox: `0 0 ${answer.size} ${answer.size}`,
  };
  const leftOut = leftOutOf(board.host, link);
  const warnings = [LOOPBACK.test(link.hostname) && ONLY_HERE, leftOut && `This code is without ${leftOut}`];
  board.dialog.open(
    `Open this scene at ${link.host}`,
    svg("svg", attributes, svg("path", { d: answer.path })),
    ...warnings.flatMap((text) => (text ? [warning(text)] : [])),
  );
}
