// Asks /live for the Frame of the newest Scene. One request is in flight; drafts made meanwhile are skipped.

import { emit, on, refuse, showFrame, store } from "./store.js";
import { decode } from "./wire.js";

const ASK_AGAIN = 150; // milliseconds, while a worker is computing
const RECONNECT = 1000;

let socket = null;
let lastId = 0;
let inFlight = null;
let answered = null;
let timer = 0;

export const live = { open: false, lost: false };

export function connect() {
  if (socket) return;
  socket = new WebSocket(new URL("../live", import.meta.url).href.replace(/^http/, "ws"));
  socket.binaryType = "arraybuffer";
  socket.onopen = () => {
    const back = live.lost;
    Object.assign(live, { open: true, lost: false });
    // The first Frame came with the page.
    if (store.drawn === store.scene && !store.frame.pending) answered ??= { scene: store.scene, draft: false };
    if (back) emit("settle"); // The page may have missed a commit too.
    ask();
    emit("status");
  };
  socket.onmessage = ({ data }) => receive(data);
  socket.onclose = () => {
    Object.assign(live, { open: false, lost: true });
    socket = inFlight = null;
    emit("status");
    setTimeout(connect, RECONNECT);
  };
}

export function busy() {
  return Boolean(inFlight || store.frame?.pending || (store.drawn !== store.scene && answered?.scene !== store.scene));
}

function ask() {
  const draft = Boolean(store.gesture);
  if (!live.open || inFlight || store.gesture?.deferred) return;
  if (answered?.scene === store.scene && store.drawnEpoch === store.epoch && (draft || !answered.draft)) return;
  inFlight = { scene: store.scene, epoch: store.epoch, draft };
  lastId += 1;
  socket.send(JSON.stringify({ id: lastId, scene: store.scene, draft }));
}

function receive(data) {
  answered = inFlight;
  inFlight = null;
  const { scene, epoch } = answered;
  clearTimeout(timer);
  if (typeof data === "string") return refuse(JSON.parse(data).error);
  const { frame } = decode(data);
  store.drawnEpoch = epoch;
  ask(); // The server works on the next Frame while this one is drawn.
  showFrame(frame, scene, epoch);
  if (frame.pending) timer = setTimeout(askAgain, ASK_AGAIN);
}

function askAgain() {
  answered = null;
  ask();
}

on("change", ask);
on("settle", ask);
