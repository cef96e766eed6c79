import assert from "node:assert/strict";
import { test } from "node:test";
import { readPairs } from "../../explorer/web/controls/pairs.js";

test("points read the same as a book, MATLAB and NumPy write them", () => {
  const spellings = [
    "(3, 3), (6.5, −2)",
    "(3,3)(6.5,-2)",
    "[3 3; 6.5 -2];",
    "3, 3; 6.5, -2",
    "np.array([[3, 3], [65e-1, -2.]])",
  ];
  for (const text of spellings) assert.equal(JSON.stringify(readPairs(text)), "[[3,3],[6.5,-2]]", text);
  assert.deepEqual(readPairs("(1; 2)"), [[1, 2]]);
  assert.deepEqual(readPairs(" "), []);
});

test("what could be read in two ways, or only in part, is refused", () => {
  for (const text of ["(3,5; 2,5)", "3 3 6 2", "(3, 3), 6, 2", "(3, 3), (6", "(3, x)", "(3)", "(0x1, 2)", "()"])
    assert.equal(typeof readPairs(text), "string", text);
});
