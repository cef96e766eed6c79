// The fields of one slide of the draft.

import { askUntilDone } from "../connection/frames.js";
import { button, div, html } from "../dom/dom.js";
import { addressOf } from "../state/address.js";
import { slideOf, stepOf } from "./draft.js";

const MAX_ANSWERS = 6;
const MAX_FORMULAS = 8;
const OPTIONAL = { rows: 1, placeholder: "optional" };
const PARTS = { layers: "Layers", formulas: "Formulas", controls: "Controls", readouts: "Readouts" };
const TEXT_HINT = "$x^2$ is typeset, $$x^2$$ gets a line of its own, and \\$ is a dollar.";

/**
 * @param {string} label
 * @param {string | null | undefined} value
 * @param {(value: string) => void} changed
 * @param {"input" | "textarea"} tag
 * @param {Attributes} attributes
 */
export function field(label, value, changed, tag = "input", attributes = {}) {
  const input = Object.assign(html(tag, { "data-key": label, ...attributes }), { value: value ?? "" });
  input.addEventListener("input", () => changed(input.value));
  return html("label", { class: "field" }, html("span", {}, label), input);
}

/** @type {(label: string, attributes: Attributes, changed: (on: boolean) => void) => HTMLElement} */
function tick(label, attributes, changed) {
  const input = html("input", { type: "checkbox", ...attributes });
  input.addEventListener("change", () => changed(input.checked));
  return html("label", {}, input, label);
}

