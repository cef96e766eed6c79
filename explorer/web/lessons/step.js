// One step's words: its text, its question or task, and the way on.

import { sceneLink } from "../board/share.js";
import { printDeck } from "../deck/print.js";
import { button, div, h } from "../dom/view.js";
import { turnTo } from "./links.js";
import { lessonFile, stepsDone } from "./progress.js";
import { lessonProse, paragraphs, titledFormula } from "./words.js";

const PHONE = "(width <= 640px)";
const BRIEF = 200; // characters of text, which take two lines of a slide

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
const outcome = (state, good, word, reason) =>
  h("div", { class: "outcome", role: "status", "data-good": good }, h("b", {}, word), paragraphs(state, reason));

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
      const shown = matchMedia(PHONE).matches && watched && state.scene ? ".panel" : ".outcome";
      root.querySelector(shown)?.scrollIntoView({ block: "nearest" });
    };
    const props = { "aria-pressed": choice === chosen, "data-right": answer.right };
    return button(props, choose, lessonProse(state, answer.text, false));
  });
  const given = chosen !== null && step.answer[chosen];
  return [
    paragraphs(state, step.question, { class: "ask" }),
    h("div", { class: "answers", role: "group", "aria-label": "Answers" }, options),
    given && outcome(state, given.right, given.right ? "✓ Right" : "✗ Not so: try another", given.reason),
  ];
}

/** @param {StepState} state */
function task(state) {
  const { lesson, verdict } = state;
  return [
    paragraphs(state, lesson.step.task, { class: "ask" }),
    verdict && outcome(state, verdict.solved, verdict.solved ? "✓ Solved" : "Not yet", verdict.reason),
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
      title: deck ? null : title,
      "aria-current": slide === current ? "step" : null,
      "data-done": done.includes(index),
      "data-build": build > 0,
      "data-key": `step-${index}${build ? `-${build}` : ""}`,
    };
    const words = deck ? [!build && `${index + 1}. `, lessonProse(state, title, false)] : String(index + 1);
    return button(attributes, () => turnTo(board, place + carried), words);
  });
  return h("nav", { class: "outline", "aria-label": "Steps", "data-titles": deck }, entries);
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
      ? button({}, () => board.deck.open(at), "Edit my deck")
      : button({}, () => board.deck.editCopy(lesson), "Edit a copy");
  const print = () => printDeck(board, lesson);
  return div(
    "extras",
    (scene || lesson.step.question) && button({}, () => store.dispatch("restart"), "Start again"),
    solution && button({}, () => store.change(solution), "Show a solution"),
    scene && button({ title: "Open this scene in a new tab, with all its controls" }, explore, "Explore ↗"),
    !embedded && [edit, button({ title: "A page for each slide, on paper or as a PDF" }, print, "Print")],
    lesson.own && !lesson.carried && h("small", {}, "Too long for a link: share its file."),
  );
}

/**
 * Without a picture, it also has what the board would have shown: the formulas, and Present.
 * @param {Board} board
 * @param {StepState} state
 */
export function stepOf(board, state) {
  const { lesson, scene, talk } = state;
  const { step } = lesson;
  const words = [
    ...paragraphs(state, lesson.warning, { "data-warning": true }),
    ...paragraphs(state, step.text),
    ...(scene ? [] : (step.formulas ?? []).map(({ title, tex }) => titledFormula(state, title, tex))),
    ...(step.question ? question(board, state) : []),
    ...(showsTask(state) ? task(state) : []),
  ];
  const home = button({ class: "home" }, () => turnTo(board, ""), "‹ All lessons");
  const brief = words.length === 1 && step.text.length <= BRIEF && !step.task;
  const amount = scene && { "data-bare": !words.length, "data-brief": brief };
  const props = { key: lesson.place, class: "words", tabindex: 0, ...amount };
  const present = () => board.store.dispatch("present", { on: !talk });
  return [
    div("lesson", home, h("span", {}, lessonProse(state, lesson.title, false))),
    outline(board, state),
    h("div", props, h("h2", {}, lessonProse(state, step.title)), words),
    extras(board, state),
    pager(board, lesson),
    !scene && button({ class: "present" }, present, talk ? "Exit" : "Present"),
  ];
}
