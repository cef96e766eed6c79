// The answers that `explorer.site.openings` wrote when the site was published.

import { readReply } from "../../connection/wire.js";

const PAGE_PARAMETERS = ["embed", "embed_options", "controls"];

/**
 * Returns a function that finds a message's ready answer, if it has one.
 * @param {URL} folder
 * @param {Record<string, unknown>} defaults
 */
export function loadOpenings(folder, defaults) {
  /**
   * The same for all messages that mean the same.
   * @param {{ask?: Ask, view?: string, query?: string, file?: string, scene?: Scene, task?: Task | null}} message
   */
  function keyOf({ ask = "frame", view, query, file, scene = {}, task }) {
    if (ask === "frame") {
      const chosen = Object.entries(scene).filter(
        ([name, value]) => JSON.stringify(value) !== JSON.stringify(defaults[name]),
      );
      return JSON.stringify([chosen.sort(([a], [b]) => a.localeCompare(b)), task?.query]);
    }
    const parameters = new URLSearchParams(query);
    for (const name of PAGE_PARAMETERS) parameters.delete(name);
    const listsOwnFile = Boolean(ask === "lesson" && file && !parameters.has("lesson"));
    return JSON.stringify([ask, view, String(parameters), listsOwnFile]);
  }

  const index = fetch(new URL("index.json", folder))
    .then((response) => response.json())
    .then(
      (/** @type {{message: Message, file: string, slow: boolean}[]} */ entries) =>
        new Map(entries.map((entry) => [keyOf(entry.message), entry])),
    );

  /**
   * @template {Message} M
   * @param {M} message
   */
  return async (message) => {
    if (("draft" in message && message.draft) || ("limits" in message && message.limits)) return null;
    try {
      const entry = (await index).get(keyOf(message));
      if (!entry) return null;
      const { reply } = readReply(await (await fetch(new URL(entry.file, folder))).arrayBuffer());
      return { reply: /** @type {Reply<M>} */ (reply), slow: entry.slow };
    } catch {
      return null; // The engine gives the same answer.
    }
  };
}
