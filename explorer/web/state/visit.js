// How a page begins its use of the lasting store.

import { digestOf } from "./digest.js";
import { migrateLessons, migrateWorks } from "./migration.js";
import { savedScene } from "./saved.js";
import { openStorage, orNull } from "./storage.js";

const [local, session] = [orNull(() => localStorage), orNull(() => sessionStorage)];

/**
 * Moodle puts a new number into a resource's address each time that it is saved.
 * @param {URL} base
 */
const pathOf = (base) => base.pathname.replace(/(\/mod_resource\/content)\/\d+/, "$1");

/** @param {URL} base */
const tabKey = (base) => `rbf-explorer:tab:${pathOf(base)}`;

/**
 * Open the site's store. `earlier` is the work that the address names, or else this tab's last, and `continues`
 * says that the page is to show it.
 * @param {URL} base
 */
export function beginVisit(base) {
  openStorage(pathOf(base), local);
  migrateLessons(local);
  /** @type {TabMemory} */
  const tab = migrateWorks(session) ?? orNull(() => JSON.parse(session?.getItem(tabKey(base)) ?? "")) ?? {};
  const named = savedScene(new URLSearchParams(location.search).get("work"));
  return {
    prefix: Math.random().toString(36).slice(2),
    earlier: named ?? savedScene(tab.key),
    continues: Boolean(named) || tab.address === digestOf(location.href),
  };
}

/**
 * @param {URL} base
 * @param {State} state
 */
export function rememberTab(base, { visitorKey: key, lesson }) {
  /** @type {TabMemory} */
  const tab = { key, address: lesson ? null : digestOf(location.href) };
  orNull(() => session?.setItem(tabKey(base), JSON.stringify(tab)));
}
