// One step's words: its text, its question or task, and the way on.

import { button, html } from "./dom.js";
import { markDone, noteAnswer, progress, stepsDone } from "./progress.js";
import { sceneLink } from "./share.js";
import { change, reset } from "./store.js";
import { write } from "./text.js";

const PHONE = "(width <= 640px)";

export const placeOf = (lesson, index) => `lesson=${lesson}&step=${index + 1}`;

const paragraphs = (text, attributes = {}) =>
  text ? text.split(/\n\s*\n/).map((each) => write(html("p", attributes), each)) : [];

function outcome(good, word, reason) {
  const element = html("div", { class: "outcome", role: "status", "data-good": good }, html("b", {}, word));
  element.append(...paragraphs(reason));
  return element;
}

function chosenIn({ lesson, index, step }) {
  return progress.answered?.place === placeOf(lesson.name, index) ? step.answer[progress.answered.choice] : null;
}

function question(data, redraw) {
  const { lesson, index, step, reveal } = data;
  const place = placeOf(lesson.name, index);
  const chosen = chosenIn(data);
  const options = step.answer.map((answer, choice) => {
    const choose = () => {
      if (reveal && !chosen) change(reveal);
      noteAnswer(place, choice);
      if (answer.right && !step.task) markDone(lesson.name, index);
      redraw();
      // On a phone the outcome is pinned, and it is the picture that is out of sight.
      const shown = matchMedia(PHONE).matches && answer.right ? "[data-board] .panels" : "[data-reader] .outcome";
      document.querySelector(shown).scrollIntoView({ block: "nearest" });
    };
    const attributes = {
      "aria-pressed": String(answer === chosen),
      "data-key": `answer-${choice}`,
      "data-right": answer.right,
    };
    return write(button(attributes, choose), answer.text, false);
  });
  return [
    ...paragraphs(step.question, { class: "ask" }),
    html("div", { class: "answers", role: "group", "aria-label": "Answers" }, ...options),
    ...(chosen ? [outcome(chosen.right, chosen.right ? "✓ Right" : "✗ Not so: try another", chosen.reason)] : []),
  ];
}

function task({ step, verdict }) {
  return [
    ...paragraphs(step.task, { class: "ask" }),
    outcome(verdict.solved, verdict.solved ? "✓ Solved" : "Not yet", verdict.reason),
  ];
}

/** Every step by its number or, in a deck, by its title. */
function outline({ lesson, titles, index }, page) {
  const entries = titles.map((title, n) => {
    const attributes = {
      title,
      "aria-current": n === index && "step",
      "data-done": !lesson.deck && stepsDone(lesson.name).includes(n),
      "data-key": `step-${n}`,
    };
    const go = () => page.go(placeOf(lesson.name, n));
    return write(button(attributes, go), lesson.deck ? `${n + 1}. ${title}` : String(n + 1), false);
  });
  return html("nav", { class: "outline", "aria-label": "Steps", "data-titles": lesson.deck }, ...entries);
}

function pager({ lesson, titles, index, following }, page) {
  let at = index; // A clicker may be pressed again before the page has turned.
  const turn = (by) => () => {
    at = Math.max(0, Math.min(titles.length, at + by));
    page.go(at < titles.length ? placeOf(lesson.name, at) : following ? placeOf(following, 0) : "");
  };
  const last = index === titles.length - 1;
  const onward = last ? (following ? "Next lesson" : "Finish") : "Next";
  return html(
    "div",
    { class: "pager" },
    button({ "data-key": "back", disabled: !index }, turn(-1), "Back"),
    button({ "data-key": "next", "data-leaves": last && !following }, turn(1), onward),
  );
}

function extras({ lesson, index, solution }, redraw) {
  const again = () => {
    reset();
    noteAnswer(placeOf(lesson.name, index), null);
    redraw();
  };
  const explore = () => open(sceneLink(), "_blank");
  return html(
    "div",
    { class: "extras" },
    button({ "data-key": "again" }, again, "Start again"),
    ...(solution ? [button({ "data-key": "solution" }, () => change(solution), "Show a solution")] : []),
    button({ title: "Open this scene in a new tab, with all its controls" }, explore, "Explore ↗"),
  );
}

export function stepOf(data, page, redraw) {
  const { lesson, index, step, verdict, notice } = data;
  const tasked = step.task && (!step.question || chosenIn(data)); // The prediction comes first.
  if (tasked ? verdict.solved : !step.question) markDone(lesson.name, index);
  const words = [
    ...paragraphs(notice, { "data-warning": true }),
    ...paragraphs(step.text),
    ...(step.question ? question(data, redraw) : []),
    ...(tasked ? task(data) : []),
  ];
  const home = button({ class: "home" }, () => page.go(""), "‹ All lessons");
  const heading = html("div", { class: "lesson" }, home, write(html("span"), lesson.title, false));
  const said = html("div", { class: "words", tabindex: 0 }, write(html("h2"), step.title), ...words);
  said.toggleAttribute("data-bare", !words.length);
  return [heading, outline(data, page), said, pager(data, page), extras(data, redraw)];
}
