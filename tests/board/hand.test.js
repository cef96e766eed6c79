// Gestures from the pointer's inputs to the Scene, on a real store. A pixel is one unit, and y runs upwards.

import assert from "node:assert/strict";
import { test } from "node:test";
import { makeScale } from "../../explorer/web/drawing/scale.js";
import { makeHand } from "../../explorer/web/input/gestures.js";
import { zoomBy } from "../../explorer/web/input/zoom.js";
import { createStore } from "../../explorer/web/state/store.js";

const SIDE = 400;
const WHOLE = [0, SIDE, 0, SIDE];
const TOOLS = ["add", "spray", "flip", "erase"].map((action) => {
  return { name: action, action, field: "points", labels: "labels", label_value: 1, cycle: [1, -1] };
});
const marks = (handle, pairs, more = {}) => ({ kind: "marks", handle, xy: pairs.flat(), size: 6, opacity: 1, ...more });

/** A board that gets a Frame only when `draw` is called. `layersOf(scene)` gives its layers. */
function boardOf(fields, layersOf = ({ points }) => [marks("points", points)], own = {}) {
  const store = createStore();
  const hand = makeHand(store);
  const view = { store, hand, follow() {} };
  let time = 0;
  const send = (type, [x, y] = [], more = {}) => hand.send(view, { type, id: 1, at: [x, SIDE - y], ...more });
  const board = {
    store,
    view,
    send,
    scene: () => store.state.scene,
    draw() {
      const { key, scene, epoch } = store.state;
      const box = scene.zoom ?? WHOLE;
      view.panel = { box, whole: WHOLE, units: [0, 0, 1, 1], editable: true, layers: layersOf(scene) };
      view.scale = makeScale(view.panel, SIDE, SIDE, 1);
      const frame = { title: "", tools: TOOLS, panels: [view.panel], own, fit: { zoom: null } };
      store.dispatch("drawn", { key, request: { scene, epoch, draft: false }, frame });
      return board;
    },
    tool(name) {
      store.dispatch("choose", { tool: TOOLS.find((tool) => tool.name === name) });
      return board;
    },
    stroke([first, ...others], pointer = "mouse") {
      time += 1000;
      send("down", first, { pointer, time });
      for (const at of others) send("move", at);
      send("up");
      return board;
    },
    click: (at) => board.stroke([at]),
  };
  store.dispatch("open", { scene: { version: 1, points: [], labels: [], ...fields } });
  return board.draw();
}

test("a double click gives one point, also before the Frame shows the first", () => {
  const board = boardOf().click([50, 60]).click([51, 60]);
  assert.deepEqual(board.draw().click([50, 61]).scene().points, [[50, 60]]);
});

test("no point goes under a solid mark, but one may go in a ring or over a mark of a lower layer", () => {
  const layers = ({ points }) => [
    marks("", [[50, 50]]),
    marks("points", points),
    marks("", [[100, 100]]),
    marks("", [[150, 150]], { hollow: true }),
  ];
  const { points } = boardOf({}, layers).click([50, 50]).click([100, 100]).click([150, 150]).scene();
  assert.deepEqual(points.flat(), [50, 50, 150, 150]);
});

test("where a lesson hides the points, none is placed or sprayed", () => {
  const board = boardOf({}, () => []);
  assert.deepEqual(board.click([50, 50]).tool("spray").click([90, 90]).scene().points, []);
});

test("Erase spares the points that the picture leaves out, also while the Frame lags", () => {
  const points = [50, 100, 150].map((x) => [x, 50]);
  const pair = () => [marks("points", [points[0], points[2]], { index: [0, 2] })];
  const board = boardOf({ points, labels: [1, 2, -1] }, pair);
  assert.deepEqual(board.tool("erase").stroke(points).scene().labels, [2]);
});

test("Erase spares a point just outside a zoomed picture", () => {
  const board = boardOf({ points: [[95, 200]], labels: [1], zoom: [100, 300, 100, 300] });
  assert.equal(board.tool("erase").click([1, 200]).scene().points.length, 1);
});

