// The one lasting store: named records in the browser's local storage, under the site's path.
//
// Each record has a key of its own, so two tabs never overwrite each other's. The long fields of a record's `scene`,
// such as its table and its points, are stored apart, once, by digest. What the browser will not take, because its
// storage is full or forbidden, stays in memory until the page is closed.

import { digestOf, tableDigest } from "./digest.js";

const VERSION = 2;
const FIELD = "field/";
const LONG = 300; // characters of JSON

/** @type {WeakMap<object, string | null>} */
const digests = new WeakMap();

/**
 * Null for a field that is short enough to stay in its record.
 * @param {string} name
 * @param {unknown} value
 */
function digestOfField(name, value) {
  if (name === "table" && typeof value === "string") return tableDigest(value);
  if (!value || typeof value !== "object") return null;
  if (!digests.has(value)) {
    const text = JSON.stringify(value);
    digests.set(value, text.length > LONG ? digestOf(text) : null);
  }
  return digests.get(value) ?? null;
}

/**
 * The result, or null where the browser refuses or a text is damaged.
 * @template T
 * @param {() => T} work
 */
export function orNull(work) {
  try {
    return work();
  } catch {
    return null;
  }
}

/**
 * @param {Storage | null} area
 * @param {string} path
 */
export function createStorage(area, path) {
  const prefix = `rbf-explorer:${VERSION}:${path}:`;
  /** @type {Map<string, any>} */
  const unsaved = new Map();
  /** @type {Map<string, unknown>} */
  const parsedFields = new Map();

  /** @param {string} name */
  const textOf = (name) => area?.getItem(prefix + name) ?? null;
  /** @param {string} name */
  const parsed = (name) => orNull(() => JSON.parse(textOf(name) ?? "null"));
  /** @param {string} start */
  const storedNames = (start) =>
    Object.keys(area ?? {})
      .filter((key) => key.startsWith(prefix + start))
      .map((key) => key.slice(prefix.length));
  /**
   * @param {string} name
   * @param {string} text
   */
  const put = (name, text) => Boolean(area) && orNull(() => area?.setItem(prefix + name, text)) !== null;
  /** @param {string} name */
  const erase = (name) => area?.removeItem(prefix + name);

  /**
   * Null if there is none, or it is damaged.
   * @param {string} name
   * @returns {any}
   */
  function get(name) {
    if (unsaved.has(name)) return unsaved.get(name);
    const { value = null, apart = {} } = parsed(name) ?? {};
    for (const [field, digest] of Object.entries(apart)) {
      const content = parsedFields.get(digest) ?? parsed(FIELD + digest);
      if (content === null) return null;
      parsedFields.set(digest, content);
      value.scene[field] = content;
    }
    return value;
  }

  /** Fields are listed before records and written after them, so one that another tab is just adding is safe. */
  function removeUnusedFields() {
    const fields = storedNames(FIELD);
    const records = storedNames("").filter((name) => !name.startsWith(FIELD));
    const used = new Set(records.flatMap((name) => Object.values(parsed(name)?.apart ?? {})));
    for (const name of fields) if (!used.has(name.slice(FIELD.length))) erase(name);
    for (const digest of parsedFields.keys()) if (!used.has(digest)) parsedFields.delete(digest);
  }

  /**
   * @param {string} name
   * @param {any} value
   */
  function write(name, value) {
    const scene = { ...value.scene };
    /** @type {Record<string, string>} */
    const apart = {};
    for (const field of Object.keys(scene)) {
      const digest = digestOfField(field, scene[field]);
      if (!digest) continue;
      apart[field] = digest;
      delete scene[field];
    }
    const replaced = Object.values(parsed(name)?.apart ?? {});
    if (!put(name, JSON.stringify({ value: value.scene ? { ...value, scene } : value, apart }))) return false;
    if (replaced.some((digest) => !Object.values(apart).includes(digest))) removeUnusedFields();
    return Object.entries(apart).every(
      ([field, digest]) => textOf(FIELD + digest) !== null || put(FIELD + digest, JSON.stringify(value.scene[field])),
    );
  }

  /**
   * Give up expendable records until this one fits. If it never does, they are all put back.
   * @param {string} name
   * @param {object} value
   */
  function writeInPlaceOfOthers(name, value) {
    const others = storedNames("").filter((other) => other !== name);
    const backup = others.map((other) => [other, textOf(other) ?? ""]);
    for (const other of storage.expendable()) {
      if (other === name) continue;
      erase(other);
      removeUnusedFields();
      if (write(name, value)) return true;
    }
    if (get(name) === null) erase(name); // It lacks a field.
    removeUnusedFields();
    for (const [other, text] of backup) if (textOf(other) === null) put(other, text);
    return false;
  }

  const storage = {
    get,
    /**
     * True if it will outlast the page.
     * @param {string} name
     * @param {object} value
     */
    set(name, value) {
      unsaved.delete(name);
      if (write(name, value) || (area && writeInPlaceOfOthers(name, value))) return true;
      unsaved.set(name, value);
      return false;
    },
    /** @param {string[]} names */
    remove(...names) {
      for (const name of names) {
        unsaved.delete(name);
        erase(name);
      }
      removeUnusedFields();
    },
    /**
     * Keep a record in memory only.
     * @param {string} name
     */
    unsave: erase,
    /** Write no more. */
    close() {
      area = null;
    },
    /** @param {string} start */
    names: (start) => [...new Set([...storedNames(start), ...unsaved.keys()])].filter((name) => name.startsWith(start)),
    /** @param {string} name */
    isSaved: (name) => !unsaved.has(name),
    /** Of its keys, and so the same in all tabs that share it. */
    prefix,
    /**
     * The records that may go when there is no room, in that order.
     * @type {() => string[]}
     */
    expendable: () => [],
  };
  return storage;
}

/** Until a host has opened its own, nothing outlasts the page. */
export let storage = createStorage(null, "");

/**
 * @param {string} path
 * @param {Storage | null} area
 */
export function openStorage(path, area = orNull(() => localStorage)) {
  storage = createStorage(area, path);
}
