// The fields of one slide of the draft.

import { askUntilDone } from "../connection/frames.js";
import { messageOf } from "../dom/text.js";
import { button, div, h, useState } from "../dom/view.js";
import { ALL, CURVES } from "../lessons/guide.js";
import { addressOf } from "../state/address.js";
import { stepOf } from "./draft.js";

/**
 * @typedef {keyof typeof PARTS} PartKind
 * @typedef {[name: string, label: string]} NamedPart
 */

const MAX_ANSWERS = 6;
const MAX_FORMULAS = 8;
const OPTIONAL = { rows: 1, placeholder: "optional" };
const PARTS = { layers: "Layers", formulas: "Formulas", controls: "Controls", readouts: "Readouts" };
export const EVERYTHING = { layers: null, formulas: null, controls: null, readouts: [ALL] };
const TEXT_HINT = "$x^2$ is typeset, $$x^2$$ gets a line of its own, and \\$ is a dollar.";

/**
 * With `rows`, it takes several lines.
 * @type {(label: string, value: string | null | undefined, typed: (value: string) => void, props?: {rows?: number, placeholder?: string}) => View}
 */
export function field(label, value, typed, props = {}) {
  /** @type {Handler<{value: string}, Event>} */
  const onInput = ({ currentTarget }) => typed(currentTarget.value);
  const input = h(props.rows ? "textarea" : "input", { "data-key": label, value: value ?? "", onInput, ...props });
  return h("label", { class: "field" }, h("span", {}, label), input);
}

/** @type {(label: string, props: Props, onChange: () => void) => View} */
const tick = (label, props, onChange) => h("label", {}, h("input", { type: "checkbox", ...props, onChange }), label);

/** @type {(slide: DeckSlide, editor: SlideEditor) => View} */
function answers({ answer = [{ right: true }, {}], reveal, link }, { edit, picture, hasPicture }) {
  const rows = answer.map((each, n) => {
    /** @type {(name: string) => (value: string) => void} */
    const typed = (name) => (value) => edit({ answer: answer.with(n, { ...each, [name]: value }) });
    const radio = {
      type: "radio",
      name: "right",
      checked: Boolean(each.right),
      "aria-label": `Answer ${n + 1} is right`,
    };
    return div(
      "row",
      field(`Answer ${n + 1}`, each.text, typed("text")),
      field(`Why ${n + 1}`, each.reason, typed("reason"), OPTIONAL),
      tick("right", radio, () => edit({ answer: answer.map((other, m) => ({ ...other, right: m === n })) })),
    );
  });
  const add = () => edit({ answer: [...answer, {}] }, `Answer ${rows.length + 1}`);
  const toggle = async () => edit({ reveal: reveal ? null : await picture() });
  const words = reveal ? "Reveal no other picture" : "Reveal the board's picture with the answer";
  const adder = button({ disabled: rows.length >= MAX_ANSWERS }, add, "Add an answer");
  return div("answers", rows, div("row", adder, link && (reveal || hasPicture) && button({}, toggle, words)));
}

/**
 * @param {string | Formula} entry
 * @returns {entry is Formula}
 */
const isOwn = (entry) => typeof entry !== "string" && "tex" in entry;

/** @type {(slide: DeckSlide, editor: SlideEditor) => View} */
function ownFormulas(slide, { edit }) {
  const formulas = slide.formulas ?? [];
  const rows = formulas.filter(isOwn).map((own, n) => {
    /** @type {(name: string) => (value: string) => void} */
    const typed = (name) => (value) =>
      edit({ formulas: formulas.with(formulas.indexOf(own), { ...own, [name]: value }) });
    const tex = field(`Formula ${n + 1}`, own.tex, typed("tex"), { rows: 1, placeholder: "LaTeX" });
    return div("row latex", tex, field(`Name ${n + 1}`, own.title, typed("title"), OPTIONAL));
  });
  const add = () => edit({ formulas: [...formulas, { title: "", tex: "" }] }, `Formula ${rows.length + 1}`);
  return [rows, div("row", button({ disabled: formulas.length >= MAX_FORMULAS }, add, "Add a formula"))];
}