test("an edit's own patch is laid over that of its list", () => {
  const own = { points: { starts: [[9, 9]], N: 5 }, "erase:points": { starts: [] } };
  const board = () => boardOf({ points: [[50, 50]], labels: [1] }, undefined, own);
  assert.deepEqual(board().click([90, 90]).scene().starts, [[9, 9]]);
  const { starts, N } = board().tool("erase").click([50, 50]).scene();
  assert.deepEqual([starts, N], [[], 5]);
});

test("a press waits for a Frame that fits the Scene", async () => {
  const board = boardOf({ points: [[50, 50]], labels: [1] }).tool("flip");
  board.store.change({
    points: [
      [200, 200],
      [50, 50],
    ],
    labels: [1, 1],
  });
  assert.deepEqual(board.click([50, 50]).scene().labels, [1, 1]);
  await board.draw();
  assert.deepEqual(board.scene().labels, [1, -1]);
});

test("a click that slips gives one point, and a swipe over empty space none", () => {
  const board = boardOf()
    .stroke([
      [50, 60],
      [52, 60],
    ])
    .stroke([
      [200, 80],
      [200, 320],
    ]);
  assert.deepEqual([board.scene().points, board.scene().zoom], [[[50, 60]], undefined]);
});

test("a finger places a point and drags it, as one step of Undo", () => {
  const board = boardOf()
    .stroke([[50, 60]], "touch")
    .draw()
    .stroke(
      [
        [50, 60],
        [90, 60],
        [300, 200],
      ],
      "touch",
    );
  assert.deepEqual(board.scene().points, [[300, 200]]);
  board.store.dispatch("undo");
  assert.deepEqual(board.scene().points, [[50, 60]]);
});

test("a finger that slips six pixels flips or erases one point", () => {
  const points = [
    [200, 200],
    [215, 200],
    [200, 185],
    [185, 200],
  ];
  const slip = [
    [200, 200],
    [203, 200],
    [206, 200],
  ];
  const board = boardOf({ points, labels: [1, 1, 1, 1] })
    .tool("flip")
    .stroke(slip, "touch");
  assert.deepEqual([board.scene().labels, board.scene().points], [[-1, 1, 1, 1], points]);
  assert.deepEqual(board.draw().tool("erase").stroke(slip, "touch").scene().points, points.slice(1));
});

test("a swipe to scroll drags no point of a thousand, and picks no cell", () => {
  const points = Array.from({ length: 1000 }, (_, n) => [(n % 40) * 10, Math.floor(n / 40) * 16]);
  const crowd = boardOf({ points }, () => [marks("points", points, { size: 2.8 })]);
  const map = boardOf();
  map.view.panel.picks = { xy: [100, 100, 200, 200], values: { K: [1, 2] } };
  for (const board of [crowd, map]) {
    const before = board.scene();
    board.send("down", [200, 192], { pointer: "touch", time: 0, pageScrolls: true });
    board.send("move", [200, 212]);
    assert.equal(board.view.hand.hasPointer(), false);
    board.send("up");
    assert.equal(board.scene(), before);
  }
  assert.equal(map.stroke([[190, 190]], "touch").scene().K, 2);
});

test("once zoomed, a drag on empty space pans, and a click that slips still places its point", () => {
  const board = boardOf({ zoom: [100, 300, 100, 300] }).stroke([
    [120, 200],
    [170, 200],
    [220, 200],
  ]);
  assert.deepEqual([board.scene().zoom, board.scene().points], [[50, 250, 100, 300], []]);
  board.draw().stroke([
    [200, 200],
    [205, 200],
  ]);
  assert.deepEqual([board.scene().zoom, board.scene().points], [[50, 250, 100, 300], [[150, 200]]]);
});

test("Undo takes back the point and not the zoom, and neither panning nor zooming discards Redo", () => {
  const board = boardOf({ zoom: [100, 300, 100, 300] }).click([200, 200]);
  board.store.dispatch("undo");
  assert.deepEqual([board.scene().zoom, board.scene().points], [[100, 300, 100, 300], []]);
  board.draw().stroke([
    [120, 200],
    [220, 200],
  ]);
  zoomBy(board.store, -1);
  board.store.dispatch("redo");
  assert.deepEqual(board.scene().points, [[200, 200]]);
});
