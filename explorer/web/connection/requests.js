// Matches each answer to its message, whatever carries them.

import { sendingChanges } from "./unchanged.js";
import { readReply } from "./wire.js";

/**
 * `send(text)` carries a message off, and `receive` takes its answer: an ArrayBuffer, or the text of a refusal.
 * @param {(text: string) => unknown} send
 */
export function makeRequests(send) {
  /** @type {Map<number, {text: string, resolve: (reply: Reply) => void}>} */
  const unanswered = new Map();
  let lastId = 0;

  /**
   * @template {Message} M
   * @param {M} message
   */
  function exchange(message) {
    lastId += 1;
    const text = JSON.stringify({ id: lastId, ...message });
    const reply = new Promise((resolve) => unanswered.set(lastId, { text, resolve }));
    send(text);
    return /** @type {Promise<Reply<M>>} */ (reply);
  }

  /** @param {ArrayBuffer | string} data */
  function receive(data) {
    const { id, reply } = readReply(data);
    const asked = id ?? [...unanswered.keys()][0]; // A message too long to read gets no id back.
    unanswered.get(asked)?.resolve(reply);
    unanswered.delete(asked);
  }

  return { ask: sendingChanges(exchange), receive, waiting: () => [...unanswered.values()].map(({ text }) => text) };
}