/**
 * A tick for each thing that one field of the step can name.
 * Layers of one label share a tick, and those without a label have none.
 * @type {(slide: DeckSlide, editor: SlideEditor, kind: PartKind, found: PartsAnswer) => View}
 */
function group(slide, { edit }, kind, { parts: { [kind]: known }, aliases }) {
  const offered = known.filter(([, label]) => label);
  const names = offered.map(([name]) => name);
  /** @type {(string | Formula)[]} */
  const entries = slide[kind]?.includes(ALL) ? names : (slide[kind] ?? names.filter((name) => name !== CURVES));
  /** @type {(part: NamedPart, entry: string | Partial<Formula>) => boolean} */
  const isNamed = ([name], entry) =>
    typeof entry === "string"
      ? entry === name || (kind === "controls" && entry === aliases[name])
      : !("tex" in entry) && entry.title === name;
  /** @type {(part: NamedPart, among: (string | Formula)[]) => boolean} */
  const isKept = (part, among) => among.some((entry) => isNamed(part, entry));
  const byLabel = Map.groupBy(offered, ([, label]) => label.replaceAll(/(?<!\bE)_/g, " "));
  const ticks = [...byLabel].map(([label, parts]) => {
    const checked = parts.some((part) => isKept(part, entries));
    const others = entries.filter((entry) => !parts.some((part) => isNamed(part, entry)));
    const chosen = checked ? others : [...others, ...parts.map(([name]) => name)];
    const all = offered.every((part) => isKept(part, chosen)) && !chosen.some(isOwn);
    return tick(label, { checked }, () => edit({ [kind]: all ? EVERYTHING[kind] : chosen }));
  });
  return known.length > 0 && h("fieldset", {}, h("legend", {}, PARTS[kind]), ticks);
}

/**
 * It asks what the slide's pictures hold when it is unfolded.
 * @param {{slide: DeckSlide, editor: SlideEditor}} props
 */
function Parts({ slide, editor }) {
  const [found, setFound] = useState(/** @type {PartsAnswer | string} */ (""));
  const [link, reveal] = [slide.link ?? undefined, typeof slide.reveal === "string" ? slide.reveal : undefined];
  const ask = () => askUntilDone(editor.host, { ask: "parts", link, reveal }).catch(messageOf);
  /** @type {Handler<HTMLDetailsElement, Event>} */
  const onToggle = ({ currentTarget }) => currentTarget.open && ask().then(setFound);
  const kinds = /** @type {PartKind[]} */ (Object.keys(PARTS));
  const body = typeof found === "string" ? found : kinds.map((kind) => group(slide, editor, kind, found));
  return h("details", { onToggle }, h("summary", {}, "Choose its layers, formulas and controls"), h("div", {}, body));
}

/** @type {(slide: DeckSlide, editor: SlideEditor) => View} */
export function formOf(slide, editor) {
  const { host, edit, picture, hasPicture } = editor;
  const { id, link, reveal, caption, question } = slide;
  /** @type {(name: string) => (value: string) => void} */
  const typed = (name) => (value) => edit({ [name]: value });
  async function replace() {
    const other = await picture();
    const everything = { ...EVERYTHING, side_by_side: undefined };
    if (other) edit({ link: other, ...(tabOf(other) !== tabOf(link) && everything) });
  }
  const placeholder = caption === "" ? "none" : "the picture's own";
  return [
    field("Title", slide.title, typed("title")),
    field("Text", slide.text, typed("text"), { ...OPTIONAL, rows: 3 }),
    h("small", {}, TEXT_HINT),
    link && field("Caption", caption, (value) => edit({ caption: value || null }), { rows: 1, placeholder }),
    ownFormulas(slide, editor),
    (question || stepOf(id).length === 1) && field("Question", question, typed("question"), OPTIONAL),
    question && answers(slide, editor),
    slide.require && field("Task", slide.task, typed("task"), { rows: 1 }),
    slide.require && field("Once it is solved", slide.solved, typed("solved"), OPTIONAL),
    link && h(Parts, { key: `${link} ${reveal}`, slide, editor }),
    div(
      "row",
      link && h("a", { href: addressOf(host, ...cut(link)), target: "_blank" }, "Open its picture ↗"),
      hasPicture && button({}, replace, link ? "Use the board's picture instead" : "Give it the board's picture"),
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
