// Matches each answer to its message, whatever carries them.

import { decode } from "./wire.js";

/** `send(text)` carries a message off, and `receive` takes its answer: an ArrayBuffer, or the text of a refusal. */
export function makeRequests(send) {
  const unanswered = new Map();
  let lastId = 0;

  function ask(message) {
    lastId += 1;
    const text = JSON.stringify({ id: lastId, ...message });
    const reply = new Promise((resolve) => unanswered.set(lastId, { text, resolve }));
    send(text);
    return reply;
  }

  function receive(data) {
    const { id, ...reply } = typeof data === "string" ? JSON.parse(data) : decode(data);
    const asked = id ?? unanswered.keys().next().value; // A message too long to read gets no id back.
    unanswered.get(asked)?.resolve(reply);
    unanswered.delete(asked);
  }

  return { ask, receive, waiting: () => [...unanswered.values()].map(({ text }) => text) };
}
