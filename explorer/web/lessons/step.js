// One step's words: its text, its question or task, and the way on.

import { sceneLink } from "../board/share.js";
import { button, html } from "../dom/dom.js";
import { write } from "../dom/text.js";
import { placeOf, turnTo } from "./list.js";
import { stepsDone } from "./progress.js";

const PHONE = "(width <= 640px)";

const paragraphs = (text, attributes = {}) =>
  text ? text.split(/\n\s*\n/).map((each) => write(html("p", attributes), each)) : [];

/** The prediction comes before the task. */
const showsTask = ({ lesson: { step }, choice }) => step.task && (!step.question || choice !== null);

export function isDone(state) {
  const { step } = state.lesson;
  if (step.task) return showsTask(state) && state.verdict?.solved;
  return !step.question || step.answer[state.choice]?.right;
}

function outcome(good, word, reason) {
  return html(
    "div",
    { class: "outcome", role: "status", "data-good": good },
    html("b", {}, word),
    ...paragraphs(reason),
  );
}

function question({ root, store }, { lesson: { step }, choice: chosen }) {
  const options = step.answer.map((answer, choice) => {
    const choose = () => {
      store.dispatch("answer", { choice });
      // On a phone the outcome is pinned, and it is the picture that is out of sight.
      const shown = matchMedia(PHONE).matches && answer.right ? ".panels" : ".outcome";
      root.querySelector(shown).scrollIntoView({ block: "nearest" });
    };
    const attributes = {
      "aria-pressed": String(choice === chosen),
      "data-key": `answer-${choice}`,
      "data-right": answer.right,
    };
    return write(button(attributes, choose), answer.text, false);
  });
  const given = step.answer[chosen];
  return [
    ...paragraphs(step.question, { class: "ask" }),
    html("div", { class: "answers", role: "group", "aria-label": "Answers" }, ...options),
    ...(given ? [outcome(given.right, given.right ? "✓ Right" : "✗ Not so: try another", given.reason)] : []),
  ];
}

function task({ lesson, verdict }) {
  return [
    ...paragraphs(lesson.step.task, { class: "ask" }),
    ...(verdict ? [outcome(verdict.solved, verdict.solved ? "✓ Solved" : "Not yet", verdict.reason)] : []),
  ];
}

/** Every step by its number or, in a deck, by its title. */
function outline(board, { name, deck, titles, index }) {
  const done = deck ? [] : stepsDone(name);
  const entries = titles.map((title, n) => {
    const attributes = {
      title,
      "aria-current": n === index && "step",
      "data-done": done.includes(n),
      "data-key": `step-${n}`,
    };
    const go = () => turnTo(board, placeOf(name, n));
    return write(button(attributes, go), deck ? `${n + 1}. ${title}` : String(n + 1), false);
  });
  return html("nav", { class: "outline", "aria-label": "Steps", "data-titles": deck }, ...entries);
}

function pager({ reader }, { titles, index, following }) {
  const last = index === titles.length - 1;
  const onward = last ? (following ? "Next lesson" : "Finish") : "Next";
  return html(
    "div",
    { class: "pager" },
    button({ "data-key": "back", disabled: !index }, () => reader.turn(-1), "Back"),
    button({ "data-key": "next", "data-leaves": last && !following }, () => reader.turn(1), onward),
  );
}

function extras(board, { solution }) {
  const { store } = board;
  const explore = () => open(sceneLink(board), "_blank");
  return html(
    "div",
    { class: "extras" },
    button({ "data-key": "again" }, () => store.dispatch("restart"), "Start again"),
    ...(solution ? [button({ "data-key": "solution" }, () => store.change(solution), "Show a solution")] : []),
    button({ title: "Open this scene in a new tab, with all its controls" }, explore, "Explore ↗"),
  );
}

export function stepOf(board, state) {
  const { lesson } = state;
  const words = [
    ...paragraphs(lesson.warning, { "data-warning": true }),
    ...paragraphs(lesson.step.text),
    ...(lesson.step.question ? question(board, state) : []),
    ...(showsTask(state) ? task(state) : []),
  ];
  const home = button({ class: "home" }, () => turnTo(board, ""), "‹ All lessons");
  const heading = html("div", { class: "lesson" }, home, write(html("span"), lesson.title, false));
  const attributes = { class: "words", tabindex: 0, "data-bare": !words.length };
  const text = html("div", attributes, write(html("h2"), lesson.step.title), ...words);
  return [heading, outline(board, lesson), text, pager(board, lesson), extras(board, lesson)];
}
