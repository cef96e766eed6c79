import assert from "node:assert/strict";
import { test } from "node:test";

// Some of the board's modules make an element as they load.
const element = { append() {}, getAttribute() {}, setAttribute() {}, addEventListener() {}, getContext() {} };
globalThis.document = { ...element, body: element, createElement: () => element };
globalThis.window = element;
const { asStep } = await import("../../explorer/web/lessons/guide.js");
const { initial } = await import("../../explorer/web/state/reducer.js");

const slider = (field, label) => ({ kind: "slider", name: "", field, label, traces: [] });
const controls = [
  slider("gamma", "γ"),
  slider("C", "C"),
  { kind: "switch", name: "hard_margin", label: "hard margin" },
];

/** What a step with these controls says, in its column and under its panel. */
function said(text, only) {
  const notes = [{ text, warning: true }];
  const frame = { ...initial().frame, controls, notes, panels: [{ layers: [], controls: [], notes }] };
  const step = { controls: only, layers: null, side_by_side: [], readouts: null, formulas: null, caption: null };
  const shown = asStep(frame, step);
  assert.deepEqual(shown.panels[0].notes, shown.notes);
  return shown.notes[0].text;
}

test("a step gives only the advice that its controls can follow", () => {
  const fact = "Do not trust this boundary. The SVM ran out of digits.";
  const text = `${fact} Try a larger γ, or a smaller C.`;
  const steps = [null, ["gamma", "C"], ["gamma"], []];
  assert.deepEqual(
    steps.map((only) => said(text, only)),
    [text, text, fact, fact],
  );
});

test("the hard margin's switch gives a finite C, and a fact about γ needs no slider", () => {
  const text = "No hard margin exists at this γ. Use a finite C.";
  assert.equal(said(text, ["hard_margin"]), text);
  assert.equal(said(text, []), "No hard margin exists at this γ.");
});
