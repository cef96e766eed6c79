// Messages and their answers over /live. What has no answer when the connection drops is sent again.

import { makeRequests } from "./requests.js";

const RECONNECT = 1000; // milliseconds

/**
 * `report(offline)` is called when that changes, and when a message has had to wait.
 * @param {URL} url
 * @param {(offline: boolean) => void} report
 */
export function connect(url, report) {
  const requests = makeRequests((text) => {
    if (socket.readyState === WebSocket.OPEN) socket.send(text);
    else if (offline) queueMicrotask(() => report(offline));
  });
  /** @type {WebSocket} */
  let socket;
  let offline = false;

  function open() {
    socket = new WebSocket(url.href.replace(/^http/, "ws"));
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }) => requests.receive(data);
    socket.onopen = () => {
      for (const text of requests.waiting()) socket.send(text);
      offline = false;
      report(offline);
    };
    socket.onclose = () => {
      if (!offline) report(true);
      offline = true;
      setTimeout(open, RECONNECT);
    };
  }

  open();
  return requests;
}
