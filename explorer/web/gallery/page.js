// The Lessons page: the lessons, with how far each has been followed, the ideas and the decks.

import { inPage } from "../dom/dom.js";
import { prose } from "../dom/text.js";
import { button, div, h, useLayoutEffect } from "../dom/view.js";
import { lessonChooser } from "../lessons/chooser.js";
import { lessonLink, placeOf, turnTo } from "../lessons/links.js";
import { keepLessonFile, lessonFile, nextOnPath, nextStep, stepsDone } from "../lessons/progress.js";
import { addressOf } from "../state/address.js";
import { Preview } from "./previews.js";

const HEADLINE = "See how a computer learns to tell two kinds of points apart";
const ABOUT =
  "Move points and sliders, and watch radial basis functions (RBF), k-means and support vector machines (SVM) respond.";

/** @type {(board: Board, lesson: LessonCard, position: number) => View} */
function card(board, lesson, position) {
  const { name, title, summary, count, kind, course } = lesson;
  const [done, next] = kind === "deck" ? [0, 0] : [stepsDone(lesson).length, nextStep(lesson)];
  const status = next === undefined ? "✓ done" : done ? `${done} of ${count}` : `${count} step${count > 1 ? "s" : ""}`;
  const file = kind === "own" ? lessonFile("file")?.text : undefined;
  const picture = h(Preview, { host: board.host, query: `lesson=${name}`, file });
  const heading = h("b", {}, prose(kind === "lesson" && !course ? `${position + 1}. ${title}` : title, false));
  const words = [heading, h("span", {}, prose(summary, false)), h("small", {}, status)];
  return lessonLink(board, placeOf(name, next ?? 0), { class: "card" }, picture, words);
}

/** @type {(board: Board, scene: SceneCard) => View} */
function sceneCard({ host }, { query, view, summary }) {
  const [[kind, name]] = new URLSearchParams(query);
  const words = [h("b", {}, name), h("span", {}, prose(summary, false)), h("small", {}, kind)];
  return h("a", { class: "card", href: addressOf(host, view, query) }, h(Preview, { host, query }), words);
}

/**
 * A card for each tab of a view. `fresh` is the Scene of a visitor who has no work of their own yet.
 * @type {(board: Board, fresh: Scene, cards: ViewCards) => View}
 */
function ideaCards({ host, store }, fresh, { view, title, tabs }) {
  const cards = tabs.map(({ tab, title, question }) => {
    const href = addressOf(host, view, tab && `tab=${tab}`);
    const onClick = inPage(() => store.dispatch("visit", { view, tab, fresh }));
    const words = [h("b", {}, prose(question, false)), h("small", {}, prose(title, false))];
    return h("a", { class: "idea", href, onClick }, h(Preview, { host, query: `view=${view}&tab=${tab}` }), words);
  });
  return h("div", { class: "view", style: `--tabs: ${tabs.length}` }, h("h3", {}, title), cards);
}

/** @type {(board: Board, gallery: Gallery) => View} */
function firstStep(board, gallery) {
  const { name, number, step } = nextOnPath(gallery);
  const words = `${step ? "Go on with" : "Start"} lesson ${number} →`;
  return lessonLink(board, placeOf(name, step), { class: "first-step" }, words);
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
  const sample = h("a", { href, download: "example-lesson.toml" }, "Download an example");
  const words = h("span", {}, "A TOML file of links and text. ", sample, ", or see docs/lessons.md.");
  return h("label", { class: "card" }, h("b", {}, "Open a lesson file"), input, words);
}

/** @type {(name: string, title: string, words: string, content: View) => View} */
const section = (name, title, words, content) => [
  div("heading", h("h2", { tabindex: -1, "data-section": name }, title), " ", h("span", {}, words)),
  content,
];

/** @type {(board: Board, section: string, words: string) => View} */
function jumpTo({ root }, section, words) {
  const jump = () => {
    const heading = /** @type {HTMLElement} */ (root.querySelector(`[data-section="${section}"]`));
    heading.scrollIntoView();
    heading.focus();
  };
  return button({}, jump, words);
}

/** @param {Element} parent */
const cardsIn = (parent) => [...parent.querySelectorAll("a")].filter((link) => link.matches(".card, .idea"));

/** @type {Handler<HTMLElement, MouseEvent>} */
function noteOpenedCard(event) {
  const card = cardsIn(event.currentTarget).findIndex((each) => event.composedPath().includes(each));
  history.replaceState({ ...history.state, card }, "");
}

/**
 * Back finds the card that was opened in sight, and with the focus. A host that moves the board, and so drops the
 * focus, calls this again.
 * @param {Element} root
 */
export function showOpenedCard(root) {
  const opened = cardsIn(root).find((card) => card.hasAttribute("data-opened"));
  opened?.scrollIntoView({ block: "center" });
  opened?.focus({ preventScroll: true });
}

/** @param {{board: Board, gallery: Gallery}} props */
export function GalleryPage({ board, gallery }) {
  const { notice } = board.store.state;
  useLayoutEffect(() => {
    cardsIn(board.root)[history.state?.card]?.toggleAttribute("data-opened", true); // before a host rewrites the entry
    requestAnimationFrame(() => showOpenedCard(board.root));
  }, []);
  /** @param {...string} kinds */
  const of = (...kinds) => gallery.lessons.filter(({ kind, course }) => kinds.includes(course ? "course" : kind));
  /** @param {...string} kinds */
  const cards = (...kinds) => of(...kinds).map((each, n) => card(board, each, n));
  const course = [...cards("course"), ...gallery.scenes.map((each) => sceneCard(board, each))];
  const ideas = gallery.ideas.map((each) => ideaCards(board, gallery.fresh, each));
  const count = `${gallery.ideas.flatMap(({ tabs }) => tabs).length} ideas`;
  const decks = div("cards", cards("deck", "own"), board.deck.card(), opener(board, gallery));
  const jumps = [jumpTo(board, "ideas", `Browse ${count}`), jumpTo(board, "decks", "Teach with it")];
  return h(
    "div",
    { class: "gallery", onClickCapture: noteOpenedCard },
    notice && h("p", { "data-warning": true, role: "alert" }, notice),
    h("header", {}, h("h1", {}, HEADLINE), h("p", {}, ABOUT), div("ways", firstStep(board, gallery), jumps)),
    course.length > 0 && section("course", "For this course", "", div("cards", course)),
    section("lessons", "Lessons", "Predict, try, and see. Each takes a few minutes.", div("cards", cards("lesson"))),
    section("ideas", count, "Pick a question, and play with its picture.", div("ideas", ideas)),
    section("decks", "For the teacher", "Decks for the projector, with one picture for each idea.", decks),
  );
}
