// The visitor's works in the lasting store: one for each entry of a tab's history, and one for each set of points that
// an edit has replaced. Recent lists the distinct sets of points among them.

import { storage } from "./storage.js";
import { placeOf } from "./undo.js";

const WORK = "work/";
const MAX_RECENT = 20;
const MAX_OTHERS = 40; // works that only Back and Forward need
const SLACK = 20; // works past those limits before any is removed, since choosing them compares all their points
const TABLE_FIELDS = ["table", "table_choice", "columns"];
const NOT_SAVED = "This browser's storage is full or turned off, so a reload loses this work. Save it as a scene file.";

/** @type {PointList[]} */
const LISTS = ["points", "curve", "row"];
const LABELS = /** @type {const} */ ({ points: "labels", curve: "curve_held", row: "row_labels" });

/**
 * @param {Scene} scene
 * @param {PointList} list
 */
export const labelsOf = (scene, list) => scene[LABELS[list]] ?? [];

/**
 * How many of the first Scene's points the second lacks, or labels otherwise.
 * @param {Scene} first
 * @param {Scene} second
 * @param {PointList} list
 */
function countMissing(first, second, list) {
  if (first[list] === second[list] && first[LABELS[list]] === second[LABELS[list]]) return 0;
  /** @param {Scene} scene */
  const rows = (scene) => (scene[list] ?? []).map((point, n) => `${point} ${labelsOf(scene, list)[n] ?? 0}`);
  const present = new Set(rows(second));
  return rows(first).filter((row) => !present.has(row)).length;
}

/**
 * @param {Scene} whole
 * @param {Scene} part
 * @param {PointList} list
 */
const contains = (whole, part, list) =>
  (whole[list]?.length ?? 0) >= (part[list]?.length ?? 0) && countMissing(part, whole, list) === 0;

/**
 * Whether most of the points have gone. Dragging the only point replaces nothing.
 * @param {Scene} before
 * @param {Scene} after
 * @param {PointList} list
 */
function isReplaced(before, after, list) {
  const count = before[list]?.length ?? 0;
  return countMissing(before, after, list) > count / 2 && !(count === 1 && after[list]?.length === 1);
}

/**
 * @param {Settings} settings
 * @param {Scene} scene
 */
const listOnShow = (settings, scene) => settings.listOfTab[placeOf(scene)];

/**
 * @param {Scene} scene
 * @param {string[]} fields
 */
const without = (scene, fields) =>
  /** @type {Scene} */ (Object.fromEntries(Object.entries(scene).filter(([name]) => !fields.includes(name))));

/** @returns {Array<SavedWork & { name: string }>} the newest first */
function savedWorks() {
  const works = storage.names(WORK).map((name) => ({ ...storage.get(name), name }));
  return works.filter(({ scene }) => scene).sort((a, b) => b.time - a.time);
}

/**
 * @param {unknown} key
 * @returns {Scene | undefined}
 */
export const savedScene = (key) => storage.get(WORK + key)?.scene;

/**
 * True if it will outlast the page.
 * @param {string} key
 * @param {SavedWork} work
 */
export function saveWork(key, work) {
  if (storage.set(WORK + key, work)) return true;
  storage.unsave(WORK + key); // A reload must not take an earlier state for this one.
  return false;
}

/** @param {string} key */
export const isSaved = (key) => storage.isSaved(WORK + key);

/**
 * Each set of points that no later one contains, the newest first. Its Scene is on the tab where it was made.
 * @param {Settings} settings
 */
export function recentWorks(settings) {
  /** @type {RecentWork[]} */
  const recent = [];
  for (const { name, scene, time } of savedWorks()) {
    for (const list of LISTS.filter((each) => scene[each]?.length)) {
      const later = recent.find((each) => each.list === list && contains(each.scene, scene, list));
      const found = later ?? { name, list, time, scene: onTab(scene, firstTabOf(settings, list)) };
      if (!later) recent.push(found);
      const same = found.scene[list]?.length === scene[list]?.length;
      if (same && listOnShow(settings, scene) === list) found.scene = onTab(found.scene, placeOf(scene));
    }
  }
  return recent;
}

/**
 * @param {Settings} settings
 * @param {PointList} list
 */
const firstTabOf = ({ listOfTab }, list) => Object.keys(listOfTab).find((place) => listOfTab[place] === list) ?? "";

/**
 * @param {Scene} scene
 * @param {string} place
 */
function onTab(scene, place) {
  const [view, tab] = place.split("/");
  return /** @type {Scene} */ ({ ...without(scene, ["step", "probe"]), view, tab });
}

/**
 * @param {Settings} settings
 * @param {RecentWork} work
 * @param {Scene | null} scene
 */
export const isOnScreen = (settings, work, scene) =>
  scene !== null && listOnShow(settings, scene) === work.list && contains(scene, work.scene, work.list);

