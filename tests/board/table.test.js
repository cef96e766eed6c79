import assert from "node:assert/strict";
import { test } from "node:test";
import { busy, initial, reduce } from "../../explorer/web/state/reducer.js";

const after = (state, ...actions) => actions.reduce(reduce, state);
const opened = after(initial(), { type: "open", scene: { version: 1 } });
const picking = after(opened, { type: "change", patch: { pick: { x: "mass" } } });
const answer = { type: "picked", key: opened.key, scene: opened.scene };

test("a pick changes nothing until it is answered, and is then one step of Undo", () => {
  assert.equal(picking.scene, opened.scene);
  const done = after(picking, { ...answer, patch: { axes: ["mass", "age"] } });
  assert.deepEqual([done.scene.axes, done.picks], [["mass", "age"], []]);
  assert.equal(after(done, { type: "undo" }).scene, opened.scene);
});

test("a pick is asked again if the Scene has changed meanwhile, and dropped if it is refused", () => {
  const stale = after(picking, { type: "change", patch: { K: 3 } }, { ...answer, patch: { gamma: 2 } });
  assert.deepEqual([stale.scene, stale.picks, busy(stale)], [{ version: 1, K: 3 }, picking.picks, true]);
  const refused = after(picking, { ...answer, error: "No row is left." });
  assert.deepEqual([refused.scene, refused.picks, refused.notice], [opened.scene, [], "No row is left."]);
});
