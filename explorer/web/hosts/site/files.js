// The buttons that open a scene file, and that save and share what the board shows.

import { button, html, set } from "../../dom/dom.js";
import { download } from "../../dom/transfer.js";
import { makeExport, row } from "../../export/export.js";

/** @typedef {{open: string, save: string, maxBytes: number}} FileSettings from `explorer.answers.saving` */

/**
 * @param {Board} board
 * @param {FileSettings} settings
 */
function opener({ host, store }, settings) {
  const input = html("input", { type: "file", hidden: true });
  /** @param {File} file */
  async function open(file) {
    // One byte over the limit is enough to tell that a file is too long.
    const bytes = new Uint8Array(await file.slice(0, settings.maxBytes + 1).arrayBuffer());
    const content = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    const reply = await host.ask({ ask: "open", name: file.name, file: content });
    if ("error" in reply) throw new Error(reply.error);
    store.change(reply.scene);
  }
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) open(file).catch((error) => store.dispatch("tell", { notice: error.message }));
    input.value = "";
  });
  return [button({ title: "Open a saved scene" }, () => input.click(), settings.open), input];
}

/** @param {Offer} offer */
function rowsOf({ title, files, text, remarks }) {
  const buttons = files.map(({ label, name, offered, data }) =>
    button({ disabled: !offered }, () => download(new Blob([data]), name), label),
  );
  return [
    row(title, ...buttons, html("small", {}, text)),
    ...remarks.map((remark) => html("small", { "data-warning": true }, remark)),
  ];
}

/** @type {(board: Board, title: string) => HTMLElement} */
function saver(board, title) {
  const { host, store, dialog } = board;
  const sharing = makeExport(board);
  const offers = html("div", { "data-export": true, class: "offers" });
  const isOpen = () => dialog.element.open && offers.isConnected;

  async function fill() {
    const { scene } = store.state;
    offers.replaceChildren(html("small", {}, "Preparing the files…"));
    const reply = scene && (await host.ask({ ask: "save", scene }));
    if (!reply || scene !== store.state.scene) return;
    if ("error" in reply) offers.replaceChildren(html("small", { "data-warning": true }, reply.error));
    else offers.replaceChildren(...reply.offers.flatMap(rowsOf));
  }

  function open() {
    sharing.update();
    dialog.open(title, sharing.element, offers);
    fill();
  }

  store.watch((now, before) => {
    if (isOpen() && (now.scene !== before.scene || (before.frame.pending && !now.frame.pending))) fill();
  });
  return button({}, open, title);
}

/**
 * As in the app, a lesson has neither.
 * @param {Board} board
 * @param {FileSettings} settings
 */
export function fileButtons(board, settings) {
  const [[open, input], save] = [opener(board, settings), saver(board, settings.save)];
  board.store.watch(({ lesson, scene }) => {
    for (const each of [open, save]) set(each, { disabled: Boolean(lesson) || !scene });
  });
  return [open, input, save];
}
