// The Lessons page: the lessons, with how far each has been followed, the ideas and the decks.

import { button, div, html } from "../dom/dom.js";
import { write } from "../dom/text.js";
import { lessonChooser } from "../lessons/chooser.js";
import { lessonLink, placeOf, turnTo } from "../lessons/links.js";
import { keepLessonFile, lessonFile, stepsDone } from "../lessons/progress.js";
import { addressOf } from "../state/address.js";
import { ideasOf } from "./ideas.js";
import { previewsIn } from "./previews.js";

/** @import { Previews } from "./previews.js" */

const HEADLINE = "See how a computer learns to tell two kinds of points apart";
const ABOUT =
  "Move points and sliders, and watch radial basis functions (RBF), k-means and support vector machines (SVM) respond.";

/**
 * The first step that is not done, if there is one.
 * @param {LessonCard} lesson
 */
const nextStep = (lesson) => [...lesson.digests.keys()].find((n) => !stepsDone(lesson).includes(n));

/** @type {(board: Board, picture: Previews, lesson: LessonCard, position: number) => Element} */
function card(board, picture, lesson, position) {
  const { name, title, summary, count, kind, course } = lesson;
  const [done, next] = kind === "deck" ? [0, 0] : [stepsDone(lesson).length, nextStep(lesson)];
  const status = next === undefined ? "✓ done" : done ? `${done} of ${count}` : `${count} step${count > 1 ? "s" : ""}`;
  return lessonLink(
    board,
    placeOf(name, next ?? 0),
    { class: "card" },
    picture(`lesson=${name}`, kind === "own" ? lessonFile("file")?.text : undefined),
    write(html("b"), kind === "lesson" && !course ? `${position + 1}. ${title}` : title, false),
    write(html("span"), summary, false),
    html("small", {}, status),
  );
}

/** @type {(board: Board, picture: Previews, scene: SceneCard) => Element} */
function sceneCard({ host }, picture, { query, view, summary }) {
  const [[kind, name]] = new URLSearchParams(query);
  const words = [html("b", {}, name), write(html("span"), summary, false), html("small", {}, kind)];
  return html("a", { class: "card", href: addressOf(host, view, query) }, picture(query), ...words);
}

/**
 * To the first step of the path that is not done, or else to its start.
 * @param {Board} board
 * @param {LessonCard[]} path
 */
function firstStep(board, path) {
  const lesson = path.find((each) => nextStep(each) !== undefined) ?? path[0];
  const [number, step] = [path.indexOf(lesson) + 1, nextStep(lesson) ?? 0];
  const words = `${step ? "Go on with" : "Start"} lesson ${number} →`;
  return lessonLink(board, placeOf(lesson.name, step), { class: "first-step" }, words);
}

/**
 * Only a file that can be read takes the place of the last one.
 * @param {Board} board
 * @param {string} text
 */
async function openFile(board, text) {
  const reply = await board.host.ask({ ask: "lesson", query: "lesson=file", file: text });
  if ("error" in reply) return board.store.dispatch("tell", { notice: reply.error });
  if ("name" in reply.lesson) keepLessonFile("file", { name: reply.lesson.name, text });
  turnTo(board, reply.lesson.place);
}

/**
 * @param {Board} board
 * @param {Gallery} gallery
 */
function opener(board, { maxLength, example }) {
  const input = lessonChooser(maxLength, (text) => openFile(board, text));
  const href = `data:application/toml;charset=utf-8,${encodeURIComponent(example)}`;
  const sample = html("a", { href, download: "example-lesson.toml" }, "Download an example");
  const words = html("span", {}, "A TOML file of links and text. ", sample, ", or see docs/lessons.md.");
  return html("label", { class: "card" }, html("b", {}, "Open a lesson file"), input, words);
}

/** @type {(title: string, words: string, content: Element) => Element[]} */
const section = (title, words, content) => [
  div("heading", html("h2", { tabindex: -1 }, title), " ", html("span", {}, words)),
  content,
];

/**
 * @param {Element[]} section
 * @param {string} words
 */
function jumpTo([top], words) {
  const [heading] = top.getElementsByTagName("h2");
  const jump = () => {
    heading.scrollIntoView();
    heading.focus();
  };
  return button({}, jump, words);
}

/**
 * Back finds the card that was opened in sight, and with the focus.
 * @param {Element} page
 */
function keepPlace(page) {
  const cards = [...page.querySelectorAll("a")].filter((link) => link.matches(".card, .idea"));
  /** @param {Event} event */
  function note(event) {
    const card = cards.findIndex((each) => event.composedPath().includes(each));
    history.replaceState({ ...history.state, card }, "");
  }
  page.addEventListener("click", note, true);
  cards[history.state?.card]?.toggleAttribute("data-opened", true);
  requestAnimationFrame(() => showOpenedCard(page));
}

/**
 * A host that moves the board, and so drops the focus, calls this again.
 * @param {Element} parent
 */
export function showOpenedCard(parent) {
  const opened = parent.querySelector("[data-opened]");
  opened?.scrollIntoView({ block: "center" });
  if (opened instanceof HTMLElement) opened.focus({ preventScroll: true });
}

/**
 * @param {Board} board
 * @param {{lesson: Gallery, notice: string}} state
 */
export function galleryOf(board, { lesson: list, notice }) {
  const page = div("gallery");
  const picture = previewsIn(page, board.host);
  /** @param {...string} kinds */
  const of = (...kinds) => list.lessons.filter(({ kind, course }) => kinds.includes(course ? "course" : kind));
  /** @type {(lessons: LessonCard[], ...others: Element[]) => Element} */
  const cards = (lessons, ...others) =>
    div("cards", ...lessons.map((each, n) => card(board, picture, each, n)), ...others);
  const course = cards(of("course"), ...list.scenes.map((each) => sceneCard(board, picture, each)));
  const count = list.ideas.flatMap(({ tabs }) => tabs).length;
  const ideas = section(`${count} ideas`, "Pick a question, and play with its picture.", ideasOf(board, picture, list));
  const decks = section(
    "For the teacher",
    "Decks for the projector, with one picture for each idea.",
    cards(of("deck", "own"), board.deck.card(), opener(board, list)),
  );
  const ways = [firstStep(board, of("lesson")), jumpTo(ideas, `Browse ${count} ideas`), jumpTo(decks, "Teach with it")];
  page.append(
    ...(notice ? [html("p", { "data-warning": true, role: "alert" }, notice)] : []),
    html("header", {}, html("h1", {}, HEADLINE), html("p", {}, ABOUT), div("ways", ...ways)),
    ...(course.firstChild ? section("For this course", "", course) : []),
    ...section("Lessons", "Predict, try, and see. Each takes a few minutes.", cards(of("lesson"))),
    ...ideas,
    ...decks,
  );
  keepPlace(page);
  return [page];
}
