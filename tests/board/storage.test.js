import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { change, draft } from "../../explorer/web/deck/draft.js";
import { fileFor, markDone, savedAnswer, stepsDone } from "../../explorer/web/lessons/progress.js";
import { adoptProgress, migrateLessons, migrateWorks } from "../../explorer/web/state/migration.js";
import { completed, forget, recentWorks, savedScene, saveWorks } from "../../explorer/web/state/saved.js";
import { createStorage, openStorage } from "../../explorer/web/state/storage.js";
import { createStore } from "../../explorer/web/state/store.js";

/** The browser's Storage, with room for so many characters. */
function areaWith(documents = {}, room = Infinity) {
  const methods = {
    getItem: (key) => area[key] ?? null,
    removeItem: (key) => delete area[key],
    setItem(key, text) {
      if (Object.values({ ...area, [key]: text }).join("").length > room) throw new Error("QuotaExceededError");
      area[key] = text;
    },
  };
  const area = Object.create(methods);
  for (const [key, document] of Object.entries(documents)) area[key] = JSON.stringify(document);
  return area;
}

const sample = (version) => JSON.parse(readFileSync(new URL(`samples/storage-${version}.json`, import.meta.url)));
const SETTINGS = {
  listOfTab: { "compare/": "points", "centers/": "points", "compare/curves": "curve", "experiments/": "points" },
  fieldsOfList: {
    points: ["points", "labels", "data", "source", "columns", "table", "table_choice"],
    curve: ["curve"],
  },
};
const pointsFrom = (first, count) => Array.from({ length: count }, (_, n) => [first + n, 0]);
const tableOf = (letter, length = 100) => letter.repeat(32) + letter.toUpperCase().repeat(length);
const file = (letter, first, length) => ({
  ...{ data: "file", source: letter, table: tableOf(letter, length) },
  ...{ columns: { x: "a" }, points: pointsFrom(first, 50) },
});
const recent = () => recentWorks(SETTINGS).map(({ scene, list }) => `${scene.view} ${scene[list].length}`);

let tabs = 0;
function tab(scene = {}) {
  tabs += 1;
  const store = createStore({ prefix: `tab${tabs}` });
  saveWorks(store, SETTINGS);
  store.dispatch("open", { scene });
  return store;
}

function newBrowser(room) {
  const area = areaWith({}, room);
  openStorage("/", area);
  return area;
}

const SLACK = { name: "slack", place: "lesson=slack&step=3", step: {}, digests: ["a", "b", "c"], digest: "c" };

function assertHoldsTheSample() {
  const { local, session } = sample(1);
  const { steps, file: lesson } = local["rbf-explorer-lessons"];
  const { works, tables } = session["rbf-explorer-works"];
  assert.deepEqual(draft(), local["rbf-explorer-deck"]);
  const [saved, answer] = [savedAnswer("c"), steps[SLACK.place]];
  assert.deepEqual([saved.scene, saved.choice], [answer.scene, answer.choice]);
  assert.deepEqual([stepsDone(SLACK), fileFor("")], [[0, 1], lesson.text]);
  assert.deepEqual(savedScene("ab1-1"), works["ab1-1"].scene);
  assert.deepEqual(savedScene("ab1-2"), { ...works["ab1-2"].scene, table: Object.values(tables)[0] });
}

test("progress of version 1 follows a step into a lesson with a new name", () => {
  const lessons = {
    done: { "choosing-settings": [0, 5] },
    steps: { "lesson=choosing-settings&step=5": { choice: 2 } },
  };
  const local = areaWith({ "rbf-explorer-lessons": lessons });
  openStorage("/", local);
  migrateLessons(local);
  const validation = { name: "validation", index: 0, step: {}, digests: ["a", "b"], digest: "a" };
  adoptProgress(validation);
  assert.deepEqual([stepsDone(validation), savedAnswer("a").choice], [[1], 2]);
});

test("an answer of version 1 outlasts a respelling, but not a change in a course's picture", () => {
  const { margin_kernel, ...opened } = sample(1).local["rbf-explorer-lessons"].steps[SLACK.place].opened;
  const respelled = { svm_kernel: margin_kernel, ...opened };
  for (const [course, scene, choice] of [
    [false, respelled, 0],
    [true, respelled, 0],
    [true, { ...respelled, C: 2 }, null],
  ]) {
    const [local, store, lesson] = [areaWith(sample(1).local), createStore({}), { ...SLACK, course }];
    openStorage("/", local);
    migrateLessons(local);
    adoptProgress(lesson);
    store.dispatch("open", { scene, lesson, saved: savedAnswer("c") });
    assert.deepEqual([store.state.choice, store.state.opened], [choice, scene]);
  }
});

test("storage version 1 opens whole, once", () => {
  const [local, session] = [areaWith(sample(1).local), areaWith(sample(1).session)];
  openStorage("/", local);
  migrateLessons(local);
  assert.equal(migrateWorks(session).key, "ab1-2");
  adoptProgress(SLACK);
  assertHoldsTheSample();
  assert.deepEqual(Object.keys(session), []);

  const rewritten = { ...SLACK, digests: ["a", "x", "y"], digest: "y" };
  migrateLessons(local);
  adoptProgress(rewritten);
  assert.deepEqual([stepsDone(rewritten), savedAnswer("y")], [[0], null]);
});

test("storage version 2 opens whole", () => {
  openStorage("/", areaWith(sample(2)));
  assertHoldsTheSample();
});

test("version 1 is read and left as it is while there is no room to copy it", () => {
  const [local, session] = [areaWith(sample(1).local, 0), areaWith(sample(1).session)];
  openStorage("/", local);
  migrateLessons(local);
  migrateWorks(session);
  adoptProgress(SLACK);
  assertHoldsTheSample();
  assert.deepEqual([Object.keys(local).length, Object.keys(session).length], [2, 1]);
});

