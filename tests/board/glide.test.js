import assert from "node:assert/strict";
import { test } from "node:test";
import { busy } from "../../explorer/web/state/reducer.js";
import { createStore } from "../../explorer/web/state/store.js";

// Some of the board's modules make an element as they load.
const element = { append() {}, getAttribute() {}, setAttribute() {}, addEventListener() {}, getContext() {} };
globalThis.document = { ...element, body: element, createElement: () => element };
globalThis.window = element;
const { requestFrames } = await import("../../explorer/web/connection/frames.js");
const { withGlides } = await import("../../explorer/web/lessons/glide.js");

let [clock, reduced] = [0, false];
performance.now = () => clock;
globalThis.matchMedia = () => ({ matches: reduced });
globalThis.requestAnimationFrame = (paint) =>
  setImmediate(() => {
    clock += 100;
    paint();
  });

const STEP = { controls: null, layers: null, side_by_side: [], readouts: null, formulas: null, caption: null };
const page = (rest) => ({ name: "a", place: `a${rest?.at ?? 0}`, index: 0, at: 0, step: STEP, ...rest });
const tick = () => new Promise(setImmediate);

function frameOf({ gamma = 1, K = 2, C = 1 }) {
  const controls = [
    { kind: "slider", traces: [], field: "gamma", scale: "log", value: gamma, low: 0.01, high: 100 },
    { kind: "slider", traces: [], field: "K", scale: "whole", value: K },
    { kind: "slider", traces: [], field: "C", scale: "log", value: C ?? 1e4 },
  ];
  return { controls, more: [], panels: [], tables: [], notes: [], formulas: [], values: { gamma, K, C } };
}

/** A step on show, and the settings of every picture that is drawn after it. */
async function boardAt(lesson) {
  const [store, root, drawn] = [createStore({}), new EventTarget(), []];
  const host = { ask: async ({ scene }) => ({ frame: frameOf(scene) }) };
  requestFrames(store, withGlides({ root, store, host }));
  const settle = async () => {
    while (busy(store.state)) await tick();
    return drawn.splice(0);
  };
  store.watch(({ frame }, _, { type }) => type === "drawn" && drawn.push(frame.values));
  store.dispatch("open", { scene: {}, lesson });
  await settle();
  return { store, root, settle };
}

async function revealing(reveal) {
  const board = await boardAt(page({ reveal }));
  board.store.dispatch("answer", { choice: 0 });
  return board;
}

test("a reveal glides on each slider's scale, ends on its target, and is one step of Undo", async () => {
  const { store, settle } = await revealing({ gamma: 100, K: 12 });
  const drawn = await settle();
  assert.deepEqual(drawn[0], { gamma: 1, K: 2, C: 1 });
  assert.deepEqual(drawn[9], { gamma: 10, K: 7, C: 1 });
  assert.deepEqual(drawn.at(-1), { gamma: 100, K: 12, C: 1 });
  assert.ok(drawn.every(({ gamma, K }, n) => Number.isInteger(K) && gamma >= (drawn[n - 1]?.gamma ?? 1)));
  store.dispatch("undo");
  assert.deepEqual([await settle(), store.state.past], [[{ gamma: 1, K: 2, C: 1 }], []]);
});

test("a build glides forwards to the hard margin, and back", async () => {
  const { store, settle } = await boardAt(page());
  store.dispatch("open", { scene: { C: null }, lesson: page({ at: 1 }) });
  const forwards = (await settle()).map(({ C }) => C);
  assert.deepEqual([forwards[0], forwards[9], forwards.at(-1)], [1, 100, null]);
  store.dispatch("open", { scene: {}, lesson: page() });
  const back = (await settle()).map(({ C }) => C);
  assert.deepEqual([back[0], back[9], back.at(-1)], [1e4, 100, 1]);
});

test("a glide yields to a press, and to a hand on a slider", async () => {
  for (const [interrupt, end] of [
    [({ root }) => root.dispatchEvent(new Event("pointerdown")), 100],
    [({ store }) => store.change({ gamma: 3 }, { live: true }), 3],
  ]) {
    const board = await revealing({ gamma: 100 });
    for (let n = 0; n < 3; n++) await tick();
    interrupt(board);
    const drawn = await board.settle();
    assert.ok(drawn.length > 1 && drawn.length < 7);
    assert.equal(drawn.at(-1).gamma, end);
  }
});

test("other points, another step and reduced motion all jump", async () => {
  assert.equal((await (await revealing({ gamma: 100, data: "xor" })).settle()).length, 1);
  const { store, settle } = await boardAt(page());
  store.dispatch("open", { scene: { gamma: 100 }, lesson: page({ index: 1, at: 1 }) });
  assert.equal((await settle()).length, 1);
  reduced = true;
  assert.equal((await (await revealing({ gamma: 100 })).settle()).length, 1);
  reduced = false;
});
