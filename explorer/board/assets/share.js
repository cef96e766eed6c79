// The address at which others can open this scene, and its QR code.

import { openDialog } from "./dialog.js";
import { html, svg } from "./dom.js";
import { store } from "./store.js";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;
const ONLY_HERE = "Only this computer can open this address. To serve the room, start with: rbf-explorer --classroom";

export const room = { host: "" }; // the server's address on the local network, if it serves one

/** The Scene's own link, whichever page shows it. */
export function sceneLink() {
  const view = store.drawn.view ?? "compare";
  const url = new URL(view === "compare" ? "../" : `../${view}`, import.meta.url);
  url.search = store.frame.link ?? "";
  return url;
}

export function shareLink() {
  const url = sceneLink();
  if (room.host && LOOPBACK.test(url.hostname)) url.hostname = room.host;
  return url;
}

export async function showQrCode() {
  const link = shareLink();
  const warning = (text) => html("p", { "data-warning": true }, text);
  const answer = await fetch(new URL("../qr", import.meta.url), { method: "POST", body: link.href })
    .then((response) => response.json())
    .catch(() => ({ error: "The server cannot be reached." }));
  if (answer.error) return openDialog("Open this scene", warning(answer.error));
  const attributes = {
    class: "qr",
    role: "img",
    "aria-label": "QR code",
    viewBox: `0 0 ${answer.size} ${answer.size}`,
  };
  const warnings = LOOPBACK.test(link.hostname) ? [warning(ONLY_HERE)] : [];
  openDialog(`Open this scene at ${link.host}`, svg("svg", attributes, svg("path", { d: answer.path })), ...warnings);
}
