// The answers that `explorer.site.openings` wrote when the site was published.

import { decode } from "../../connection/wire.js";

const PAGE_PARAMETERS = ["embed", "embed_options", "controls"];

/** Returns a function from a message to a promise of { reply, slow }, or of null if it has no ready answer. */
export function loadOpenings(folder, defaults) {
  /** The same for all messages that mean the same. */
  function keyOf({ ask = "frame", view, query, file, scene, task }) {
    if (ask === "frame") {
      const chosen = ([name, value]) => JSON.stringify(value) !== JSON.stringify(defaults[name]);
      const byName = ([a], [b]) => a.localeCompare(b);
      return JSON.stringify([Object.entries(scene).filter(chosen).sort(byName), task?.query]);
    }
    const parameters = new URLSearchParams(query);
    for (const name of PAGE_PARAMETERS) parameters.delete(name);
    const listsOwnFile = Boolean(ask === "lesson" && file && !parameters.has("lesson"));
    return JSON.stringify([ask, view, String(parameters), listsOwnFile]);
  }

  const index = fetch(new URL("index.json", folder))
    .then((response) => response.json())
    .then((entries) => new Map(entries.map((entry) => [keyOf(entry.message), entry])));

  return async (message) => {
    if (message.draft || message.limits) return null;
    try {
      const entry = (await index).get(keyOf(message));
      if (!entry) return null;
      const { id: _, ...reply } = decode(await (await fetch(new URL(entry.file, folder))).arrayBuffer());
      return { reply, slow: entry.slow };
    } catch {
      return null; // The engine gives the same answer.
    }
  };
}
