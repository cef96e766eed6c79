// Storage version 1 had three documents for the whole origin. A site copies them once, and leaves those of the
// local storage in place, for other sites on its origin.

import { markDone, saveAnswer } from "../lessons/progress.js";
import { digestOf } from "./digest.js";
import { saveWork } from "./saved.js";
import { orNull, storage } from "./storage.js";

const [DECK, LESSONS, WORKS] = ["rbf-explorer-deck", "rbf-explorer-lessons", "rbf-explorer-works"];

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
    /** @type {number[] | undefined} */
    const done = storage.get(`placed/${name}`)?.indices;
    const saved = done?.filter((index) => digests[index]).map((index) => markDone(digests[index]));
    if (saved?.every(Boolean)) storage.remove(`placed/${name}`);
  }
  const answer = lesson.step && storage.get(`placed/${lesson.place}`);
  if (lesson.step && answer && saveAnswer(lesson.digest, answer)) storage.remove(`placed/${lesson.place}`);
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

/**
 * @param {Storage | null} local
 * @param {Storage | null} session
 */
export function removeVersion1(local, session) {
  for (const key of [DECK, LESSONS]) local?.removeItem(key);
  session?.removeItem(WORKS);
}
