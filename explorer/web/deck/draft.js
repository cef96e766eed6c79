// The teacher's deck. It lives in the browser's storage, so it is the same in all tabs and after a reload.

import { storage } from "../state/storage.js";

const RECORD = "deck";
/** @type {DeckDraft} */
export const EMPTY = { title: "My deck", summary: "", slides: [] };

/** @returns {DeckDraft} */
export function draft() {
  const stored = storage.get(RECORD);
  return Array.isArray(stored?.slides) ? stored : EMPTY;
}

export const isSaved = () => storage.isSaved(RECORD);

/** @param {() => unknown} listener Called when another tab has changed the draft. */
export const onChange = (listener) =>
  addEventListener("storage", (event) => storage.concerns(event, RECORD) && listener());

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

/**
 * @param {string} id
 * @param {number} by
 */
export function move(id, by) {
  change(({ slides }) => {
    const from = slides.findIndex((slide) => slide.id === id);
    return { slides: slides.toSpliced(from, 1).toSpliced(Math.max(from + by, 0), 0, slides[from]) };
  });
}

/**
 * Each slide's [step, build], as links and messages count them.
 * @param {DeckDraft} draft
 */
export function numbers({ slides }) {
  let [step, build] = [0, 0];
  return slides.map(({ builds }) => {
    [step, build] = builds && step ? [step, build + 1] : [step + 1, 0];
    return [step, build];
  });
}

/**
 * A slide as its file has it. Answers wait in the draft while there is no question.
 * @param {DeckSlide} slide
 */
function written({ id: _, builds: __, question, answer = [], reveal, ...others }) {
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
  /** @type {Array<ReturnType<typeof written> & { build?: object[] }>} */
  const step = [];
  for (const slide of deck.slides) {
    const last = slide.builds && step.at(-1);
    if (last) last.build = [...(last.build ?? []), written(slide)];
    else step.push(written(slide));
  }
  return { title: deck.title, ...(deck.summary && { summary: deck.summary }), step };
}
