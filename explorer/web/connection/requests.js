// Matches each answer to its message, whatever carries them.

import { withTableDigest } from "../state/digest.js";
import { decode } from "./wire.js";

/** `send(text)` carries a message off, and `receive` takes its answer: an ArrayBuffer, or the text of a refusal. */
export function makeRequests(send) {
  const unanswered = new Map();
  let lastId = 0;

  function exchange(message) {
    lastId += 1;
    const text = JSON.stringify({ id: lastId, ...message });
    const reply = new Promise((resolve) => unanswered.set(lastId, { text, resolve }));
    send(text);
    return reply;
  }

  /** A Scene's table goes as its digest, and whole only if the host turns out not to know that. */
  async function ask(message) {
    if (!message.scene?.table) return exchange(message);
    const reply = await exchange({ ...message, scene: withTableDigest(message.scene) });
    return reply.field === "table" ? exchange(message) : reply;
  }

  function receive(data) {
    const { id, ...reply } = typeof data === "string" ? JSON.parse(data) : decode(data);
    const asked = id ?? unanswered.keys().next().value; // A message too long to read gets no id back.
    unanswered.get(asked)?.resolve(reply);
    unanswered.delete(asked);
  }

  return { ask, receive, waiting: () => [...unanswered.values()].map(({ text }) => text) };
}
