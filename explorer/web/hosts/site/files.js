// The buttons that open a scene file, and that save and share what the board shows.

import { button, html, set } from "../../dom/dom.js";
import { download } from "../../dom/transfer.js";
import { makeExport } from "../../export/export.js";

const SAVE = "Save and share";

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function inBase64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/**
 * @param {Board} board
 * @param {number} maxFile
 */
function opener({ host, store }, maxFile) {
  const input = html("input", { type: "file", hidden: true });
  /** @param {File} file */
  async function open(file) {
    // One byte over the limit is enough to tell that a file is too long.
    const content = await inBase64(file.slice(0, maxFile + 1));
    const reply = await host.ask({ ask: "open", name: file.name, file: content });
    if ("error" in reply) throw new Error(reply.error);
    store.change(reply.scene);
  }
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) open(file).catch((error) => store.dispatch("tell", { notice: error.message }));
    input.value = "";
  });
  return [button({ title: "Open a saved scene" }, () => input.click(), "Open a file"), input];
}

/** @param {WrittenOffer} offer */
function rowsOf({ title, files, text, remarks }) {
  const buttons = files.map(({ label, name, offered, data }) =>
    button({ disabled: !offered }, () => download(new Blob([data]), name), label),
  );
  return [
    html("div", { role: "group", "aria-label": title }, html("span", {}, title), ...buttons, html("small", {}, text)),
    ...remarks.map((remark) => html("small", { "data-warning": true }, remark)),
  ];
}

/** @param {Board} board */
function saver(board) {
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
    dialog.open(SAVE, sharing.element, offers);
    fill();
  }

  store.watch((now, before) => {
    if (isOpen() && (now.scene !== before.scene || (before.frame.pending && !now.frame.pending))) fill();
  });
  return button({}, open, SAVE);
}

/**
 * As in the app, a lesson has neither.
 * @param {Board} board
 * @param {number} maxFile
 */
export function fileButtons(board, maxFile) {
  const [[open, input], save] = [opener(board, maxFile), saver(board)];
  board.store.watch(({ lesson, scene }) => {
    for (const each of [open, save]) set(each, { disabled: Boolean(lesson) || !scene });
  });
  return [open, input, save];
}
