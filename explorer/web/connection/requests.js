// Matches each answer to its message, whatever carries them.

import { withTableDigest } from "../state/digest.js";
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

  /**
   * A Scene's table goes as its digest, and whole only if the host turns out not to know that.
   * @type {Host["ask"]}
   */
  async function ask(message) {
    if (!("scene" in message && message.scene.table)) return exchange(message);
    const reply = await exchange({ ...message, scene: withTableDigest(message.scene) });
    return "error" in reply && reply.field === "table" ? exchange(message) : reply;
  }

  /** @param {ArrayBuffer | string} data */
  function receive(data) {
    const { id, reply } = readReply(data);
    const asked = id ?? [...unanswered.keys()][0]; // A message too long to read gets no id back.
    unanswered.get(asked)?.resolve(reply);
    unanswered.delete(asked);
  }

  return { ask, receive, waiting: () => [...unanswered.values()].map(({ text }) => text) };
}