/**
 * Take a set of points out of every saved work, with its earlier states and the table that it came from.
 * Returns the function that does so to one Scene.
 * @param {Settings} settings
 * @param {RecentWork} work
 */
export function forget(settings, { list, scene: forgotten }) {
  const columns = list === "curve" ? "curve_columns" : "columns";
  const fromFile = list === "curve" || (list === "points" && forgotten.data === "file");
  const table = fromFile && forgotten[columns] && forgotten.table;
  /** @param {Scene} scene */
  function cleared(scene) {
    const hasTable = Boolean(table) && scene.table === table;
    const hasPoints = scene[list]?.length && (contains(forgotten, scene, list) || (hasTable && scene[columns]));
    if (!hasPoints) return hasTable ? without(scene, TABLE_FIELDS) : scene;
    const ofTable = ["table", "table_choice"];
    const fields = settings.fieldsOfList[list].filter((field) => !ofTable.includes(field));
    return without(scene, hasTable ? [...fields, ...ofTable] : fields);
  }
  for (const { name, scene, time } of savedWorks()) {
    if (cleared(scene) === scene) continue;
    storage.remove(name);
    storage.set(name, { scene: cleared(scene), time });
  }
  return cleared;
}

/**
 * The Scene of a link, with what the link had no room for, if this browser has that. Otherwise null.
 * @param {Settings} settings
 * @param {Scene} scene
 * @param {string} query
 */
export function completed(settings, scene, query) {
  const parameters = new URLSearchParams(query);
  const digest = parameters.get("digest");
  const saved = digest && savedWorks().find((work) => work.digest === digest)?.scene;
  if (!saved) return null;
  const fields = parameters.has("points") ? settings.fieldsOfList[listOnShow(settings, scene)] : TABLE_FIELDS;
  const lacking = Object.entries(saved).filter(([name]) => fields.includes(name) && !["step", "probe"].includes(name));
  return { ...without(scene, parameters.has("points") ? ["data"] : []), ...Object.fromEntries(lacking) };
}

/**
 * The names of the works, those of least worth first: the oldest of those that Recent does not list.
 * @param {Settings} settings
 */
function byWorth(settings) {
  const listed = [...new Set(recentWorks(settings).map(({ name }) => name))];
  const dated = savedWorks().map(({ name }) => name);
  const others = [...new Set([...dated, ...storage.names(WORK)])].filter((name) => !listed.includes(name));
  return { others: others.reverse(), listed: listed.reverse() };
}

/**
 * Save the visitor's work whenever it comes to rest.
 * @param {Store} store
 * @param {Settings} settings
 */
export function saveWorks(store, settings) {
  /** @type {(SavedWork & { key: string }) | null} */
  let last = null;
  let editedByHand = false; // since the points were taken from their table
  let warned = false;

  storage.expendable = () => Object.values(byWorth(settings)).flat();

  const { visitorKey, works } = store.state;
  const earlier = visitorKey && works[visitorKey].scene;
  if (earlier) saveWork(visitorKey, { scene: earlier, time: Date.now() });

  function trim() {
    if (storage.names(WORK).length <= MAX_RECENT + MAX_OTHERS + SLACK) return;
    const { others, listed } = byWorth(settings);
    storage.remove(...others.slice(0, -MAX_OTHERS), ...listed.slice(0, -MAX_RECENT));
  }

  /**
   * Other columns of the same table lose nothing, unless its points were edited.
   * @param {SavedWork & { key: string }} before
   * @param {Scene} scene
   */
  function keepReplaced({ key, ...before }, scene) {
    const replaced = LISTS.filter((list) => isReplaced(before.scene, scene, list));
    const picked = before.scene.columns && scene.columns && before.scene.table === scene.table && !editedByHand;
    if (replaced.some((list) => list !== "points" || !picked)) saveWork(`${key}-${before.time}`, before);
    editedByHand = !replaced.includes("points") && (editedByHand || scene.points !== before.scene.points);
  }

  store.watch(({ key, scene, drawn, frame, lesson, gesture, wanted }, _, { type }) => {
    if (!key || !scene || lesson || gesture) return;
    const digest = (drawn === scene && new URLSearchParams(frame.link ?? "").get("digest")) || undefined;
    if (last?.key === key && last.scene === scene && last.digest === digest) return;
    if (last?.key === key && type !== "refused" && type !== "forget") keepReplaced(last, scene);
    const work = { scene, digest, time: Math.max(Date.now(), (last?.time ?? 0) + 1) };
    last = { ...work, key };
    const saved = saveWork(key, work);
    trim();
    if (saved || !digest || warned || wanted) return; // Without a digest, the address holds the whole picture.
    warned = true;
    store.dispatch("tell", { notice: NOT_SAVED });
  });
}