/** @type {(slide: DeckSlide, editor: SlideEditor) => HTMLElement} */
function answers({ id, reveal, link }, editor) {
  const now = () => slideOf(id)?.answer ?? [{ right: true }, {}];
  /** @param {(answer: Partial<QuizAnswer>, n: number) => Partial<QuizAnswer>} changed */
  const update = (changed) => editor.editSlide(id, { answer: now().map(changed) });
  const rows = now().map(({ text, reason, right }, n) => {
    /** @type {(name: string) => (value: string) => void} */
    const typed = (name) => (value) => update((each, m) => (m === n ? { ...each, [name]: value } : each));
    const radio = { type: "radio", name: "right", checked: Boolean(right), "aria-label": `Answer ${n + 1} is right` };
    return div(
      "row",
      field(`Answer ${n + 1}`, text, typed("text")),
      field(`Why ${n + 1}`, reason, typed("reason"), "textarea", OPTIONAL),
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

/** @type {(slide: DeckSlide, editor: SlideEditor) => HTMLElement[]} */
function question(slide, editor) {
  const below = Object.assign(answers(slide, editor), { hidden: !slide.question });
  const typed = (/** @type {string} */ value) => {
    below.hidden = !value;
    editor.editSlide(slide.id, { question: value });
  };
  return [field("Question", slide.question, typed, "textarea", OPTIONAL), below];
}

/**
 * @param {string | Formula} entry
 * @returns {entry is Formula}
 */
const isOwn = (entry) => typeof entry !== "string" && "tex" in entry;

/** @type {(slide: DeckSlide, editor: SlideEditor) => HTMLElement[]} */
function ownFormulas({ id }, editor) {
  const now = () => slideOf(id)?.formulas ?? [];
  const rows = now()
    .filter(isOwn)
    .map((entry, n) => {
      /** @type {(name: "title" | "tex") => (value: string) => void} */
      const typed = (name) => (value) => {
        const formulas = now();
        const own = formulas.filter(isOwn)[n];
        editor.editSlide(id, { formulas: formulas.with(formulas.indexOf(own), { ...own, [name]: value }) });
      };
      const tex = field(`Formula ${n + 1}`, entry.tex, typed("tex"), "textarea", { rows: 1, placeholder: "LaTeX" });
      return div("row formula", tex, field(`Name ${n + 1}`, entry.title, typed("title"), "textarea", OPTIONAL));
    });
  const add = () =>
    editor.editSlide(id, { formulas: [...now(), { title: "", tex: "" }] }, `Formula ${rows.length + 1}`);
  return [...rows, div("row", button({ disabled: now().length >= MAX_FORMULAS }, add, "Add a formula"))];
}

/**
 * A tick for each thing that one field of the step can name. With all ticked, the field is left out.
 * Layers of one label share a tick, and those without a label have none.
 * @type {(slide: DeckSlide, editor: SlideEditor, name: keyof typeof PARTS, known: [string, string][]) => HTMLElement}
 */
function group({ id }, editor, name, known) {
  const offered = known.filter(([, label]) => label || name !== "layers");
  /** @type {() => (string | Formula)[]} */
  const entries = () => slideOf(id)?.[name] ?? offered.map(([each]) => each);
  /** @type {(part: [string, string], entry: string | Partial<Formula>) => boolean} */
  const isNamed = ([each, other], entry) =>
    typeof entry === "string"
      ? entry === each || (name === "controls" && entry === other)
      : !("tex" in entry) && entry.title === each;
  /** @type {(part: [string, string], among?: (string | Formula)[]) => boolean} */
  const isKept = (part, among = entries()) => among.some((entry) => isNamed(part, entry));
  /** @type {(parts: [string, string][]) => (on: boolean) => void} */
  const ticked = (parts) => (on) => {
    const others = entries().filter((entry) => !parts.some((part) => isNamed(part, entry)));
    const chosen = on ? [...others, ...parts.map(([each]) => each)] : others;
    const all = offered.every((part) => isKept(part, chosen)) && !chosen.some(isOwn);
    editor.editSlide(id, { [name]: all ? null : chosen });
  };
  const ticks = [...Map.groupBy(offered, ([each, label]) => (label || each).replaceAll(/(?<!\bE)_/g, " "))].map(
    ([label, parts]) => tick(label, { checked: parts.some((part) => isKept(part)) }, ticked(parts)),
  );
  return html("fieldset", {}, html("legend", {}, PARTS[name]), ...ticks);
}

/** @type {(slide: DeckSlide, editor: SlideEditor) => HTMLElement} */
function parts(slide, editor) {
  const body = html("div");
  const element = html("details", {}, html("summary", {}, "Choose its layers, formulas and controls"), body);
  async function fill() {
    try {
      const [link, reveal] = [slide.link ?? undefined, typeof slide.reveal === "string" ? slide.reveal : undefined];
      const { parts: found } = await askUntilDone(editor.host, { ask: "parts", link, reveal });
      const offered = /** @type {(keyof typeof PARTS)[]} */ (Object.keys(PARTS)).filter((name) => found[name].length);
      body.replaceChildren(...offered.map((name) => group(slide, editor, name, found[name])));
    } catch (error) {
      body.replaceChildren(/** @type {Error} */ (error).message);
    }
  }
  element.addEventListener("toggle", () => element.open && fill());
  return element;
}

/** @type {(slide: DeckSlide, editor: SlideEditor) => (HTMLElement | string)[]} */
export function formOf(slide, editor) {
  /** @type {(name: string) => (value: string) => void} */
  const typed = (name) => (value) => editor.editSlide(slide.id, { [name]: value });
  /** @param {string} value */
  const caption = (value) => editor.editSlide(slide.id, { caption: value || null });
  async function replace() {
    const link = await editor.picture();
    const everything = { layers: null, formulas: null, controls: null, readouts: null, side_by_side: undefined };
    const elsewhere = tabOf(link) !== tabOf(slide.link);
    if (link) editor.editSlide(slide.id, { link, ...(elsewhere && everything) }, "replace");
  }
  const hint = slide.caption === "" ? "none" : "the picture's own";
  const words = slide.link ? "Use the board's picture instead" : "Give it the board's picture";
  return [
    field("Title", slide.title, typed("title")),
    field("Text", slide.text, typed("text"), "textarea", { ...OPTIONAL, rows: 3 }),
    html("small", {}, TEXT_HINT),
    slide.link ? field("Caption", slide.caption, caption, "textarea", { rows: 1, placeholder: hint }) : "",
    ...ownFormulas(slide, editor),
    ...(stepOf(slide.id).length > 1 && !slide.question ? [] : question(slide, editor)),
    slide.require ? field("Task", slide.task, typed("task"), "textarea", { rows: 1 }) : "",
    slide.require ? field("Once it is solved", slide.solved, typed("solved"), "textarea", OPTIONAL) : "",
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

/**
 * A slide's link, as its view and its query.
 * @type {(link?: string | null) => [string, string]}
 */
function cut(link) {
  const [view, query = ""] = (link ?? "").slice(1).split("?");
  return [view, query];
}

/** @param {string | null} [link] */
function tabOf(link) {
  const [view, query] = cut(link);
  return `${view} ${new URLSearchParams(query).get("tab")}`;
}
