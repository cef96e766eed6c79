// The answers that `explorer.site.openings` wrote when the site was published.

import { readReply } from "../../connection/wire.js";
import { withTableDigest } from "../../state/digest.js";

const PAGE_PARAMETERS = ["embed", "embed_options", "controls"];

/**
 * Returns a function that finds a message's ready answer, if it has one.
 * @param {Site} site
 */
export function findOpenings({ openings, defaults, addresses, read }) {
  /**
   * The same for all messages that mean the same.
   * @param {{ask?: Ask, view?: string, query?: string, file?: string, scene?: Scene, task?: Task | null}} message
   */
  function keyOf({ ask = "frame", view, query, file, scene = {}, task }) {
    if (ask === "frame") {
      const chosen = Object.entries(withTableDigest(/** @type {Scene} */ (scene))).filter(
        ([name, value]) => JSON.stringify(value) !== JSON.stringify(defaults[name]),
      );
      return JSON.stringify([chosen.sort(([a], [b]) => a.localeCompare(b)), task?.query]);
    }
    const parameters = new URLSearchParams(query);
    for (const name of PAGE_PARAMETERS) parameters.delete(name);
    const listsOwnFile = Boolean(ask === "lesson" && file && !parameters.has("lesson"));
    return JSON.stringify([ask, view, String(parameters), listsOwnFile]);
  }

  const index = new Map(openings.map((entry) => [keyOf(entry.message), entry]));

  /**
   * @template {Message} M
   * @param {M} message
   */
  return async (message) => {
    if (("draft" in message && message.draft) || ("limits" in message && message.limits)) return null;
    try {
      const entry = index.get(keyOf(message));
      if (!entry) return null;
      const { reply } = readReply(await (await read(addresses[entry.file])).arrayBuffer());
      return { reply: /** @type {Reply<M>} */ (reply), slow: entry.slow };
    } catch {
      return null; // The engine gives the same answer.
    }
  };
}
