// A deck on paper: a page for each slide, in light colours.

import { makeChart } from "../board/chart.js";
import { makeDialog } from "../board/dialog.js";
import { classKeys } from "../board/legend.js";
import { askUntilDone } from "../connection/frames.js";
import { div, html, set, svg } from "../dom/dom.js";
import { messageOf } from "../dom/text.js";
import { h, render } from "../dom/view.js";
import { theme } from "../drawing/theme.js";
import { stack } from "../export/blocks.js";
import { facts, panels } from "../export/slide.js";
import { asStep } from "../lessons/guide.js";
import { fileFor } from "../lessons/progress.js";
import { lessonProse, paragraphs, titledFormula } from "../lessons/words.js";
import { numberOf } from "./counter.js";

/** @import { Laid } from "../export/blocks.js" */

const [FONT_SIZE, MIN_FONT_SIZE] = [23, 9]; // pixels; the words shrink until they fit their page
const CHART_SCALE = 2;
const SPOILERS = { caption: "", formulas: [], chart: null }; // As on the board, these could give an answer away.
const ONLY_THIS = "This is the step on show. For every step, with its chart, press Print under its words, or Ctrl+P.";

/**
 * The state that the board would be in on one slide.
 * @param {Board} board
 * @param {string} query
 * @param {string | undefined} file
 * @returns {Promise<StepState>}
 */
async function stateAt({ host, store }, query, file) {
  const { scene, lesson, notice, typeset = {} } = await askUntilDone(host, { ask: "lesson", query, file });
  if (!("step" in lesson)) throw new Error(notice);
  const state = { ...store.state, lesson, scene, typeset };
  if (!scene) return state;
  let drawn = await askUntilDone(host, { scene, have: [] });
  // The clicker would run a timeline to its end, and its start shows little.
  const timeline = !lesson.step.question && asStep(drawn.frame, lesson.step).timeline;
  if (timeline) drawn = await askUntilDone(host, { scene: { ...scene, [timeline.field]: null }, have: [] });
  const frame = asStep(drawn.frame, lesson.step);
  frame.classes = classKeys({ ...frame, tools: drawn.frame.tools });
  if (lesson.step.question) Object.assign(frame, SPOILERS);
  return { ...state, frame, typeset: { ...typeset, ...drawn.typeset } };
}

/** @type {(laid: Laid, width: number) => Element} */
const drawing = ({ element, height }, width) =>
  svg("svg", { class: "laid", viewBox: `0 0 ${width} ${height}` }, element);

/** @param {StepState} state */
function wordsOf(state) {
  const { step, warning } = state.lesson;
  const formulas = state.scene ? state.frame.formulas : (step.formulas ?? []).map(({ title, tex }) => [title, tex]);
  const answers = step.answer.map(({ text }) => h("li", {}, lessonProse(state, text, false)));
  return [
    paragraphs(state, warning, { "data-warning": true }),
    paragraphs(state, step.text),
    formulas.map(([title, tex]) => titledFormula(state, title, tex)),
    paragraphs(state, step.question, { class: "ask" }),
    answers.length > 0 && h("ol", { type: "A" }, answers),
    paragraphs(state, step.task, { class: "ask" }),
  ];
}

/**
 * The answer to the step's question, or else the deck's title.
 * @param {StepState} state
 */
function footOf(state) {
  const { title, step } = state.lesson;
  const right = step.answer.findIndex((answer) => answer.right);
  return [right >= 0 && `Answer: ${"ABCDEF"[right]}. `, lessonProse(state, step.answer[right]?.reason ?? title, false)];
}

/** @type {(view: View, element: HTMLElement) => HTMLElement} */
function filled(view, element) {
  render(view, element);
  return element;
}

/**
 * The page is put into the document first, since its picture takes the room that the words leave. Only a chart has
 * to be waited for.
 * @type {(board: Board, state: StepState, parent: Element, foot: View) => Promise<void>}
 */
