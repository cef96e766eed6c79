import assert from "node:assert/strict";
import { test } from "node:test";
import { followPointsOffline } from "../../explorer/web/connection/offline.js";
import { frameIsCurrent, needsFrame } from "../../explorer/web/state/reducer.js";
import { createStore } from "../../explorer/web/state/store.js";

const adder = (label, color) => ({
  action: "add",
  field: "points",
  labels: "labels",
  label_value: label,
  mark: ["circle", color],
});

function draw(store, xy, own = {}) {
  const { key, scene, epoch } = store.state;
  const points = { kind: "marks", name: "points", handle: "points", xy, shapes: ["circle"], colors: ["plus"] };
  const panels = [{ units: [10, 0, 2, 1], controls: [], layers: [points, { kind: "marks", name: "rings", xy }] }];
  const frame = { tools: [adder(1, "plus"), adder(-1, "minus")], controls: [], panels, own };
  store.dispatch("drawn", { key, request: { scene, epoch, draft: false }, frame });
}

/** A sample of one point, and a second placed by hand. Then the server stops. */
function cutOff() {
  const store = createStore({});
  followPointsOffline(store);
  store.dispatch("open", { scene: {} });
  draw(store, [0, 0], { points: { data: "wave", points: [[10, 0]], labels: [1] } });
  store.change({
    data: "wave",
    points: [
      [10, 0],
      [12, 1],
    ],
    labels: [1, 1],
  });
  draw(store, [0, 0, 1, 1]);
  store.dispatch("connection", { offline: true });
  return store;
}

const layersOf = ({ state }) => state.frame.panels[0].layers;

test("an edit shows the Scene's points and classes, without the marks that stood on the old ones", () => {
  const store = cutOff();
  store.change({ points: [[14, 3]], labels: [-1] });
  const [layer, ...others] = layersOf(store);
  assert.deepEqual([[...layer.xy], layer.colors[layer.style[0]], others], [[2, 3], "minus", []]);
  assert.deepEqual([frameIsCurrent(store.state), needsFrame(store.state)], [true, true]);
});

test("Undo to the sample shows the sample, and Redo the placed point", () => {
  const store = cutOff();
  store.dispatch("undo");
  assert.deepEqual([...layersOf(store)[0].xy], [0, 0]);
  store.dispatch("redo");
  assert.deepEqual([...layersOf(store)[0].xy], [0, 0, 1, 1]);
});

test("a sample that only the server can draw shows no points, and takes no press", () => {
  const store = cutOff();
  store.change({ data: "moons", points: null, labels: [] });
  assert.deepEqual([layersOf(store), frameIsCurrent(store.state)], [[], false]);
});
