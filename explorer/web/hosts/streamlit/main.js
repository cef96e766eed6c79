// The Streamlit app as a host. Streamlit calls these with each answer of the page.

import { makeChart } from "../../board/chart.js";
import { createBoard } from "../../board.js";
import { connect } from "../../connection/socket.js";
import { decode } from "../../connection/wire.js";
import { followData } from "../../controls/data.js";
import { div, set } from "../../dom/dom.js";
import { h, render } from "../../dom/view.js";
import { color, followTheme } from "../../drawing/theme.js";
import { ExportButtons } from "../../export/export.js";
import { showOpenedCard } from "../../gallery/page.js";
import { followAddress } from "../../state/address.js";
import { beginVisit } from "../../state/visit.js";
import { closeDialog, showPageInAddress } from "./internals.js";
import { followPage } from "./page.js";

/**
 * @typedef {object} Component
 * @property {Uint8Array} data
 * @property {HTMLElement} parentElement
 * @property {(name: string, value: unknown) => void} setStateValue
 */

// Streamlit makes its containers anew at will, so what stands in them is kept here.
/** @type {ReturnType<typeof start>} */
let app;
const saving = div("saving");
/** @type {HTMLElement | undefined} */
let choosing;
/** @type {WeakMap<HTMLElement, ReturnType<typeof makeChart>>} */
const charts = new WeakMap();
const started = Promise.withResolvers();

/** @type {(element: HTMLElement, parent: HTMLElement) => unknown} */
const place = (element, parent) => element.parentNode === parent || parent.append(element);

/**
 * @param {HTMLElement} element
 * @param {Settings} settings
 */
function start(element, settings) {
  const base = new URL("../../..", import.meta.url);
  const socket = connect(new URL("live", base), (offline) => board.store.dispatch("connection", { offline }));
  const host = { base, settings, ask: socket.ask };
  const visit = beginVisit(base);
  const board = createBoard(element, host, visit);
  board.store.watch(({ unfolded }) => set(document.documentElement, { "data-folded": !unfolded.controls }));
  const address = followAddress(board.store, host, visit, showPageInAddress);
  return { board, address, page: followPage(board, socket, address) };
}

/** @param {Component} component */
export function board({ data, parentElement, setStateValue }) {
  const message = decode(new Uint8Array(data).buffer); // A copy, so that the arrays are aligned.
  app ??= start(parentElement, message.settings);
  if (app.board.root.parentNode !== parentElement) {
    parentElement.append(app.board.root);
    showOpenedCard(app.board.root);
  }
  started.resolve(app);
  app.address.arrive();
  app.page.receive(message, (commit) => setStateValue("commit", commit));
}

/**
 * The sidebar's choice of data set and a table's pickers, which follow the board's Frame without waiting for the page.
 * @param {Component} component
 */
export async function thumbnails({ parentElement }) {
  await started.promise;
  if (choosing) return place(choosing, parentElement);
  choosing = div("choosing");
  place(choosing, parentElement);
  followTheme(choosing, () => {});
  followData(choosing, app.board.store);
}

/**
 * A chart of Numerics. The board has been started by the time that can be unfolded.
 * @param {Component} component
 */
export function chart({ data, parentElement }) {
  const shown = charts.get(parentElement) ?? makeChart(app.board);
  if (!charts.has(parentElement)) {
    charts.set(parentElement, shown);
    parentElement.append(shown.element);
    followTheme(shown.element, () => shown.update());
  }
  shown.update(decode(new Uint8Array(data).buffer).chart);
}

/**
 * The buttons in Save and share.
 * @param {Omit<Component, "data"> & { data: { widths: Pair } }} component
 */
export function save({ data, parentElement }) {
  saving.style.cssText = `--title-width: ${data.widths[0]}px; --button-width: ${data.widths[1]}px`;
  saving.style.setProperty("--warning", color("warning")); // The page's dialog lies outside the board.
  place(saving, parentElement);
  render(h(ExportButtons, { key: parentElement, board: app.board, closeDialog }), saving);
}
