// The fields of one slide of the draft.

import { askUntilDone } from "../connection/frames.js";
import { button, div, html } from "../dom/dom.js";
import { addressOf } from "../state/address.js";
import { slideOf } from "./draft.js";

const MAX_ANSWERS = 6;
const PARTS = { layers: "Layers", formulas: "Formulas", controls: "Controls", readouts: "Readouts" };
const TEXT_HINT = "An empty line starts a paragraph. $x^2$ is typeset, and \\$ is a dollar.";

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

/** @type {(slide: DeckSlide, editor: SlideEditor) => HTMLElement[]} */
function question(slide, editor) {
  const below = Object.assign(answers(slide, editor), { hidden: !slide.question });
  const typed = (/** @type {string} */ value) => {
    below.hidden = !value;
    editor.editSlide(slide.id, { question: value });
  };
  return [field("Question", slide.question, typed, "input", { placeholder: "optional" }), below];
}

/**
 * A tick for each thing that one field of the step can name. With all ticked, the field is left out.
 * @type {(slide: DeckSlide, editor: SlideEditor, name: keyof typeof PARTS, known: [string, string][]) => HTMLElement}
 */
function group({ id }, editor, name, known) {
  const names = known.map(([each]) => each);
  /** @type {() => (string | Formula)[] | null | undefined} */
  const entries = () => slideOf(id)?.[name];
  /** @param {string | Formula} entry */
  const nameOf = (entry) => (typeof entry === "string" ? entry : entry.tex ? null : entry.title);
  const kept = () => (entries() ?? names).map(nameOf);
  /** @param {[string, string]} part */
  const isKept = ([each, other]) => kept().includes(each) || (name === "controls" && kept().includes(other));
  /** @type {(changed: string) => (on: boolean) => void} */
  const ticked = (changed) => (on) => {
    const chosen = known.filter((each) => (each[0] === changed ? on : isKept(each))).map(([each]) => each);
    const own = entries()?.filter((entry) => nameOf(entry) === null) ?? [];
    editor.editSlide(id, { [name]: chosen.length === names.length && !own.length ? null : [...chosen, ...own] });
  };
  /** @param {[string, string]} part */
  const label = ([each, other]) => other || each.replaceAll("-", " ");
  const ticks = known.map((each) => tick(label(each), { checked: isKept(each) }, ticked(each[0])));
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
