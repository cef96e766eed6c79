// The board's one root element, which moves from page to page, and the drawing of each Frame into it.

import { controlsIn } from "./controls.js";
import { dialog } from "./dialog.js";
import { html, keyed, set } from "./dom.js";
import { guide } from "./guide.js";
import { legendIn } from "./legend.js";
import { busy, live } from "./live.js";
import { makePanel } from "./panel.js";
import { notesIn, tablesIn } from "./readouts.js";
import { on, store } from "./store.js";
import { write } from "./text.js";
import { followTheme } from "./theme.js";
import { makeTimeline } from "./timeline.js";
import { makeToolbar } from "./toolbar.js";
import { toolbox } from "./toolbox.js";

const LOST = "The live connection to the server is down. Reconnecting; your points are kept.";
const UNFOLDING = 900; // milliseconds in which the page has filled an expander
const OVERDUE = 500; // milliseconds without a Frame before the board says that it is waiting

const box = (name, ...children) => html("div", { class: name }, ...children);
const [tabs, panels, controls, tables, legend, beside] = [
  "tabs",
  "panels",
  "controls",
  "tables",
  "legend",
  "beside",
].map((name) => box(name));
const notes = set(box("notes"), { role: "status" });
const heading = box("guide-title");
const caption = html("p", { class: "caption" });
const toolbar = makeToolbar();
const timeline = makeTimeline();
const stage = box("stage", panels, box("side", controls, tables, legend, notes, beside));

export const root = html("div", { "data-board": true, "data-frame": 0, "data-busy": true });
root.append(heading, tabs, toolbar.element, stage, timeline.element, caption, dialog);

const showTabs = controlsIn(tabs);
const showPanels = keyed(panels, (panel) => panel.name, makePanel);
const showControls = controlsIn(controls);
const showTables = tablesIn(tables);
const showLegend = legendIn(legend);
const showNotes = notesIn(notes);
let framesDrawn = 0;
let overdue = 0;

function draw() {
  const { frame } = store;
  set(root, { "data-layout": frame.layout, "data-view": store.drawn.view ?? "compare" });
  set(panels, { style: `--panels: ${frame.panels.length}` });
  showTabs(frame.tabs ? [frame.tabs] : []);
  showPanels(frame.panels);
  showControls(frame.controls);
  showTables(frame.tables);
  showLegend(frame);
  write(heading, guide.title);
  write(caption, frame.caption);
  drawStatus();
}

/** What can change between Frames. */
function drawStatus() {
  const { frame, notice } = store;
  if (!frame) return;
  const troubles = [notice, live.lost && LOST].filter(Boolean).map((text) => ({ text, warning: true }));
  showNotes([...troubles, ...frame.notes]);
  toolbar.update(frame);
  timeline.update(frame);
  set(root, { "data-busy": busy(), "data-action": toolbox.inHand()?.action });
  if (busy() && !live.lost) overdue ||= setTimeout(() => set(root, { "data-overdue": true }), OVERDUE);
  else stopWaiting();
}

function stopWaiting() {
  clearTimeout(overdue);
  overdue = 0;
  set(root, { "data-overdue": false });
}

/** Tell the page where the room left for its chart is. */
function placeChart() {
  const [room, board] = [beside.getBoundingClientRect(), root.getBoundingClientRect()];
  const place = { left: room.left - board.left, top: room.top - board.top, width: room.width, height: room.height };
  if (!room.height) return;
  const holder = root.closest(".st-key-stage");
  for (const [name, value] of Object.entries(place)) holder?.style.setProperty(`--beside-${name}`, `${value}px`);
}

/** Put the board in its place on the page. True if it was not there before. */
export function attach(parent, withChart) {
  const fresh = root.parentNode !== parent;
  if (fresh) parent.append(root);
  set(beside, { hidden: !withChart });
  followTheme(root);
  placeChart();
  return fresh;
}

on("frame", () => {
  stopWaiting();
  draw();
  framesDrawn += 1;
  set(root, { "data-frame": framesDrawn });
});
for (const event of ["change", "settle", "status"]) on(event, drawStatus);
// "Numerics" unfolds below the edge of the window.
addEventListener("click", ({ target }) => {
  const fold = target.closest?.('[data-testid="stMain"] summary')?.parentElement;
  if (fold) setTimeout(() => fold.open && fold.scrollIntoView({ block: "nearest" }), UNFOLDING);
});
new ResizeObserver(placeChart).observe(beside);

// The page changes its theme without a word, but the root's text colour has a transition.
root.addEventListener("transitionend", ({ target }) => {
  if (target !== root || !store.frame) return;
  followTheme(root);
  draw();
});
