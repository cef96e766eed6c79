// The list of lessons and decks, with how far each has been followed.

import { html } from "../dom/dom.js";
import { write } from "../dom/text.js";
import { addressOf } from "../state/address.js";
import { remember, stepsDone } from "./progress.js";

export const placeOf = (lesson, index) => `lesson=${lesson}&step=${index + 1}`;

/** Go to a step or, with no `place`, to the list. */
export const turnTo = ({ store }, place) =>
  store.dispatch("want", { message: { ask: "lesson", query: place }, push: true });

export function lessonLink(board, place, attributes, ...children) {
  const link = html("a", { ...attributes, href: addressOf(board.host, "lessons", place) }, ...children);
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    turnTo(board, place);
  });
  return link;
}

function card(board, { name, title, summary, count, kind, course }, position) {
  const done = kind === "deck" ? [] : stepsDone(name);
  const next = Array.from({ length: count }, (_, n) => n).find((n) => !done.includes(n));
  const status =
    next === undefined ? "✓ done" : done.length ? `${done.length} of ${count}` : `${count} step${count > 1 ? "s" : ""}`;
  return lessonLink(
    board,
    placeOf(name, next ?? 0),
    { class: "card" },
    write(html("b"), kind === "lesson" && !course ? `${position + 1}. ${title}` : title, false),
    html("small", {}, status),
    write(html("span"), summary, false),
  );
}

function sceneCard({ host }, { name, view, summary }) {
  const href = addressOf(host, view, `scene=${name}`);
  return html("a", { class: "card", href }, html("b", {}, name), write(html("span"), summary, false));
}

/** Only a file that can be read takes the place of the last one. */
async function openFile(board, text) {
  const { error, lesson } = await board.host.ask({ ask: "lesson", query: "lesson=file", file: text });
  if (error) return board.store.dispatch("tell", { notice: error });
  remember({ file: { name: lesson.name, text } });
  turnTo(board, lesson.place);
}

function opener(board, { maxLength, example }) {
  const input = html("input", { type: "file", accept: ".toml,.txt", class: "unseen" });
  input.addEventListener("change", async () => {
    // No character takes more than four bytes, so this is enough to tell that a file is too long.
    const start = await input.files[0]?.slice(0, 4 * maxLength + 4).text();
    input.value = "";
    if (start !== undefined) openFile(board, start.slice(0, 2 * maxLength + 2));
  });
  const href = `data:application/toml;charset=utf-8,${encodeURIComponent(example)}`;
  const sample = html("a", { href, download: "example-lesson.toml" }, "Download an example");
  const words = html("span", {}, "A TOML file of links and text. ", sample, ", or see docs/lessons.md.");
  return html("label", { class: "card" }, html("b", {}, "Open a lesson file"), input, words);
}

export function listOf(board, { lesson: list, notice }) {
  const cards = (...kinds) =>
    list.lessons
      .filter(({ kind, course }) => kinds.includes(course ? "course" : kind))
      .map((each, n) => card(board, each, n));
  const course = [...cards("course"), ...list.scenes.map((each) => sceneCard(board, each))];
  return [
    ...(notice ? [html("p", { "data-warning": true, role: "alert" }, notice)] : []),
    ...(course.length ? [html("h2", {}, "For this course"), html("div", { class: "cards" }, ...course)] : []),
    html("h2", {}, "Lessons: predict, try, and see"),
    html("div", { class: "cards" }, ...cards("lesson")),
    html("h2", {}, "For the teacher: one picture for each idea"),
    html("div", { class: "cards" }, ...cards("deck", "own"), opener(board, list)),
  ];
}
