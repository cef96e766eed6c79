// What the browser remembers of the lessons. Progress belongs to a step's content, which its digest stands for.

import { storage } from "../state/storage.js";

/** @typedef {{ name: string, text: string }} LessonFile */

/**
 * The lesson file that was opened last, or the deck editor's draft as it was last previewed.
 * @param {"file" | "preview"} kind
 * @returns {LessonFile | null}
 */
export const lessonFile = (kind) => storage.get(kind);

/**
 * @param {"file" | "preview"} kind
 * @param {LessonFile} file
 */
export const keepLessonFile = (kind, file) => storage.set(kind, file);

/**
 * The text of the teacher's own lesson that a place may need.
 * @param {string} place
 */
export function fileFor(place = "") {
  const preview = lessonFile("preview");
  return (preview?.name === new URLSearchParams(place).get("lesson") ? preview : lessonFile("file"))?.text;
}

/**
 * The indices of the steps that were read, answered or solved.
 * @param {{ digests: string[] }} lesson
 */
export const stepsDone = ({ digests }) => [...digests.keys()].filter((n) => storage.get(`done/${digests[n]}`));

/**
 * The first step that is not done, if there is one.
 * @param {LessonCard} lesson
 */
export const nextStep = (lesson) => [...lesson.digests.keys()].find((n) => !stepsDone(lesson).includes(n));

/**
 * The first step of the built-in lessons that is not done, or else their start.
 * @param {Gallery} gallery
 */
export function nextOnPath({ lessons }) {
  const path = lessons.filter(({ kind, course }) => kind === "lesson" && !course);
  const lesson = path.find((each) => nextStep(each) !== undefined) ?? path[0];
  return { name: lesson.name, number: path.indexOf(lesson) + 1, step: nextStep(lesson) ?? 0 };
}

/** @param {string} digest */
export const markDone = (digest) => storage.get(`done/${digest}`) || storage.set(`done/${digest}`, {});

/**
 * @param {string} digest
 * @returns {SavedAnswer | null}
 */
export const savedAnswer = (digest) => storage.get(`answer/${digest}`);

/**
 * @param {string} digest
 * @param {SavedAnswer} answer
 */
export const saveAnswer = (digest, answer) => storage.set(`answer/${digest}`, answer);
