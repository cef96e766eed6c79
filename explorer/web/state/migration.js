// Storage version 1 had three documents for the whole origin. A site copies them once, and leaves those of the
// local storage in place, for other sites on its origin.

import { markDone, saveAnswer } from "../lessons/progress.js";
import { digestOf } from "./digest.js";
import { saveWork } from "./saved.js";
import { orNull, storage } from "./storage.js";

const [DECK, LESSONS, WORKS] = ["rbf-explorer-deck", "rbf-explorer-lessons", "rbf-explorer-works"];

/**
 * The lessons that have a new name since version 1: the old one, and the old index of each step.
 * @type {Record<string, [string, number[]] | undefined>}
 */
const RENAMED = {
  "a-bump-on-every-point": ["a-perfect-fit", [0, 1, 3]],
  "finding-centers": ["choosing-centers", [1, 0, 3]],
  validation: ["choosing-settings", [4, 5]],
};

/**
 * @param {Storage | null} area
 * @param {string} key
 */
const read = (area, key) => orNull(() => JSON.parse(area?.getItem(key) ?? "null"));

/**
 * Progress was by a step's place. It waits under "placed/" until `adoptProgress` learns the step's content.
 * @param {Storage | null} local
 */
export function migrateLessons(local) {
  if (storage.get("migrated")) return;
  const { done = {}, steps = {}, file, preview } = read(local, LESSONS) ?? {};
  const records = [
    ...Object.entries({ deck: read(local, DECK), file, preview }),
    ...Object.entries(done).map(([lesson, indices]) => [`placed/${lesson}`, { indices }]),
    ...Object.entries(steps).map(([place, work]) => [`placed/${place}`, work]),
  ];
  const saved = records
    .filter(([name, value]) => value && !storage.get(name))
    .map(([name, value]) => storage.set(name, value));
  if (saved.length && saved.every(Boolean)) storage.set("migrated", { from: 1 });
}

/**
 * Give progress that was kept by place to the steps that are there now.
 * @param {OpenLesson} lesson
 */
export function adoptProgress(lesson) {
  for (const { name, digests } of lesson.step ? [lesson] : lesson.lessons) {
    const [former, indices] = RENAMED[name] ?? [name, [...digests.keys()]];
    /** @type {number[] | undefined} */
    const done = storage.get(`placed/${former}`)?.indices;
    const saved = done && digests.filter((_, n) => done.includes(indices[n])).map(markDone);
    if (saved?.every(Boolean)) storage.remove(`placed/${former}`);
  }
  if (!lesson.step) return;
  const [former, indices] = RENAMED[lesson.name] ?? [];
  const place = indices ? `lesson=${former}&step=${indices[lesson.index] + 1}` : lesson.place;
  const answer = storage.get(`placed/${place}`);
  if (!answer) return;
  // Only a course's lesson can have another picture under the same name, so only its answer says how it began.
  const { scene, choice, opened: { margin_kernel, ...opened } = {} } = answer;
  const began = lesson.course && { opened: { ...opened, svm_kernel: margin_kernel ?? opened.svm_kernel } };
  if (saveAnswer(lesson.digest, { scene, choice, ...began })) storage.remove(`placed/${place}`);
}

/**
 * The works of this tab keep their keys, which its history names. Returns where the tab was, if it had any.
 * @param {Storage | null} session
 * @returns {TabMemory | null}
 */
export function migrateWorks(session) {
  const stored = read(session, WORKS);
  if (!stored) return null;
  const { works = {}, tables = {}, own, address } = stored;
  const entries = Object.entries(works).filter(([key, work]) => work?.scene && !key.startsWith("lesson="));
  const saved = entries.map(([key, { scene }], n) => {
    const table = scene.table ? { table: tables[scene.table] ?? null } : {};
    return saveWork(key, { scene: { ...scene, ...table }, time: Date.now() - entries.length + n });
  });
  if (saved.every(Boolean)) session?.removeItem(WORKS);
  return { key: own, address: address && digestOf(address) };
}

export function removeVersion1() {
  for (const key of [DECK, LESSONS]) orNull(() => localStorage.removeItem(key));
  orNull(() => sessionStorage.removeItem(WORKS));
}
