// Each Frame, drawn into the board: the bar, the heading, and under them the tools, the panels and the column.

import { controls } from "../controls/controls.js";
import { isRare, withRarity } from "../controls/folds.js";
import { timeline } from "../controls/timeline.js";
import { toolbar } from "../controls/toolbar.js";
import { activeTool } from "../controls/toolbox.js";
import { div, html, set } from "../dom/dom.js";
import { h, render } from "../dom/view.js";
import { titledFormula } from "../lessons/words.js";
import { busy, viewOf } from "../state/reducer.js";
import { bar } from "./bar.js";
import { makeChart } from "./chart.js";
import { Heading } from "./heading.js";
import { legend } from "./legend.js";
import { followLights } from "./lights.js";
import { PanelFigure } from "./panel.js";
import { notes, tables } from "./readouts.js";

const LOST = "The live connection to the server is down. Reconnecting; your points are kept.";
const OVERDUE = 500; // milliseconds without a Frame before the board says that it is waiting

/**
 * The secondary controls and tables. They unfold on request, and fold again on another tab.
 * @param {Store} store
 */
function more(store) {
  const { frame } = store.state;
  if (!frame.more.length && !frame.tables.some((table) => table.folded)) return null;
  // Only the readouts may scroll to it: the sliders stay where they are.
  /** @type {Handler<HTMLDetailsElement, Event>} */
  const onToggle = ({ currentTarget: fold }) => fold.open && fold.parentElement?.scrollTo(0, fold.offsetTop);
  const content = [h("summary", {}, "More"), controls(store, frame.more), tables(frame, true)];
  return h("details", { key: frame.title, class: "more", onToggle }, content);
}

/** @param {Board} board */
function inputs(board) {
  const { state } = board.store;
  const spec = state.frame.timeline;
  return [controls(board.store, withRarity(state, state.frame.controls)), spec && timeline(board, spec)];
}

/** @param {Board} board */
function readouts({ store, host }) {
  const { frame, notice, offline } = store.state;
  const troubles = [notice, offline ? (host.lost ?? LOST) : ""].filter(Boolean);
  const remarks = [...troubles.map((text) => ({ text, warning: true })), ...frame.notes];
  return [
    notes(remarks, { role: "status", "data-troubled": troubles.length > 0 }),
    tables(frame, false),
    legend(frame),
    more(store),
  ];
}

/** @param {State} state */
function formulas(state) {
  const typeset = state.frame.formulas.filter(([, tex]) => state.typeset[tex]);
  return typeset.map(([title, tex]) => titledFormula(state, title, tex, title === state.frame.timeline?.formula));
}

/** @param {Board} board */
export function makePicture(board) {
  const { store } = board;
  const names = ["bar", "heading", "toolbar", "panels", "inputs", "readouts", "formulas"];
  const parts = Object.fromEntries(names.map((name) => [name, div(name)]));
  const chart = makeChart(board);
  const side = div("side", parts.inputs, parts.readouts, chart.element);
  const stage = div("stage", parts.toolbar, parts.panels, side, parts.formulas);
  const element = html("div", { "data-board": true, "data-frame": 0, "data-busy": true });
  element.append(parts.bar, parts.heading, stage, board.dialog.element);
  Object.assign(element, { store }); // for scripts that drive the page

  const showLights = followLights(element, board);
  let framesDrawn = 0;
  let overdue = 0;

  /** What can change between Frames. */
  function drawControls() {
    render(inputs(board), parts.inputs);
    render(readouts(board), parts.readouts);
    if (store.state.gesture) return; // A drag changes nothing in the others.
    render(bar(board), parts.bar);
    render(toolbar(board), parts.toolbar);
  }

  function drawFrame() {
    const { state } = store;
    const { frame, drawn } = state;
    set(element, {
      "data-layout": frame.layout,
      "data-view": viewOf(drawn),
      style: `--panels: ${frame.panels.length}`,
    });
    render(h(Heading, { store }), parts.heading);
    const panels = frame.panels.map((panel) => h(PanelFigure, { key: panel.name, board, panel }));
    render(panels, parts.panels);
    drawControls();
    render(formulas(state), set(parts.formulas, { "data-rare": isRare(state, "formulas") }));
    showLights();
  }

  function stopWaiting() {
    clearTimeout(overdue);
    overdue = 0;
    set(element, { "data-overdue": false });
  }

  board.player.changed = drawControls;
  store.watch((now, before, { type }) => {
    const { state } = store;
    const arrived = now.frame !== before.frame;
    if (arrived || type === "theme") drawFrame();
    else if (!(type === "change" && now.gesture)) drawControls(); // The slider under the hand follows by itself.
    // It measures its room, which would lay the page out once more for each draft.
    if (now.frame.chart !== before.frame.chart || type === "theme") chart.update(state.frame.chart);
    if (arrived) framesDrawn += 1;
    set(element, { "data-frame": framesDrawn, "data-busy": busy(state), "data-action": activeTool(state)?.action });
    const waiting = busy(state) && !state.offline;
    if (arrived || !waiting) stopWaiting();
    if (waiting) overdue ||= setTimeout(() => set(element, { "data-overdue": true }), OVERDUE);
    // A class should not wait for Plotly at a deck's first chart. If it fails to load, that chart says so.
    if (now.talk && !before.talk && now.lesson?.deck) chart.load().catch(() => {});
  });
  return { element, chart };
}
