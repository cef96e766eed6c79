// The board's exchange with `explorer.notebook.widget`: messages and their answers, and the Scene both ways.

import { makeRequests } from "../../connection/requests.js";

/**
 * A copy, so that the arrays in it are aligned.
 * @param {DataView<ArrayBuffer>} view
 */
export const bufferOf = ({ buffer, byteOffset, byteLength }) => buffer.slice(byteOffset, byteOffset + byteLength);

/**
 * Once `signal` says that the board has left the page, nothing is sent, and so its slow work ends.
 * @param {WidgetModel} model
 * @param {AbortSignal} signal
 */
export function connect(model, signal) {
  const board = Math.random().toString(36).slice(2);
  const requests = makeRequests((text) => signal.aborted || model.send({ board, text }));
  model.on("msg:custom", (message, buffers) => {
    if (message.board === board) requests.receive(message.text ?? bufferOf(buffers[0]));
  });
  return requests;
}

/**
 * The kernel is told of a Scene when its gesture ends. One that the kernel assigns is a step of Undo.
 * @param {WidgetModel} model
 * @param {Store} store
 */
export function followScene(model, store) {
  /** @type {{text: string, scene: Scene | null}} */
  let shared = { text: model.get("_document"), scene: null };

  function commit() {
    const { scene, gesture } = store.state;
    shared.scene ??= scene; // It came from the kernel, which may have assigned another since.
    if (gesture || scene === shared.scene) return;
    shared = { text: JSON.stringify(scene), scene };
    model.set("_document", shared.text);
    model.save_changes();
  }

  model.on("change:_document", () => {
    const text = model.get("_document");
    if (text === shared.text) return;
    shared = { text, scene: null };
    store.change(JSON.parse(text));
  });
  model.on("comm_live_update", () => store.dispatch("connection", { offline: true }));
  store.watch(commit);
  return { commit, open: () => store.dispatch("open", { scene: JSON.parse(shared.text) }) };
}
