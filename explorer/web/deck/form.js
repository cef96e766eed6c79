// The fields of one slide of the draft.

import { askUntilDone } from "../connection/frames.js";
import { button, div, html } from "../dom/dom.js";
import { addressOf } from "../state/address.js";
import { slideOf } from "./draft.js";

const MAX_ANSWERS = 6;
const PARTS = { layers: "Layers", formulas: "Formulas", controls: "Controls", readouts: "Readouts" };
const TEXT_HINT = "An empty line starts a paragraph. $x^2$ is typeset, and \\$ is a dollar.";

export function field(label, value, changed, tag = "input", attributes = {}) {
  const input = Object.assign(html(tag, { "data-key": label, ...attributes }), { value: value ?? "" });
  input.addEventListener("input", () => changed(input.value));
  return html("label", { class: "field" }, html("span", {}, label), input);
}

function tick(label, attributes, changed) {
  const input = html("input", { type: "checkbox", ...attributes });
  input.addEventListener("change", () => changed(input.checked));
  return html("label", {}, input, label);
}

function answers({ id, reveal, link }, editor) {
  const now = () => slideOf(id).answer ?? [{ right: true }, {}];
  const update = (changed) => editor.editSlide(id, { answer: now().map(changed) });
  const rows = now().map(({ text, reason, right }, n) => {
    const typed = (name) => (value) => update((each, m) => (m === n ? { ...each, [name]: value } : each));
    const radio = { type: "radio", name: "right", checked: Boolean(right), "aria-label": `Answer ${n + 1} is right` };
    return div(
      "row",
      field(`Answer ${n + 1}`, text, typed("text")),
      field(`Why ${n + 1}`, reason, typed("reason"), "input", { placeholder: "optional" }),
      tick("right", radio, () => update((each, m) => ({ ...each, right: m === n }))),
    );
  });
  const add = () => editor.editSlide(id, { answer: [...now(), {}] }, `Answer ${rows.length + 1}`);
  const toggle = async () => editor.editSlide(id, { reveal: reveal ? null : await editor.picture() }, "reveal");
  const words = reveal ? "Reveal no other picture" : "Reveal the board's picture with the answer";
  const buttons = div(
    "row",
    button({ disabled: rows.length >= MAX_ANSWERS }, add, "Add an answer"),
    link && (reveal || editor.hasPicture()) ? button({ "data-key": "reveal" }, toggle, words) : "",
  );
  return div("answers", ...rows, buttons);
}

function question(slide, editor) {
  const below = Object.assign(answers(slide, editor), { hidden: !slide.question });
  const typed = (value) => {
    below.hidden = !value;
    editor.editSlide(slide.id, { question: value });
  };
  return [field("Question", slide.question, typed, "input", { placeholder: "optional" }), below];
}

/** A tick for each thing that one field of the step can name. With all ticked, the field is left out. */
function group({ id }, editor, name, known) {
  const names = known.map(([each]) => each);
  const nameOf = (entry) => (entry.tex ? null : (entry.title ?? entry));
  const kept = () => (slideOf(id)[name] ?? names).map(nameOf);
  const isKept = ([each, other]) => kept().includes(each) || (name === "controls" && kept().includes(other));
  const ticked = (changed) => (on) => {
    const chosen = known.filter((each) => (each[0] === changed ? on : isKept(each))).map(([each]) => each);
    const own = slideOf(id)[name]?.filter((entry) => entry.tex) ?? [];
    editor.editSlide(id, { [name]: chosen.length === names.length && !own.length ? null : [...chosen, ...own] });
  };
  const label = ([each, other]) => other || each.replaceAll("-", " ");
  const ticks = known.map((each) => tick(label(each), { checked: isKept(each) }, ticked(each[0])));
  return html("fieldset", {}, html("legend", {}, PARTS[name]), ...ticks);
}

function parts(slide, editor) {
  const body = html("div");
  const element = html("details", {}, html("summary", {}, "Choose its layers, formulas and controls"), body);
  async function fill() {
    try {
      const { parts: found } = await askUntilDone(editor.host, {
        ask: "parts",
        link: slide.link,
        reveal: slide.reveal,
      });
      const offered = Object.keys(PARTS).filter((name) => found[name].length);
      body.replaceChildren(...offered.map((name) => group(slide, editor, name, found[name])));
    } catch (error) {
      body.replaceChildren(error.message);
    }
  }
  element.addEventListener("toggle", () => element.open && fill());
  return element;
}

export function formOf(slide, editor) {
  const typed = (name) => (value) => editor.editSlide(slide.id, { [name]: value });
  const caption = (value) => typed("caption")(value || null);
  async function replace() {
    const link = await editor.picture();
    const everything = { layers: null, formulas: null, controls: null, readouts: null, side_by_side: null };
    const elsewhere = tabOf(link) !== tabOf(slide.link);
    if (link) editor.editSlide(slide.id, { link, ...(elsewhere && everything) }, "replace");
  }
  const words = slide.link ? "Use the board's picture instead" : "Give it the board's picture";
  return [
    field("Title", slide.title, typed("title")),
    field("Text", slide.text, typed("text"), "textarea", { rows: 4, placeholder: "optional" }),
    html("small", {}, TEXT_HINT),
    slide.link ? field("Caption", slide.caption, caption, "input", { placeholder: "the picture's own" }) : "",
    ...(slide.builds && !slide.question ? [] : question(slide, editor)),
    slide.link ? parts(slide, editor) : "",
    div(
      "row",
      slide.link
        ? html("a", { href: addressOf(editor.host, ...cut(slide.link)), target: "_blank" }, "Open its picture ↗")
        : "",
      editor.hasPicture() ? button({ "data-key": "replace" }, replace, words) : "",
    ),
  ];
}

/** A slide's link, as its view and its query. */
function cut(link) {
  const [view, query = ""] = (link ?? "").slice(1).split("?");
  return [view, query];
}

function tabOf(link) {
  const [view, query] = cut(link);
  return `${view} ${new URLSearchParams(query).get("tab")}`;
}
