import assert from "node:assert/strict";
import { test } from "node:test";
import { IDLE, isHeld, step } from "../../explorer/web/input/press.js";

const mark = (field, index, at, radius) => ({ field, index, at, radius });
const POINT = mark("points", 0, [100, 100], 7);
const DIAMOND = mark("line_ends", 0, [200, 100], 14);
const CENTER = mark("centers", 0, [300, 100], 14);
const UNDER = mark("points", 1, [300, 100], 7);
const COVER = mark("", 0, [400, 100], 10);
const SPECK = mark("points", 2, [100, 300], 2.5);
const MARKS = [DIAMOND, CENTER, COVER, POINT, UNDER, SPECK];
const EMPTY = [250, 250];

/** The actions of some inputs, and the state after them. */
function run(inputs, options = {}) {
  let seed = 1;
  const random = () => {
    seed = (seed * 16807) % 2147483647;
    return seed / 2147483647;
  };
  const usual = { tool: "add", field: "points", width: 500, height: 500, magnified: 1, zoomable: true };
  const surface = { ...usual, marks: () => MARKS, random, ...options };
  let state = IDLE;
  const actions = inputs.flatMap((input) => {
    const [next, action] = step(Object.freeze(state), { id: 1, ...input }, surface);
    state = next;
    return action ?? [];
  });
  return { state, actions };
}

const down = (at, pointer = "mouse", more = {}) => ({ type: "down", at, pointer, time: 0, pageScrolls: true, ...more });
const move = (at, id = 1) => ({ type: "move", at, id });
const [up, rest, cancel] = ["up", "rest", "cancel"].map((type) => ({ type }));
const by = ([x, y], dx, dy = 0) => [x + dx, y + dy];
const stroke = (at, dx, pointer) => [down(at, pointer), move(by(at, dx)), up];
const named = ({ type, mark, marks = mark ? [mark] : [] }) =>
  [type, ...new Set(marks.map(({ field }) => field))].join(" ");
const outcome = (inputs, options) => [...new Set(run(inputs, options).actions.map(named))].join(", ");

// For each tool and place: what a click does, and what a drag does.
const PLACES = { empty: EMPTY, point: POINT.at, diamond: DIAMOND.at, "center on a point": CENTER.at, cover: COVER.at };
const [MOVES, DRAGS_LINE] = [
  ["", "move points"],
  ["", "move line_ends"],
];
const TABLE = {
  none: [["", ""], MOVES, DRAGS_LINE, ["", "move centers"], ["", ""]],
  add: [["add", ""], MOVES, DRAGS_LINE, ["", "move centers"], ["", ""]],
  flip: [["", ""], ["flip points", "move points"], DRAGS_LINE, ["flip points", "move points"], ["", ""]],
  erase: [["", ""], ["erase points", "erase points"], DRAGS_LINE, ["erase points", "erase points"], ["", ""]],
  spray: [["add", "add"], ["add", "add"], DRAGS_LINE, ["", "move centers"], ["add", "add"]],
  place: Array(5).fill(["place", "place"]),
  pick: Array(5).fill(["pick", "pick"]),
};

for (const [tool, row] of Object.entries(TABLE)) {
  for (const pointer of ["mouse", "touch"]) {
    test(`the table holds for the tool ${tool}, by ${pointer}`, () => {
      Object.entries(PLACES).forEach(([name, at], n) => {
        const [click, drag] = row[n];
        assert.equal(outcome([down(at, pointer), up], { tool }), click, `a click on ${name}`);
        assert.equal(outcome(stroke(at, 3, pointer), { tool }), click, `a nudge on ${name}`);
        assert.equal(outcome([down(at, pointer), rest, up], { tool }), click, `a long press on ${name}`);
        assert.equal(outcome(stroke(at, 50, pointer), { tool }), drag, `a drag from ${name}`);
        const pans = ["none", "add", "flip"].includes(tool) && !drag;
        assert.equal(outcome(stroke(at, 50, pointer), { tool, zoomed: true }), pans ? "zoom" : drag, `zoomed, ${name}`);
        assert.equal(run(stroke(at, 50, pointer), { tool }).state.phase, "idle");
      });
    });
  }
}

test("where a pick changes the places, a press picks once, however the hand slips", () => {
  for (const pointer of ["mouse", "touch"]) {
    const slipping = [down(EMPTY, pointer), move(by(EMPTY, 2)), move(by(EMPTY, 3)), up];
    assert.deepEqual(run(slipping, { tool: "choose" }).actions, [{ type: "pick", at: EMPTY }]);
  }
});

test("a mark is taken anywhere on it and a little beside it, and a small one from less far", () => {
  assert.equal(outcome(stroke(by(DIAMOND.at, 13), 3)), "");
  assert.equal(outcome(stroke(by(POINT.at, 11), 50)), "move points");
  assert.equal(outcome(stroke(by(POINT.at, 13), 0)), "add");
  assert.equal(outcome(stroke(by(POINT.at, 20), 50, "touch")), "move points");
  assert.equal(outcome(stroke(by(SPECK.at, 6), 0)), "add");
});

