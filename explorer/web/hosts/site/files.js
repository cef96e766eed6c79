// The menu of the course's tables, and the buttons that open a scene file, and save and share the picture.

import { html } from "../../dom/dom.js";
import { download } from "../../dom/transfer.js";
import { button, h, render, useLayoutEffect, useState, useStore } from "../../dom/view.js";
import { ExportButtons, row } from "../../export/export.js";
import { addressOf } from "../../state/address.js";

/** @typedef {{open: string, save: string, maxBytes: number, tables: string[]}} FileSettings */

const TABLES = "Course data";

/** @type {(board: Board, file: File, maxBytes: number) => Promise<void>} */
async function open({ host, store }, file, maxBytes) {
  // One byte over the limit is enough to tell that a file is too long.
  const bytes = new Uint8Array(await file.slice(0, maxBytes + 1).arrayBuffer());
  const content = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const reply = await host.ask({ ask: "open", name: file.name, file: content });
  if ("error" in reply) throw new Error(reply.error);
  store.change(reply.scene);
}

/** @param {string} text */
const warning = (text) => h("small", { "data-warning": true }, text);

/** @param {Offer} offer */
function rowsOf({ title, files, text, remarks }) {
  const buttons = files.map(({ label, name, offered, data }) =>
    button({ disabled: !offered }, () => download(new Blob([data]), name), label),
  );
  return [row(title, buttons, h("small", {}, text)), remarks.map(warning)];
}

/** @param {Pick<Board, "host" | "store">} board */
function Offers({ host, store }) {
  const { scene, frame } = useStore(store);
  const [offers, setOffers] = useState(/** @type {View} */ (null));
  useLayoutEffect(() => {
    setOffers(h("small", {}, "Preparing the files…"));
    host.ask({ ask: "save", scene: scene ?? {} }).then((reply) => {
      if (scene === store.state.scene) setOffers("error" in reply ? warning(reply.error) : reply.offers.map(rowsOf));
    });
  }, [scene, frame.pending]);
  return h("div", { "data-export": true, class: "offers" }, offers);
}

/**
 * As in the app, a lesson has neither.
 * @param {{board: Board, settings: FileSettings}} props
 */
function FileButtons({ board, settings }) {
  const { host, store, dialog } = board;
  const { lesson, scene } = useStore(store);
  const disabled = Boolean(lesson) || !scene;
  /** @type {Handler<HTMLInputElement, Event>} */
  function onChange({ currentTarget: input }) {
    const file = input.files?.[0];
    if (file) open(board, file, settings.maxBytes).catch((error) => store.dispatch("tell", { notice: error.message }));
    input.value = "";
  }
  /** @type {Handler<HTMLElement, MouseEvent>} */
  const choose = ({ currentTarget }) => currentTarget.parentElement?.querySelector("input")?.click();
  const save = () => dialog.open(settings.save, h(ExportButtons, { board }), h(Offers, { host, store }));
  return [
    button({ title: "Open a saved scene", disabled }, choose, settings.open),
    h("input", { type: "file", hidden: true, onChange }),
    button({ disabled }, save, settings.save),
  ];
}

/** @type {(host: Host, links: string[], address: {arrive(): void}) => View} */
function tableMenu(host, links, address) {
  /** @type {Handler<HTMLSelectElement, Event>} */
  function onChange({ currentTarget: menu }) {
    const [page, query] = menu.value.split(/\/?\?/);
    history.pushState({ work: menu.value }, "", addressOf(host, page || "compare", query));
    menu.selectedIndex = 0;
    address.arrive();
  }
  const options = links.map((value) => h("option", { value }, new URLSearchParams(value.split("?")[1]).get("table")));
  return h("select", { "aria-label": TABLES, onChange }, h("option", { hidden: true }, TABLES), options);
}

/** @type {(board: Board, settings: FileSettings, address: {arrive(): void}) => Element} */
export function fileButtons(board, settings, address) {
  const element = html("div");
  const menu = settings.tables.length > 0 && tableMenu(board.host, settings.tables, address);
  render([menu, h(FileButtons, { board, settings })], element);
  return element;
}
