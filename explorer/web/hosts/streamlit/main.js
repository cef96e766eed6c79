// The Streamlit app as a host. Streamlit calls these with each answer of the page.

import { makeChart } from "../../board/chart.js";
import { createBoard } from "../../board.js";
import { connect } from "../../connection/socket.js";
import { decode } from "../../connection/wire.js";
import { makePickers } from "../../controls/pickers.js";
import { thumbnails as makeThumbnails } from "../../controls/thumbnails.js";
import { div } from "../../dom/dom.js";
import { followTheme } from "../../drawing/theme.js";
import { makeExport } from "../../export/export.js";
import { followAddress } from "../../state/address.js";
import { beginVisit } from "../../state/visit.js";
import { showPageInAddress } from "./internals.js";
import { followPage } from "./page.js";

// Streamlit makes its containers anew at will, so what stands in them is kept here.
let app = null;
let saving = null;
let choosing = null;
let announce = null;
const started = new Promise((resolve) => {
  announce = resolve;
});

function start(element, settings) {
  const base = new URL("../../..", import.meta.url);
  const socket = connect(new URL("live", base), (offline) => board.store.dispatch("connection", { offline }));
  const host = { base, settings, ask: socket.ask };
  const visit = beginVisit(base);
  const board = createBoard(element, host, visit);
  const address = followAddress(board.store, host, visit, showPageInAddress);
  return { board, address, page: followPage(board, socket, address) };
}

export function board({ data, parentElement, setStateValue }) {
  const message = decode(new Uint8Array(data).buffer); // A copy, so that the arrays are aligned.
  app ??= start(parentElement, message.settings);
  if (app.board.root.parentNode !== parentElement) parentElement.append(app.board.root);
  announce();
  app.address.arrive();
  app.page.receive(message, (commit) => setStateValue("commit", commit));
}

/** The sidebar's choice of data set and a table's pickers, which follow the board's Frame without waiting for the page. */
export async function thumbnails({ data, parentElement }) {
  const name = new TextDecoder().decode(new Uint8Array(data));
  await started;
  const { store } = app.board;
  const first = !choosing;
  if (first) {
    const sets = makeThumbnails(store);
    choosing = { element: div("choosing", sets.element, makePickers(store)), update: sets.update };
  }
  if (choosing.element.parentNode !== parentElement) parentElement.append(choosing.element);
  const show = ({ frame }) => {
    const control = frame.data?.find((each) => each.name === name);
    if (control) choosing.update(control);
  };
  if (!first) return;
  followTheme(choosing.element, () => {});
  store.watch((now, before) => now.frame.data !== before.frame.data && show(now));
  show(store.state);
}

/** A chart of Numerics. The board has been started by the time that can be unfolded. */
export function chart({ data, parentElement }) {
  if (!parentElement.chart) {
    parentElement.chart = makeChart(app.board);
    parentElement.append(parentElement.chart.element);
    followTheme(parentElement.chart.element, () => parentElement.chart.update());
  }
  parentElement.chart.update(decode(new Uint8Array(data).buffer).chart);
}

/** The buttons in Save and share. */
export function save({ data, parentElement, setTriggerValue }) {
  saving ??= makeExport(app.board, () => saving.send("qr", true));
  saving.send = setTriggerValue;
  saving.element.style.cssText = `--title-width: ${data.widths[0]}px; --button-width: ${data.widths[1]}px`;
  if (saving.element.parentNode !== parentElement) {
    parentElement.append(saving.element);
    saving.update();
  }
}
