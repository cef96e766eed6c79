// One step's words: its text, its question or task, and the way on.

import { sceneLink } from "../board/share.js";
import { printDeck } from "../deck/print.js";
import { button, div, html } from "../dom/dom.js";
import { turnTo } from "./links.js";
import { lessonFile, stepsDone } from "./progress.js";
import { formula, paragraphs, writeWords } from "./words.js";

const PHONE = "(width <= 640px)";

/**
 * The prediction comes before the task.
 * @param {StepState} state
 */
const showsTask = ({ lesson: { step }, choice }) => step.task && (!step.question || choice !== null);

/** @param {StepState} state */
export function isDone(state) {
  const { step } = state.lesson;
  if (step.task) return showsTask(state) && state.verdict?.solved;
  return !step.question || (state.choice !== null && step.answer[state.choice]?.right);
}

/**
 * @param {State} state
 * @param {boolean} good
 * @param {string} word
 * @param {string} reason
 */
function outcome(state, good, word, reason) {
  return html(
    "div",
    { class: "outcome", role: "status", "data-good": good },
    html("b", {}, word),
    ...paragraphs(state, reason),
  );
}

/**
 * @param {Board} board
 * @param {StepState} state
 */
function question({ root, store }, state) {
  const [{ step }, chosen] = [state.lesson, state.choice];
  const options = step.answer.map((answer, choice) => {
    const choose = () => {
      store.dispatch("answer", { choice });
      // On a phone the outcome is pinned, and it is the picture that is out of sight. Any first answer moves it.
      const watched = chosen === null || answer.right;
      const shown = matchMedia(PHONE).matches && watched && state.scene ? ".panels" : ".outcome";
      root.querySelector(shown)?.scrollIntoView({ block: "nearest" });
    };
    const attributes = {
      "aria-pressed": String(choice === chosen),
      "data-key": `answer-${choice}`,
      "data-right": answer.right,
    };
    return writeWords(button(attributes, choose), state, answer.text, false);
  });
  const given = chosen !== null && step.answer[chosen];
  return [
    ...paragraphs(state, step.question, { class: "ask" }),
    html("div", { class: "answers", role: "group", "aria-label": "Answers" }, ...options),
    ...(given ? [outcome(state, given.right, given.right ? "✓ Right" : "✗ Not so: try another", given.reason)] : []),
  ];
}

/** @param {StepState} state */
function task(state) {
  const { lesson, verdict } = state;
  return [
    ...paragraphs(state, lesson.step.task, { class: "ask" }),
    ...(verdict ? [outcome(state, verdict.solved, verdict.solved ? "✓ Solved" : "Not yet", verdict.reason)] : []),
  ];
}

/**
 * Every step by its number or, in a deck, by its title, with the builds that have a title of their own.
 * @param {Board} board
 * @param {StepState} state
 */
function outline(board, state) {
  const { deck, slides, at, carried } = state.lesson;
  const done = deck || state.talk ? [] : stepsDone(state.lesson);
  const listed = slides.filter(({ build, title }, n) => !build || (deck && title !== slides[n - 1].title));
  const current = listed.findLast((slide) => slides.indexOf(slide) <= at);
  const entries = listed.map((slide) => {
    const { place, index, build, title } = slide;
    const attributes = {
      title: !deck && title,
      "aria-current": slide === current && "step",
      "data-done": done.includes(index),
      "data-build": build > 0,
      "data-key": `step-${index}${build ? `-${build}` : ""}`,
    };
    const words = deck
      ? [build ? "" : `${index + 1}. `, writeWords(html("span"), state, title, false)]
      : [String(index + 1)];
    return button(attributes, () => turnTo(board, place + carried), ...words);
  });
  return html("nav", { class: "outline", "aria-label": "Steps", "data-titles": deck }, ...entries);
}

/**
 * @param {Board} board
 * @param {LessonPage} lesson
 */
function pager({ reader }, { slides, at, following }) {
  const last = at === slides.length - 1;
  const onward = last ? (following ? "Next lesson" : "Finish") : "Next";
  return div(
    "pager",
    button({ "data-key": "back", disabled: !at }, () => reader.turn(-1), "Back"),
    button({ "data-key": "next", "data-leaves": last && !following }, () => reader.turn(1), onward),
  );
}

/**
 * @param {Board} board
 * @param {StepState} state
 */
function extras(board, { lesson, scene, embedded }) {
  const { store } = board;
  const { solution, name, at } = lesson;
  const explore = () => open(sceneLink(board), "_blank");
  const edit =
    lessonFile("preview")?.name === name
      ? button({ "data-key": "edit" }, () => board.deck.open(at), "Edit my deck")
      : button({ "data-key": "edit" }, () => board.deck.editCopy(lesson), "Edit a copy");
  const buttons = [
    (scene || lesson.step.question) && button({ "data-key": "again" }, () => store.dispatch("restart"), "Start again"),
    solution && button({ "data-key": "solution" }, () => store.change(solution), "Show a solution"),
    scene && button({ title: "Open this scene in a new tab, with all its controls" }, explore, "Explore ↗"),
    !embedded && edit,
    !embedded &&
      button({ title: "A page for each slide, on paper or as a PDF" }, () => printDeck(board, lesson), "Print"),
    lesson.own && !lesson.carried && html("small", {}, "Too long for a link: share its file."),
  ];
  return div("extras", ...buttons.filter((each) => each instanceof Element));
}

/**
 * What the board would have shown beside a picture.
 * @param {Board} board
 * @param {StepState} state
 */
function withoutPicture({ store }, state) {
  /** @param {Formula} formula */
  const shown = ({ title, tex }) => div("own-formula", html("b", {}, title), formula(state, { tex }));
  const present = () => store.dispatch("present", { on: !state.talk });
  return {
    formulas: (state.lesson.step.formulas ?? []).map(shown),
    present: button({ class: "present" }, present, state.talk ? "Exit" : "Present"),
  };
}

/**
 * @param {Board} board
 * @param {StepState} state
 */
export function stepOf(board, state) {
  const { lesson } = state;
  const { formulas = [], present = "" } = state.scene ? {} : withoutPicture(board, state);
  const words = [
    ...paragraphs(state, lesson.warning, { "data-warning": true }),
    ...paragraphs(state, lesson.step.text),
    ...formulas,
    ...(lesson.step.question ? question(board, state) : []),
    ...(showsTask(state) ? task(state) : []),
  ];
  const home = button({ class: "home" }, () => turnTo(board, ""), "‹ All lessons");
  const heading = div("lesson", home, writeWords(html("span"), state, lesson.title, false));
  const attributes = { class: "words", tabindex: 0, "data-bare": Boolean(state.scene) && !words.length };
  const text = html("div", attributes, writeWords(html("h2"), state, lesson.step.title), ...words);
  return [heading, outline(board, state), text, extras(board, state), pager(board, lesson), present];
}
