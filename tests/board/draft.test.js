import assert from "node:assert/strict";
import { test } from "node:test";
import { backupWarning, change, digestOfDeck, documentOf, draft, edit, moved } from "../../explorer/web/deck/draft.js";

/** A capital is a step, and a small letter a build. */
const hold = (letters) =>
  change(() => ({ slides: [...letters].map((id) => ({ id, title: id, builds: id === id.toLowerCase() })) }));
const after = (id, by) => moved(id, by)?.reduce((all, slide) => all + slide.id, "");

test("a step moves with its builds, past a whole step", () => {
  hold("AabCcD");
  assert.deepEqual([after("A", 1), after("D", -1), after("C", -1)], ["CcAabD", "AabDCc", "CcAabD"]);
  assert.deepEqual([after("A", -1), after("D", 1)], [undefined, undefined]);
});

test("a build stays in its step", () => {
  hold("AabCc");
  assert.deepEqual([after("a", 1), after("a", -1), after("b", 1)], ["AbaCc", undefined, undefined]);
});

test("a stored draft that begins with a build has it as a step, wherever it goes", () => {
  hold("aB");
  assert.equal(documentOf({ ...draft(), slides: moved("a", 1) }).step.length, 2);
});

test("a build without a picture does not get back the words that were taken from it", () => {
  hold("Aa");
  edit("A", { text: "Words", formulas: [{ title: "", tex: " " }] });
  const [{ formulas, build }] = documentOf(draft()).step;
  assert.deepEqual([formulas, build[0].text], [[], ""]);
});

test("a draft warns until it is downloaded, and again once it has changed", () => {
  hold("A");
  assert.match(backupWarning(), /^Never/);
  change((deck) => ({ downloaded: digestOfDeck(deck) }));
  assert.equal(backupWarning(), "");
  edit("A", { text: "More" });
  assert.match(backupWarning(), /^Changed/);
});
