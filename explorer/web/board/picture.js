// Each Frame, drawn into the board: the bar, the heading, and under them the tools, the panels and the column.

import { controlsIn } from "../controls/controls.js";
import { isRare, withRarity } from "../controls/folds.js";
import { makeTimeline } from "../controls/timeline.js";
import { makeToolbar } from "../controls/toolbar.js";
import { activeTool } from "../controls/toolbox.js";
import { div, html, keyed, set } from "../dom/dom.js";
import { write } from "../dom/text.js";
import { writeWords } from "../lessons/words.js";
import { busy, viewOf } from "../state/reducer.js";
import { makeBar } from "./bar.js";
import { makeCaption } from "./caption.js";
import { makeChart } from "./chart.js";
import { formulasIn } from "./formulas.js";
import { legendIn } from "./legend.js";
import { followLights } from "./lights.js";
import { makePanel } from "./panel.js";
import { notesIn, tablesIn } from "./readouts.js";

const LOST = "The live connection to the server is down. Reconnecting; your points are kept.";
const OVERDUE = 500; // milliseconds without a Frame before the board says that it is waiting

/**
 * The secondary controls and tables, which unfold on request.
 * @param {Store} store
 */
function makeMore(store) {
  const [controls, tables] = [div("controls"), div("tables")];
  const element = html("details", { class: "more" }, html("summary", {}, "More"), controls, tables);
  const [showControls, showTables] = [controlsIn(controls, store), tablesIn(tables)];
  let title = "";
  // Only the readouts may scroll to it: the sliders stay where they are.
  element.addEventListener("toggle", () => element.open && element.parentElement?.scrollTo(0, element.offsetTop));
  /** @param {Frame} frame */
  function update(frame) {
    const folded = frame.tables.filter((table) => table.folded);
    set(element, { hidden: !frame.more.length && !folded.length, open: element.open && frame.title === title });
    title = frame.title;
    showControls(frame.more);
    showTables(folded, frame);
  }
  return { element, update };
}

/** @param {Board} board */
export function makePicture(board) {
  const { store } = board;
  const names = ["panels", "controls", "tables", "legend", "notes", "formulas"];
  const [panels, controls, tables, legend, notes, formulas] = names.map((name) => div(name));
  const [question, stepTitle] = [html("h2", { class: "question" }), div("guide-title")];
  const caption = makeCaption(store);
  const [bar, toolbar, timeline, chart] = [makeBar(board), makeToolbar(board), makeTimeline(board), makeChart(board)];
  const more = makeMore(store);
  const inputs = div("inputs", controls, timeline.element);
  const readouts = div("readouts", set(notes, { role: "status" }), tables, legend, more.element);
  const side = div("side", inputs, readouts, chart.element);
  const element = html("div", { "data-board": true, "data-frame": 0, "data-busy": true });
  element.append(bar.element, div("heading", question, stepTitle, ...caption.elements));
  element.append(div("stage", toolbar.element, panels, side, formulas), board.dialog.element);
  Object.assign(element, { store }); // for scripts that drive the page

  const showControls = controlsIn(controls, store);
  const showPanels = keyed(
    panels,
    (/** @type {Panel} */ panel) => panel.name,
    () => makePanel(board),
  );
  const [showTables, showLegend, showNotes] = [tablesIn(tables), legendIn(legend), notesIn(notes)];
  const [showFormulas, showLights] = [formulasIn(formulas), followLights(element, board)];
  let framesDrawn = 0;
  let overdue = 0;

  function redraw() {
    const { frame, drawn, lesson, typeset } = store.state;
    set(element, { "data-layout": frame.layout, "data-view": viewOf(drawn) });
    set(element, { style: `--panels: ${frame.panels.length}` });
    write(question, lesson ? "" : frame.question);
    writeWords(stepTitle, store.state, lesson?.step?.title ?? "");
    caption.update(frame);
    bar.update(frame);
    showPanels(frame.panels);
    showControls(withRarity(store.state, frame.controls));
    showTables(
      frame.tables.filter((table) => !table.folded),
      frame,
    );
    more.update(frame);
    showLegend(frame);
    set(formulas, { "data-rare": isRare(store.state, "formulas") });
    showFormulas(frame, typeset);
    showLights();
    chart.update(frame.chart);
  }

  /** What can change between Frames. */
  function drawStatus() {
    const { state } = store;
    const { frame, notice, offline } = state;
    const troubles = [notice, offline ? (board.host.lost ?? LOST) : ""].filter(Boolean);
    showNotes([...troubles.map((text) => ({ text, warning: true })), ...frame.notes]);
    toolbar.update(frame);
    timeline.update();
    set(element, { "data-busy": busy(state), "data-action": activeTool(state)?.action });
    if (busy(state) && !offline) overdue ||= setTimeout(() => set(element, { "data-overdue": true }), OVERDUE);
    else stopWaiting();
  }

  function stopWaiting() {
    clearTimeout(overdue);
    overdue = 0;
    set(element, { "data-overdue": false });
  }

  store.watch((now, before) => {
    if (now.frame !== before.frame) {
      stopWaiting();
      redraw();
      framesDrawn += 1;
      set(element, { "data-frame": framesDrawn });
    }
    drawStatus();
    // A class should not wait for Plotly at a deck's first chart. If it fails to load, that chart says so.
    if (now.talk && !before.talk && now.lesson?.deck) chart.load().catch(() => {});
  });
  return { element, redraw, chart };
}