async function addPage(board, state, parent, foot) {
  const { scene, frame, lesson } = state;
  const [picture, column] = [div("picture"), filled(wordsOf(state), div("column"))];
  const caption = h("p", {}, scene && lessonProse(state, frame.caption, false));
  const header = filled([h("h2", {}, lessonProse(state, lesson.step.title, false)), caption], html("header"));
  const number = `${numberOf(lesson.slides[lesson.at])} / ${lesson.digests.length}`;
  const body = div("body", scene ? picture : "", column);
  parent.append(html("section", {}, header, body, filled([h("span", {}, foot), number], html("footer"))));
  const chart = scene && frame.chart && makeChart(board);
  if (scene) {
    set(body, { "data-panels": frame.panels.length, "data-square": frame.panels.every(({ square }) => square) });
    const { keys, tables, notes } = facts(frame, scene, []);
    const width = column.clientWidth / (frame.panels.length > 1 ? 2 : 1);
    const blocks = [stack(keys, 8), ...tables, stack(notes, 8)].map((block) => block(width));
    column.append(...blocks.filter(({ height }) => height).map((each) => drawing(each, width)));
    column.style.setProperty("--laid-width", `${width / FONT_SIZE}em`);
    if (chart) column.append(set(chart.element, { hidden: false }));
  }
  const overflows = () => column.scrollHeight > column.clientHeight + 1 || column.scrollWidth > column.clientWidth + 1;
  for (let size = FONT_SIZE; size >= MIN_FONT_SIZE && overflows(); size--) column.style.fontSize = `${size}px`;
  if (!scene) return;
  const { clientWidth: width, clientHeight: height } = picture;
  picture.append(drawing(panels(frame.panels, width, height, `page-${lesson.at}`), width));
  if (!chart) return;
  chart.update(frame.chart);
  const image = html("img", { src: await chart.image(CHART_SCALE), alt: "" });
  await image.decode();
  chart.update(null);
  chart.element.replaceWith(div("chart", image));
}

/** The holder of the pages, in the document until they have been printed. Drawing is light until `readTheme`. */
function beginPages() {
  const pages = document.body.appendChild(div("printed-deck"));
  for (const [role, value] of Object.entries(theme.palettes.light)) pages.style.setProperty(`--${role}`, value);
  theme.name = "light";
  addEventListener("afterprint", removePages, { once: true });
  return pages;
}

const removePages = () => document.querySelector(".printed-deck")?.remove();

/**
 * @param {Board} board
 * @param {LessonPage} lesson
 */
export async function printDeck(board, { slides, carried, place }) {
  if (board.root.querySelector(".printing")) return;
  removePages();
  const { element: dialog, open } = makeDialog();
  /** @param {string} text */
  const say = (text) => open("Print, or save as PDF", h("p", { role: "status" }, text));
  board.root.append(set(dialog, { class: "printing" }));
  dialog.addEventListener("close", () => dialog.remove());
  try {
    const states = [];
    for (const slide of slides) {
      say(`Preparing page ${states.length + 1} of ${slides.length}…`);
      states.push(await stateAt(board, slide.place + carried, fileFor(place)));
      if (!dialog.open) return;
    }
    const pages = beginPages();
    for (const state of states) await addPage(board, state, pages, footOf(state));
  } catch (error) {
    removePages();
    return dialog.open && say(`That did not work. ${messageOf(error)}`);
  } finally {
    board.readTheme();
  }
  if (!dialog.open) return removePages();
  dialog.close();
  print();
}

/**
 * The browser's own Print menu waits for nothing, so it gets the one page that is at hand.
 * @param {Board} board
 */
export function printStep(board) {
  const { lesson, frame, choice } = board.store.state;
  if (!lesson?.step || document.querySelector(".printed-deck")) return;
  const shown = { ...frame, ...(lesson.step.question && choice === null && SPOILERS), chart: null };
  addPage(board, { ...board.store.state, lesson, frame: shown }, beginPages(), ONLY_THIS);
  board.readTheme();
}
