// The teacher's deck. It lives in the browser's storage, so it is the same in all tabs and after a reload.

import { digestOf } from "../state/digest.js";
import { storage } from "../state/storage.js";

const RECORD = "deck";
/** @type {DeckDraft} */
export const EMPTY = { title: "My deck", summary: "", slides: [] };

/** @returns {DeckDraft} */
export function draft() {
  const stored = storage.get(RECORD);
  return Array.isArray(stored?.slides) ? stored : EMPTY;
}

export const isBegun = () => Boolean(storage.get(RECORD));

export const isSaved = () => storage.isSaved(RECORD);

/** @param {() => unknown} listener Called when another tab has changed the draft. */
export const onChange = (listener) =>
  addEventListener("storage", ({ key }) => key === storage.prefix + RECORD && listener());

/**
 * `changes(draft)` starts from what is stored now, so that no tab undoes another's work.
 * @param {(draft: DeckDraft) => Partial<DeckDraft>} changes
 */
export const change = (changes) => storage.set(RECORD, { ...draft(), ...changes(draft()) });

/** @param {string | null | undefined} id */
export const slideOf = (id) => draft().slides.find((slide) => slide.id === id);

/**
 * @param {string} id
 * @param {Partial<DeckSlide>} fields
 */
export const edit = (id, fields) =>
  change(({ slides }) => ({ slides: slides.map((slide) => (slide.id === id ? { ...slide, ...fields } : slide)) }));

/**
 * Returns the id of the first.
 * @param {Array<Omit<DeckSlide, "id">>} added
 */
export function insert(added, at = draft().slides.length) {
  const named = added.map((slide) => ({ ...slide, id: Math.random().toString(36).slice(2) }));
  change(({ slides }) => ({ slides: slides.toSpliced(at, 0, ...named) }));
  return named[0].id;
}

/** Each step's slides: its own, and then its builds. */
function steps({ slides } = draft()) {
  /** @type {DeckSlide[][]} */
  const all = [];
  for (const slide of slides) {
    const last = slide.builds && all.at(-1);
    if (last) last.push(slide);
    else all.push([{ ...slide, builds: false }]);
  }
  return all;
}

/**
 * The slides of the step that this one belongs to.
 * @param {string} id
 */
export const stepOf = (id) => steps().find((step) => step.some((slide) => slide.id === id)) ?? [];

/**
 * The slides after a move, or null where it cannot be made. A step takes its builds along, and a build stays in its step.
 * @param {string} id
 * @param {1 | -1} by
 */
export function moved(id, by) {
  /** @type {<T>(list: T[], from: number) => T[] | null} */
  const swapped = (list, from) =>
    list[from + by] ? list.with(from, list[from + by]).with(from + by, list[from]) : null;
  const all = steps();
  const index = all.findIndex((step) => step.some((slide) => slide.id === id));
  if (index < 0) return null;
  const [first, ...builds] = all[index];
  if (first.id === id) return swapped(all, index)?.flat() ?? null;
  const build = builds.findIndex((slide) => slide.id === id);
  const reordered = swapped(builds, build);
  return reordered && all.with(index, [first, ...reordered]).flat();
}

/**
 * Each slide's [step, build], as links and messages count them.
 * @param {DeckDraft} draft
 */
export const numbers = (draft) => steps(draft).flatMap((step, n) => step.map((_, build) => [n + 1, build]));

/**
 * A slide as its file has it. Answers wait in the draft while there is no question, and so does an empty formula.
 * @param {DeckSlide} slide
 */
function written({ id: _, builds: __, question, answer = [], reveal, ...others }) {
  others.formulas &&= others.formulas.filter((each) => typeof each === "string" || each.tex?.trim() !== "");
  /** @param {object} fields */
  const filled = (fields) => Object.fromEntries(Object.entries(fields).filter(([, value]) => (value ?? "") !== ""));
  const answers = answer
    .filter(({ text, reason }) => text || reason)
    .map(({ right, ...words }) => ({ ...words, right: right || null }));
  const asked = question?.trim() ? { question, reveal, answer: answers.map(filled) } : {};
  return { ...filled({ ...others, ...asked }), ...(others.caption === "" && { caption: "" }) };
}

/**
 * The fields of the draft's lesson file.
 * @param {DeckDraft} deck
 */
export function documentOf(deck) {
  // A build without a link of its own would keep whatever it leaves out.
  /** @param {DeckSlide} build */
  const whole = (build) => ({ ...(!build.link && { text: "", formulas: [] }), ...written(build) });
  const step = steps(deck).map(([first, ...builds]) => ({
    ...written(first),
    ...(builds.length > 0 && { build: builds.map(whole) }),
  }));
  return { title: deck.title, ...(deck.summary && { summary: deck.summary }), step };
}

/** @param {DeckDraft} deck */
export const digestOfDeck = (deck) => digestOf(JSON.stringify(documentOf(deck)));

/** Empty if there is nothing to lose. */
export function backupWarning(deck = draft()) {
  if (!deck.slides.length || deck.downloaded === digestOfDeck(deck)) return "";
  return `${deck.downloaded ? "Changed since it was downloaded" : "Never downloaded"}. Browsers may clear their storage.`;
}
