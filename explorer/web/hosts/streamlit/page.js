// The board's side of its exchange with the Streamlit page: numbered edits come in, and whole Scenes go out.
// Where /live cannot be reached, the board's messages go this way too.

import { set } from "../../dom/dom.js";
import { withTableDigest } from "../../state/digest.js";
import { isFormOpen, isInSidebar, onReconnect } from "./internals.js";

/**
 * @typedef {object} PageMessage What `explorer.pages.component.board` sends.
 * @property {Settings} settings
 * @property {string} session
 * @property {number} serial
 * @property {Array<[number, Patch]>} edits
 * @property {Array<string | NdArray>} replies
 * @property {boolean} lacksTable
 * @property {boolean} pending
 */

const DEBOUNCE = 150; // milliseconds without a change before the page is told
const POLL_INTERVAL = 400; // milliseconds between requests about the page's slow work

/**
 * @param {Board} board
 * @param {ReturnType<typeof import("../../connection/socket.js").connect>} socket
 * @param {{ written(): boolean }} address
 */
export function followPage({ root, store }, socket, address) {
  let session = "";
  let applied = 0; // the number of the page's last edit
  let serial = 0; // of the last commit
  let answered = 0; // the serial that the page last named
  /** @type {Scene | null} */
  let known = null; // the Scene that the page has been told
  let lacksTable = false; // the page's server, as after a restart
  /** @type {(commit: object) => void} */
  let send = () => {};
  let timer = 0;

  const showSynced = () => set(root, { "data-synced": !timer && answered === serial });

  function commit() {
    clearTimeout(timer);
    timer = 0;
    const { scene, lesson, offline } = store.state;
    // Each run of the page takes an open dialog away for a moment, and with it a file that is on its way.
    if (scene === known && !offline && isFormOpen()) return showSynced();
    serial += 1;
    known = scene;
    const told = lesson || !scene ? null : lacksTable ? scene : withTableDigest(scene);
    lacksTable = false;
    send({ session, serial, applied, scene: told, messages: offline ? socket.waiting() : [] });
  }

  function commitSoon(delay = DEBOUNCE) {
    clearTimeout(timer);
    timer = setTimeout(() => (store.state.gesture || !address.written() ? commitSoon() : commit()), delay);
    showSynced();
  }

  function commitAgain() {
    known = null;
    commitSoon(0);
  }

  /**
   * @param {PageMessage} message
   * @param {typeof send} sender
   */
  function receive(message, sender) {
    send = sender;
    answered = message.serial;
    if (message.session !== session) {
      [session, applied, serial, known] = [message.session, 0, 0, null]; // a first visit, or a restarted server
      commitSoon();
    }
    for (const [number, patch] of message.edits.filter(([number]) => number > applied)) {
      applied = number;
      store.change(patch);
    }
    for (const reply of message.replies) socket.receive(typeof reply === "string" ? reply : reply.slice().buffer);
    if (message.lacksTable && message.serial === serial) {
      lacksTable = true;
      commitAgain();
    }
    if (message.pending && !timer && message.serial === serial) commitSoon(POLL_INTERVAL);
    showSynced();
  }

  store.watch((now, before, { type }) => {
    const waited = before.frame.pending && !now.frame.pending; // The page may be waiting for the same work.
    if (type === "connection" || now.key !== before.key) commitSoon(0);
    else if (!now.lesson && (now.scene !== before.scene || waited)) commitSoon();
  });
  onReconnect(commitAgain);
  // Tell the page before the sidebar is used: a commit after a click would cut that click's run short.
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, ({ target }) => timer && isInSidebar(target) && commit(), true);
  return { receive };
}
