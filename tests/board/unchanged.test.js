import assert from "node:assert/strict";
import { test } from "node:test";
import { sendingChanges } from "../../explorer/web/connection/unchanged.js";

const many = (x) => Array.from({ length: 300 }, (_, n) => [x, n]);

/** A host that keeps long fields as Python does, and answers with the Scene that it understood. */
function keeper() {
  const host = { kept: {}, messages: [] };
  host.ask = sendingChanges(async (message) => {
    const { scene, versions } = JSON.parse(JSON.stringify(message));
    host.messages.push(structuredClone(scene));
    for (const name of Object.keys(versions).filter((name) => !(name in scene))) {
      if (host.kept[name]?.version !== versions[name]) return { error: "Unknown.", field: "versions" };
      scene[name] = host.kept[name].value;
    }
    if (scene.K === 0) return { error: "K must be at least 1.", field: "K" };
    host.kept = Object.fromEntries(
      Object.entries(versions).map(([name, version]) => [name, { version, value: scene[name] }]),
    );
    return { scene };
  });
  return host;
}

test("a long field travels once, also inside a pin, and a short one every time", async () => {
  const host = keeper();
  const scene = { points: many(1), pin: { points: many(2) }, table: "t".repeat(500), probe: [[0, 0]] };
  for (const gamma of [1, 2])
    assert.deepEqual(await host.ask({ scene: { ...scene, gamma } }), { scene: { ...scene, gamma } });
  assert.deepEqual(host.messages[1], { probe: [[0, 0]], gamma: 2 });
});

test("the host understands the whole Scene after an edit, Undo, a refusal and a restart", async () => {
  const host = keeper();
  const [first, second] = [{ points: many(1) }, { points: many(2) }];
  const understood = async (scene) => assert.deepEqual(await host.ask({ scene }), { scene });
  for (const scene of [first, second, first, {}, first]) await understood(scene);
  assert.equal((await host.ask({ scene: { ...second, K: 0 } })).field, "K");
  await understood(second);
  host.kept = {};
  await Promise.all([second, second, first].map(understood));
});

function part(value) {
  const header = new TextEncoder().encode(JSON.stringify(value));
  const bytes = new Int8Array(8 + 4 + header.length);
  new DataView(bytes.buffer).setUint32(8, header.length, true);
  bytes.set(header, 12);
  return bytes.subarray(8);
}

test("a draft is put together from the parts that were held when it was asked for", async () => {
  const values = { a: [{ name: "plus" }], b: { name: "points" }, c: { name: "line" } };
  const ask = sendingChanges(async ({ scene: { tab }, holds }) => ({
    frame: { title: "T", tools: { part: "a" }, panels: [{ layers: [{ part: tab }] }] },
    parts: Object.fromEntries(
      ["a", tab].filter((name) => !holds.includes(name)).map((name) => [name, part(values[name])]),
    ),
  }));
  const draft = async (tab) => (await ask({ scene: { tab }, draft: true })).frame;
  const first = await draft("b");
  const [other, again] = await Promise.all([draft("c"), draft("b")]);
  assert.deepEqual(other, { title: "T", tools: values.a, panels: [{ layers: [values.c] }] });
  assert.equal(again.panels[0].layers[0], first.panels[0].layers[0]);
});
