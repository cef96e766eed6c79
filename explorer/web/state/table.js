// A Scene's table is one long text that starts with its digest. See `explorer.scene.kept`.

const DIGEST = 32; // characters

const digestOf = (table) => table.slice(0, DIGEST);

/** With the digest in the table's place. */
export const abridged = (scene) => (scene?.table ? { ...scene, table: digestOf(scene.table) } : scene);

function eachScene(works, changed) {
  const entries = Object.entries(works).map(([key, work]) => [
    key,
    { ...work, scene: changed(work.scene), opened: changed(work.opened) },
  ]);
  return Object.fromEntries(entries);
}

/** For the browser's storage: each table once, however many works share it. */
export function tablesApart(works) {
  const tables = {};
  const note = (scene) => {
    if (scene?.table) tables[digestOf(scene.table)] = scene.table;
    return abridged(scene);
  };
  return { works: eachScene(works, note), tables };
}

export const withTables = ({ works = {}, tables = {} }) =>
  eachScene(works, (scene) => (scene?.table ? { ...scene, table: tables[scene.table] ?? null } : scene));
