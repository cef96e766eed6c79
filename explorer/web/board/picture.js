// Each Frame, drawn into the board.

import { controlsIn } from "../controls/controls.js";
import { makeTimeline } from "../controls/timeline.js";
import { makeToolbar } from "../controls/toolbar.js";
import { toolInHand } from "../controls/toolbox.js";
import { html, keyed, set } from "../dom/dom.js";
import { sentences, write } from "../dom/text.js";
import { lessonLink } from "../lessons/list.js";
import { busy, viewOf } from "../state/reducer.js";
import { makeChart } from "./chart.js";
import { formulasIn } from "./formulas.js";
import { legendIn } from "./legend.js";
import { makePanel } from "./panel.js";
import { notesIn, tablesIn } from "./readouts.js";

const LOST = "The live connection to the server is down. Reconnecting; your points are kept.";
const OVERDUE = 500; // milliseconds without a Frame before the board says that it is waiting

const box = (name, ...children) => html("div", { class: name }, ...children);

/** Until the visitor has touched something. */
function makeWelcome(board) {
  const words = write(html("span"), " click to add a point, drag one, or slide γ.");
  const link = board.host.base
    ? lessonLink(board, "", {}, "New to this? ", html("b", {}, "Start with the lessons"))
    : "";
  return box("welcome", html("p", {}, html("b", {}, "Try it:"), words), link);
}

export function makePicture(board) {
  const { store } = board;
  const names = ["guide-title", "tabs", "panels", "controls", "tables", "legend", "notes", "formulas"];
  const [heading, tabs, panels, controls, tables, legend, notes, formulas] = names.map((name) => box(name));
  const caption = html("p", { class: "caption" });
  const [toolbar, timeline, chart, welcome] = [makeToolbar, makeTimeline, makeChart, makeWelcome].map((make) =>
    make(board),
  );
  const side = box("side", controls, tables, legend, set(notes, { role: "status" }), welcome, chart.element);
  const element = html("div", { "data-board": true, "data-frame": 0, "data-busy": true });
  element.append(heading, tabs, toolbar.element, box("stage", panels, side), timeline.element, caption, formulas);
  element.append(board.dialog.element);
  element.store = store; // for scripts that drive the page

  const [showTabs, showControls] = [tabs, controls].map((parent) => controlsIn(parent, store));
  const showPanels = keyed(
    panels,
    (panel) => panel.name,
    () => makePanel(board),
  );
  const [showTables, showLegend, showNotes] = [tablesIn(tables), legendIn(legend), notesIn(notes)];
  const showFormulas = formulasIn(formulas);
  let framesDrawn = 0;
  let overdue = 0;

  function redraw() {
    const { frame, drawn, lesson, typeset } = store.state;
    const untouched = !lesson && viewOf(drawn) === "compare" && frame.link === "";
    set(element, { "data-layout": frame.layout, "data-view": viewOf(drawn) });
    set(panels, { style: `--panels: ${frame.panels.length}` });
    set(welcome, { hidden: !untouched });
    showTabs(frame.tabs ? [frame.tabs] : []);
    showPanels(frame.panels);
    showControls(frame.controls);
    showTables(frame.tables);
    showLegend(frame);
    showFormulas(frame.formulas, typeset);
    chart.update(frame.chart);
    write(heading, lesson?.step?.title ?? "");
    write(caption, sentences(frame.caption, frame.instruction));
  }

  /** What can change between Frames. */
  function drawStatus() {
    const { state } = store;
    const { frame, notice, offline } = state;
    const troubles = [notice, offline && (board.host.lost ?? LOST)]
      .filter(Boolean)
      .map((text) => ({ text, warning: true }));
    showNotes([...troubles, ...frame.notes]);
    toolbar.update(frame);
    timeline.update();
    set(element, { "data-busy": busy(state), "data-action": toolInHand(state)?.action });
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
  });
  return { element, redraw, chart };
}
