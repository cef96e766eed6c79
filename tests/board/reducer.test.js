import assert from "node:assert/strict";
import { test } from "node:test";
import { allWorks, busy, initial, reduce } from "../../explorer/web/state/reducer.js";

/** Frozen, so that a reducer that changed its input would throw. */
function frozen(value) {
  if (value && typeof value === "object" && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

const after = (state, ...actions) => actions.reduce((now, action) => reduce(frozen(now), frozen(action)), state);
const open = (scene, rest = {}) => ({ type: "open", scene: { version: 1, ...scene }, ...rest });
const change = (patch) => ({ type: "change", patch });
const [undo, redo, begin, end] = ["undo", "redo", "begin", "end"].map((type) => ({ type }));
const opened = (scene = {}) => after(initial(), open(scene));
const request = ({ key, scene, epoch }) => ({ key, request: { scene, epoch, draft: false } });
const drawn = (state, frame = {}) => ({ type: "drawn", ...request(state), frame });
const refused = (state, field) => ({ type: "refused", ...request(state), error: "No.", field });
const STEP = { place: "lesson=a&step=1", reveal: { version: 1, C: 0.1 } };

test("Back and Forward find each page as it was left", () => {
  const first = opened({ step: 3 });
  const second = after(first, { type: "turn", view: "margins" }, change({ tab: "soft" }));
  assert.equal(second.scene.step, null);
  const back = after(second, { type: "revisit", key: first.key });
  assert.deepEqual(back.scene, { version: 1, step: 3 });
  assert.equal(after(back, { type: "revisit", key: second.key }).scene.tab, "soft");
});

test("a view opens on the tab where it was left, unless the Frame leads to another", () => {
  const turn = (view) => ({ type: "turn", view });
  const away = after(opened(), turn("margins"), change({ tab: "soft" }), turn("centers"));
  assert.equal(away.scene.tab, "");
  assert.equal(after(away, turn("margins")).scene.tab, "soft");
  assert.equal(after(away, drawn(away, { onward: { margins: "dual" } }), turn("margins")).scene.tab, "dual");
  const taught = after(away, open({ view: "margins", tab: "losses" }, { lesson: STEP }), turn("centers"));
  assert.equal(after(taught, turn("margins")).scene.tab, "soft");
});

test("an edit on a later page leaves the earlier one alone", () => {
  const first = opened({ data: "moons" });
  const state = after(first, { type: "turn", view: "margins" }, change({ data: null }));
  assert.equal(allWorks(state)[first.key].scene.data, "moons");
});

test("the work of the page before goes along to a view", () => {
  const next = after(initial({ earlier: { points: [[0, 0]] } }), { type: "turn", view: "centers" });
  assert.deepEqual([next.scene.view, next.scene.points], ["centers", [[0, 0]]]);
});

test("a gesture is one step of Undo, and a way of looking is none", () => {
  const state = after(opened(), begin, change({ gamma: 2 }), change({ gamma: 3 }), end, change({ step: 4 }));
  assert.equal(state.past.length, 1);
  assert.equal(after(state, undo).scene.gamma, undefined);
  assert.equal(after(state, undo, redo).scene.gamma, 3);
});

const showing = (state, frame) => after(state, drawn(state, { tools: [], controls: [], panels: [], ...frame }));
const ADD = { field: "points", labels: "labels" };

test("Undo stays on a tab that shows the change", () => {
  const looked = after(opened({ view: "margins" }), change({ C: 5 }), change({ tab: "soft" }));
  const { scene } = after(showing(looked, { controls: [{ field: "C" }] }), undo);
  assert.deepEqual([scene.tab, scene.C], ["soft", undefined]);
  const placed = after(opened(), change({ points: [[0, 0]], labels: [1] }), { type: "turn", view: "margins" });
  assert.equal(after(showing(placed, { tools: [ADD] }), undo).scene.view, "margins");
});

test("Undo and Redo go to the tab of an edit that this one does not show", () => {
  const placed = after(opened({ view: "interpolation", curve: [] }), change({ curve: [[0, 1]] }));
  const away = (state) => showing(after(state, { type: "turn", view: "compare" }), { tools: [ADD] });
  const undone = after(away(placed), undo);
  assert.deepEqual([undone.scene.view, undone.scene.curve], ["interpolation", []]);
  const redone = after(away(undone), redo);
  assert.deepEqual([redone.scene.view, redone.scene.curve], ["interpolation", [[0, 1]]]);
  const third = after(opened(), change({ points: [[0, 0]], labels: [2] }), { type: "turn", view: "margins" });
  assert.equal(after(showing(third, { tools: [ADD] }), undo).scene.view, undefined, "Margins shows two classes");
});

test("Undo returns from an edit that led to another view, and Redo leads there again", () => {
  const imported = after(opened({ view: "margins" }), change({ view: "interpolation", curve: [[0, 1]] }));
  assert.deepEqual(after(imported, undo).scene, { version: 1, view: "margins" });
  assert.deepEqual(after(imported, undo, redo).scene, imported.scene);
});

test("zooming keeps Redo, which shows the part where the edit was made", () => {
  const [near, far] = [change({ zoom: [0, 1, 0, 1] }), change({ zoom: [5, 6, 5, 6] })];
  const state = after(opened(), near, change({ points: [[0.5, 0.5]] }), far, undo, begin, far, end);
  assert.deepEqual([state.past.length, state.future.length], [0, 1]);
  assert.deepEqual(after(state, redo).scene, { version: 1, zoom: [0, 1, 0, 1], points: [[0.5, 0.5]] });
});

test("a probe stays on the tab where it was placed", () => {
  const probed = opened({ view: "kernels", probe: [[0, 0]] });
  for (const leave of [{ type: "turn", view: "compare" }, change({ tab: "three" }), { type: "visit", view: "compare" }])
    assert.equal(after(probed, leave).scene.probe, undefined);
  assert.deepEqual(after(probed, change({ gamma: 2 })).scene.probe, [[0, 0]]);
});

test("Undo holds at most 200 steps", () => {
  const changes = Array.from({ length: 250 }, (_, K) => change({ K }));
  assert.equal(after(opened(), ...changes).past.length, 200);
});

test("an answer and its picture are kept, restored and undone together", () => {
  const answered = after(initial(), open({ C: 100 }, { lesson: STEP }), { type: "answer", choice: 1 });
  assert.deepEqual([answered.choice, answered.scene.C], [1, 0.1]);
  const saved = allWorks(answered)[answered.key];
  const again = after(initial(), open({ C: 100 }, { lesson: STEP, saved }));
  assert.deepEqual([again.choice, again.scene.C], [1, 0.1]);
  const rewritten = after(initial(), open({ C: 50 }, { lesson: STEP, saved }));
  assert.deepEqual([rewritten.choice, rewritten.scene.C], [null, 50]);
  const undone = after(answered, undo);
  assert.deepEqual([undone.choice, undone.scene.C], [null, 100]);
});

test("a talk starts fresh, and keeps what is done during it", () => {
  const [first, second] = [open({ C: 100 }, { lesson: STEP }), open({ step: 0 }, { lesson: { place: "2", index: 1 } })];
  const rehearsed = after(initial(), second, change({ step: null }), first, { type: "answer", choice: 1 });
  const talk = after(rehearsed, { type: "present", on: true });
  assert.deepEqual([talk.choice, talk.scene.C], [null, 100]);
  const saved = { scene: { version: 1, step: 5 }, choice: 0, opened: second.scene };
  const next = after(talk, { type: "answer", choice: 0 }, { ...second, saved });
  assert.deepEqual([next.choice, next.scene.step], [null, 0]);
  assert.equal(after(next, first).choice, 0);
  const list = { type: "open", scene: null, lesson: { place: "" } };
  assert.equal(after(next, first, list, first).choice, null, "a second run, without leaving Present");
});

test("a question without a picture can be started again", () => {
  const asked = after(initial(), { type: "open", scene: null, lesson: { place: "1" } }, { type: "answer", choice: 1 });
  assert.equal(after(asked, { type: "restart" }).choice, null);
});

test("a lesson leaves the visitor's own work alone", () => {
  const state = after(opened({ K: 2 }), open({ K: 7 }, { lesson: STEP }), change({ K: 8 }));
  assert.equal(after(state, { type: "turn", view: "centers" }).scene.K, 2);
});

test("a refused value is taken back, and the points placed before and after it stay", () => {
  const state = after(opened(), change({ points: [1] }), change({ K: 5000 }), change({ points: [1, 2] }));
  const mended = after(state, refused(state, "K"));
  assert.deepEqual([mended.scene, mended.notice], [{ version: 1, points: [1, 2] }, "No."]);
  assert.deepEqual(after(mended, undo).scene, { version: 1, points: [1] });
});

test("a refusal that names no field returns to the last picture", () => {
  const first = opened();
  const state = after(first, drawn(first), change({ labels: [1] }));
  assert.equal(after(state, refused(state)).scene, first.scene);
});

test("the board is busy until the Frame of its own Scene is whole", () => {
  const first = opened();
  assert.equal(busy(after(first, drawn(first))), false);
  assert.equal(busy(after(first, drawn(first, { pending: true }))), true);
  assert.equal(busy(after(first, change({ K: 3 }), drawn(first))), true);
  const elsewhere = after(first, { type: "turn", view: "centers" });
  assert.equal(after(elsewhere, drawn(first)), elsewhere);
});

test("R returns to where the talk began", () => {
  const state = after(opened(), change({ K: 3 }), { type: "present", on: true }, change({ K: 4 }));
  assert.equal(after(state, { type: "reset" }).scene.K, 3);
});

test("a whole draft stays on show while the same Scene's own fits are under way", () => {
  const state = opened();
  const [whole, part] = [{ panels: ["both"] }, { panels: ["one"], pending: true, link: "a" }];
  const waiting = after(state, drawn(state, whole), drawn(state, part), drawn(state, part));
  assert.deepEqual([waiting.frame.panels, waiting.frame.link, busy(waiting)], [["both"], "a", true]);
  assert.deepEqual(after(waiting, drawn(state, { panels: ["own"] })).frame.panels, ["own"]);
  const moved = after(waiting, change({ K: 2 }));
  assert.deepEqual(after(moved, drawn(moved, part)).frame.panels, ["one"]);
});
