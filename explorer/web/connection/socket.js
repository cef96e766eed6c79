// Messages and their answers over /live. What has no answer when the connection drops is sent again.

import { decode } from "./wire.js";

const RECONNECT = 1000; // milliseconds

/** `report(offline)` is called when that changes, and when a message has had to wait. */
export function connect(url, report) {
  const unanswered = new Map();
  let socket = null;
  let offline = false;
  let lastId = 0;

  function open() {
    socket = new WebSocket(url.href.replace(/^http/, "ws"));
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }) => receive(data);
    socket.onopen = () => {
      for (const { text } of unanswered.values()) socket.send(text);
      offline = false;
      report(offline);
    };
    socket.onclose = () => {
      if (!offline) report(true);
      offline = true;
      setTimeout(open, RECONNECT);
    };
  }

  function receive(data) {
    const { id, ...reply } = typeof data === "string" ? JSON.parse(data) : decode(data);
    const asked = id ?? unanswered.keys().next().value; // A message too long to read gets no id back.
    unanswered.get(asked)?.resolve(reply);
    unanswered.delete(asked);
  }

  function ask(message) {
    lastId += 1;
    const text = JSON.stringify({ id: lastId, ...message });
    const reply = new Promise((resolve) => unanswered.set(lastId, { text, resolve }));
    if (socket.readyState === WebSocket.OPEN) socket.send(text);
    else if (offline) queueMicrotask(() => report(offline));
    return reply;
  }

  open();
  return { ask, receive, waiting: () => [...unanswered.values()].map(({ text }) => text) };
}