test("a center wins wherever it covers a point, but not beside itself", () => {
  const marks = () => [CENTER, mark("points", 0, by(CENTER.at, 12), 7)];
  assert.equal(outcome(stroke(by(CENTER.at, 12), 50), { marks }), "move centers");
  assert.equal(outcome(stroke(by(CENTER.at, 16), 50, "touch"), { marks }), "move points");
  assert.equal(outcome(stroke(by(CENTER.at, 18), 50, "touch")), "move centers");
});

test("a click that slips places its point where it began, zoomed or not", () => {
  for (const [slip, zoomed] of [
    [2, false],
    [30, false],
    [5, true],
    [12, true],
  ]) {
    assert.deepEqual(run(stroke(EMPTY, slip), { zoomed }).actions, [{ type: "add", places: [EMPTY] }]);
  }
});

test("a drag that comes back to where it began is no click", () => {
  assert.equal(outcome([down(EMPTY), move(by(EMPTY, 60)), move(EMPTY), up]), "");
  assert.equal(outcome([down(POINT.at), move(EMPTY), move(POINT.at), up], { tool: "flip" }), "move points");
});

test("a cancelled press makes no click", () => {
  assert.deepEqual(run([down(EMPTY), cancel, up]), { state: IDLE, actions: [] });
});

test("a double click erases once, and a later click again", () => {
  const twice = (time) => run([down(POINT.at), up, down(POINT.at, "mouse", { time }), up], { tool: "erase" });
  assert.deepEqual([twice(150).actions.length, twice(600).actions.length], [1, 2]);
});

test("a finger on a mark has it at once, in any direction", () => {
  assert.ok(isHeld(run([down(POINT.at, "touch")]).state));
  for (const [dx, dy] of [
    [0, 30],
    [0, -30],
    [30, 0],
    [-30, 0],
  ]) {
    const at = by(POINT.at, dx, dy);
    assert.deepEqual(run([down(POINT.at, "touch"), move(at)]).actions, [{ type: "move", mark: POINT, at }]);
  }
});

test("a finger elsewhere, or in a crowd, scrolls the page and does nothing", () => {
  for (const tool of Object.keys(TABLE)) {
    for (const at of [EMPTY, SPECK.at]) {
      const swipe = [down(at, "touch"), move(by(at, 1, 5)), move(by(at, 2, 30))];
      assert.deepEqual(run(swipe, { tool, zoomed: true }), { state: IDLE, actions: [] });
    }
  }
  assert.deepEqual(run([down(EMPTY, "touch"), rest, move(by(EMPTY, 0, 30))]).state, IDLE);
});

test("a finger that has rested, or whose page cannot scroll, drags in a crowd too", () => {
  const away = move(by(SPECK.at, 0, 30));
  assert.equal(outcome([down(SPECK.at, "touch"), rest, away]), "move points");
  assert.equal(outcome([down(SPECK.at, "touch", { pageScrolls: false }), away]), "move points");
});

test("two fingers zoom about their middle, and edit nothing", () => {
  const pinch = [
    down(POINT.at, "touch"),
    down([140, 100], "touch", { id: 2 }),
    move([180, 100], 2),
    up,
    move(EMPTY, 2),
  ];
  for (const tool of Object.keys(TABLE)) {
    const { state, actions } = run([...pinch, { type: "up", id: 2 }], { tool });
    assert.deepEqual([state, actions], [IDLE, [{ type: "zoom", factor: 0.5, from: [120, 100], to: [140, 100] }]]);
  }
});

test("a second finger is ignored where nothing zooms, and beside a mouse", () => {
  const second = [down(EMPTY, "touch", { id: 2 }), move([9, 9], 2), { type: "up", id: 2 }, move(EMPTY), up];
  assert.equal(outcome([down(POINT.at, "touch"), ...second], { zoomable: false }), "move points");
  assert.equal(outcome([down(POINT.at), ...second]), "move points");
});

test("the keyboard's grab only moves, whatever the tool", () => {
  for (const tool of Object.keys(TABLE)) {
    const grab = down(POINT.at, "mouse", { grab: true });
    assert.deepEqual([outcome([grab, up], { tool }), outcome([grab, move(EMPTY), up], { tool })], ["", "move points"]);
  }
});

test("spray leaves no point outside the picture or under a mark", () => {
  const path = Array.from({ length: 200 }, (_, n) => move(n % 2 ? COVER.at : [499, 2]));
  const places = run([down(COVER.at), ...path], { tool: "spray" }).actions.flatMap((action) => action.places);
  assert.ok(places.length > 400);
  for (const [x, y] of places) assert.ok(x < 500 && y > 0 && Math.hypot(x - 400, y - 100) > COVER.radius);
});

test("a dragged mark stops at the picture's very edge", () => {
  assert.deepEqual(run([down(POINT.at), move([-40, 900])]).actions[0].at, [0, 500]);
});

test("where only x counts, no point is placed above another", () => {
  assert.equal(outcome(stroke(by(POINT.at, 2, 80), 0), { xOnly: true }), "");
  assert.equal(outcome(stroke(by(POINT.at, 20, 80), 0), { xOnly: true }), "add");
});
