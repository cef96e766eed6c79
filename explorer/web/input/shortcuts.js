// Undo, and the keys of a clicker. Where boards share a page, as in a notebook, they go to the one with the focus.

import { showQrCode } from "../board/share.js";
import { printDeck, printStep } from "../deck/print.js";
import { closest } from "../dom/dom.js";
import { h } from "../dom/view.js";
import { CURSOR_KEYS } from "./cursor.js";
import { followSlideshow, turnSlideshow } from "./slideshow.js";

const LONG_TIMELINE = 30; // steps; of a longer one, a deck shows the first few and the last
const FIRST_STEPS = 4;
const KEYS = [
  ["Page Down, →, ↓", "Next step of Lloyd's run, a lesson or a deck"],
  ["Page Up, ←, ↑", "Step back"],
  ["A number, then Enter", "Go to that step of a lesson or a deck"],
  ["Space", "Play or pause"],
  ["R", "Back to the picture that the talk, or this step, began with"],
  ["Q", "QR code of this scene"],
  ["Esc", "Stop presenting"],
  ["?", "This list"],
  ["Ctrl+Z, Ctrl+Y", "Undo and redo, also when not presenting"],
  ["Tab to the picture", CURSOR_KEYS],
];

/** @param {Pick<Board, "dialog">} board */
export function showKeys({ dialog }) {
  const rows = KEYS.map(([keys, effect]) => h("tr", {}, h("th", {}, keys), h("td", {}, effect)));
  dialog.open("Keys, while presenting", h("table", { class: "keys" }, h("tbody", {}, rows)));
}

/**
 * In a lesson, a question is answered and a timeline runs to its end before the page turns.
 * @type {(board: Board, by: number) => unknown}
 */
function advance({ store, player, reader }, by) {
  const { lesson, choice, frame, scene, wanted, embedded, talk } = store.state;
  const page = lesson?.step ? lesson : null;
  const right = page?.step.answer.findIndex((answer) => answer.right) ?? -1;
  if (by > 0 && right >= 0 && choice === null && !wanted) return store.dispatch("answer", { choice: right });
  const turns = page && (by < 0 ? page.at > 0 : (page.following && !embedded) || page.at < page.slides.length - 1);
  const { timeline } = frame;
  const at = (timeline && scene?.[timeline.field]) ?? null; // null at the timeline's end, and where there is none
  const steps = !page || (at !== null && !wanted); // A slide's timeline that has ended stays so.
  const skips = turns && by > 0 && timeline && timeline.count > LONG_TIMELINE && Number(at) >= FIRST_STEPS;
  if (steps && player.step(skips ? Infinity : by)) return;
  if (turns) reader.turn(by);
  else if (embedded && !talk) turnSlideshow(by);
  else if (by > 0 && !page) player.step(-Infinity); // A view opens at the end of its timeline.
}

/** @type {Record<string, number | undefined>} */
const PAGING = { pagedown: 1, arrowright: 1, arrowdown: 1, pageup: -1, arrowleft: -1, arrowup: -1 };
/** @type {Record<string, ((board: Board) => unknown) | undefined>} */
const WHILE_PRESENTING = {
  " ": ({ player }) => player.playOrPause(),
  r: ({ store }) => store.dispatch("reset"),
  q: showQrCode,
  escape: ({ store }) => store.dispatch("present", { on: false }),
};

const TYPING = "textarea, [contenteditable], input:not([type=range], [type=checkbox], [type=radio])";

/**
 * Whether the focused control has its own use for this key.
 * @param {KeyboardEvent} event
 */
function takes({ target, key }) {
  if (key.startsWith("Page")) return false;
  if (closest(target, TYPING)) return true;
  if (key === " ") return closest(target, "button, input:not([type=range]), select, summary");
  return key.startsWith("Arrow") && closest(target, "input[type=range], select");
}

/** @type {(board: Board, event: KeyboardEvent, key: string) => void} */
function undoKey({ root, store }, event, key) {
  const target = /** @type {HTMLInputElement} */ (event.target);
  const applied = root.contains(target) && target.value === target.defaultValue; // A box with no typing to undo
  if (!["z", "y"].includes(key) || (target.matches(TYPING) && !applied)) return;
  event.preventDefault();
  store.dispatch(key === "y" || event.shiftKey ? "redo" : "undo");
}

/** @param {Board} board */
export function listenToShortcuts(board) {
  const { root, store, dialog, host } = board;
  followSlideshow(board);
  addEventListener("beforeprint", () => printStep(board));
  /** @type {GlobalEventHandlers} */
  const keyboard = host.guest ? root : window;
  keyboard.addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (event.defaultPrevented || event.altKey || !root.isConnected) return;
    const { lesson, talk, embedded } = store.state;
    if ((event.ctrlKey || event.metaKey) && key === "p" && lesson?.step) {
      event.preventDefault();
      return printDeck(board, lesson);
    }
    if (event.ctrlKey || event.metaKey) return undoKey(board, event, key);
    if (dialog.element.open) return ["q", "?"].includes(key) && dialog.element.close();
    const by = (talk || embedded) && PAGING[key];
    const action = key === "?" ? showKeys : by ? () => advance(board, by) : talk && WHILE_PRESENTING[key];
    if (!action || takes(event)) return;
    event.preventDefault();
    action(board);
  });
}
