// The list of lessons and decks, with how far each has been followed.

import { html } from "./dom.js";
import { stepsDone } from "./progress.js";
import { placeOf } from "./reader-step.js";
import { write } from "./text.js";

function card({ name, title, summary, count, kind }, position, page) {
  const done = kind === "deck" ? [] : stepsDone(name);
  const next = Array.from({ length: count }, (_, n) => n).find((n) => !done.includes(n));
  const place = placeOf(name, next ?? 0);
  const status =
    next === undefined ? "✓ done" : done.length ? `${done.length} of ${count}` : `${count} step${count > 1 ? "s" : ""}`;
  const link = html(
    "a",
    { class: "card", href: `?${place}` },
    write(html("b"), kind === "lesson" ? `${position + 1}. ${title}` : title, false),
    html("small", {}, status),
    write(html("span"), summary, false),
  );
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    page.go(place);
  });
  return link;
}

function opener({ maxLength, example }, page) {
  const input = html("input", { type: "file", accept: ".toml,.txt", class: "unseen" });
  input.addEventListener("change", async () => {
    // No character takes more than four bytes, so this is enough for the page to see that a file is too long.
    const start = input.files[0]?.slice(0, 4 * maxLength + 4);
    if (start) page.open(await start.text());
    input.value = "";
  });
  const href = `data:application/toml;charset=utf-8,${encodeURIComponent(example)}`;
  const sample = html("a", { href, download: "example-lesson.toml" }, "Download an example");
  const words = html("span", {}, "A TOML file of links and text. ", sample, ", or see docs/lessons.md.");
  return html("label", { class: "card" }, html("b", {}, "Open a lesson file"), input, words);
}

export function listOf(data, page) {
  const cards = (...kinds) =>
    data.lessons.filter(({ kind }) => kinds.includes(kind)).map((lesson, n) => card(lesson, n, page));
  return [
    ...(data.notice ? [html("p", { "data-warning": true, role: "alert" }, data.notice)] : []),
    html("h2", {}, "Lessons: predict, try, and see"),
    html("div", { class: "cards" }, ...cards("lesson")),
    html("h2", {}, "For the teacher: one picture for each idea"),
    html("div", { class: "cards" }, ...cards("deck", "own"), opener(data, page)),
  ];
}