test("two sites on one origin share nothing", () => {
  const area = newBrowser();
  change(() => ({ title: "Mine" }));
  markDone("a");
  tab({ points: pointsFrom(0, 3) });
  openStorage("/other/", area);
  assert.deepEqual([draft().title, stepsDone(SLACK), recent()], ["My deck", [], []]);
});

test("two tabs that write by turns keep both their works, and a table that they share once", () => {
  const area = areaWith();
  const [first, second] = [createStorage(area, "/"), createStorage(area, "/")];
  for (const n of [1, 2, 3]) {
    first.set("one", { scene: { table: tableOf("t"), points: pointsFrom(0, 100 + n) } });
    second.set("two", { scene: { table: tableOf("t"), points: pointsFrom(0, 200 + n) } });
  }
  assert.deepEqual([second.get("one").scene.points.length, first.get("two").scene.points.length], [103, 203]);
  assert.equal(Object.keys(area).length, 5, "two works, their points, and the table");
  first.remove("one");
  assert.equal(createStorage(area, "/").get("two").scene.table, tableOf("t"));
});

test("a damaged record costs only itself", () => {
  const area = newBrowser();
  const [first, second] = [tab(file("a", 0)), tab({ points: pointsFrom(0, 3) })];
  tab({ points: pointsFrom(9, 4) });
  area[`rbf-explorer:2:/:field/${"a".repeat(32)}`] = '"cut';
  area[`rbf-explorer:2:/:work/${second.state.key}`] = "{";
  assert.deepEqual([savedScene(first.state.key), recent()], [undefined, ["compare 4"]]);
});

test("Recent has one entry for a set of points, in its last state and on the tab where it was made", () => {
  newBrowser();
  const store = tab({ view: "centers" });
  for (const count of [1, 2, 3]) store.change({ points: pointsFrom(0, count) });
  store.dispatch("turn", { view: "experiments" });
  store.change({ svm_kernel: "linear" });
  store.change({ points: null, svm_kernel: null });
  assert.deepEqual(recent(), ["centers 3"]);
  assert.equal(recentWorks(SETTINGS)[0].scene.svm_kernel, "linear");
});

test("other columns of a table make no entry, unless its points were edited", () => {
  newBrowser();
  const store = tab(file("a", 0));
  store.change(file("a", 100));
  assert.deepEqual(recent(), ["compare 50"]);
  store.change({ points: pointsFrom(100, 51) });
  store.change(file("a", 200));
  assert.deepEqual(recent().sort(), ["compare 50", "compare 51"]);
});

test("browsing never crowds work out of Recent", () => {
  const area = newBrowser();
  tab({ points: pointsFrom(0, 3) });
  const store = tab();
  for (let n = 0; n < 200; n++) store.dispatch("turn", { view: n % 2 ? "compare" : "centers" });
  assert.deepEqual(recent(), ["compare 3"]);
  assert.ok(Object.keys(area).length <= 81);
});

test("forgetting takes the table out of the store, Back and Undo, and leaves the curve that was beside it", () => {
  const area = newBrowser();
  const store = tab(file("p", 0));
  store.dispatch("turn", { view: "centers" });
  store.change({ view: "compare", tab: "curves", curve: pointsFrom(500, 7) });
  const table = recentWorks(SETTINGS).find(({ list }) => list === "points");
  store.dispatch("forget", { cleared: forget(SETTINGS, table) });
  assert.doesNotMatch(JSON.stringify([area, store.state]), /PPP|\[49,0\]/);
  assert.deepEqual([recent(), store.state.scene.curve.length], [["compare 7"], 7]);
});

test("when the storage is full the oldest work makes room, and the deck stays", () => {
  const area = newBrowser(28_000);
  change(() => ({ title: "Mine" }));
  const store = tab(file("a", 0, 10_000));
  store.change(file("b", 100, 10_000));
  store.change(file("c", 200, 10_000));
  openStorage("/", area);
  assert.deepEqual([draft().title, recentWorks(SETTINGS).map(({ scene }) => scene.source)], ["Mine", ["c", "b"]]);
});

test("work that can never fit costs no other, is kept in memory, and its user is told", () => {
  const area = newBrowser(28_000);
  const store = tab(file("a", 0, 10_000));
  store.change(file("b", 100, 30_000));
  const { key, scene, epoch } = store.state;
  store.dispatch("drawn", { key, request: { scene, epoch }, frame: { link: "table=omitted&digest=1" } });
  assert.match(store.state.notice, /storage is full/);
  assert.equal(savedScene(key).source, "b");
  openStorage("/", area);
  assert.deepEqual([savedScene(key), recentWorks(SETTINGS).map(({ scene }) => scene.source)], [undefined, ["a"]]);
});

test("where storage is forbidden, everything lasts as long as the page", () => {
  openStorage("/", null);
  tab({ points: pointsFrom(0, 3) }).change({ points: null });
  markDone("b");
  assert.deepEqual([recent(), stepsDone(SLACK)], [["compare 3"], [1]]);
});

test("a link gets back what it had no room for, and only by its own digest", () => {
  newBrowser();
  const store = tab(file("a", 0));
  const { key, scene, epoch } = store.state;
  store.dispatch("drawn", { key, request: { scene, epoch }, frame: { link: "points=omitted&digest=1" } });
  assert.deepEqual(completed(SETTINGS, { data: "blank", K: 4 }, "points=omitted&digest=1"), { ...scene, K: 4 });
  assert.equal(completed(SETTINGS, { data: "blank" }, "points=omitted&digest=2"), null);
  assert.equal(completed(SETTINGS, { data: "blank" }, "points=omitted"), null);
});
