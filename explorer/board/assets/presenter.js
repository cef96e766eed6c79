// Presenter mode, and the keys of a clicker.

import { CURSOR_KEYS } from "./cursor.js";
import { dialog, openDialog } from "./dialog.js";
import { button, html, set } from "./dom.js";
import { showQrCode } from "./share.js";
import { emit, reset, store } from "./store.js";
import { playOrPause, step } from "./timeline.js";

const PLAIN_SCREEN = { width: 1080, height: 610 }; // pixels; type and lines grow with the screen from here
const LONG_TIMELINE = 30; // steps; of a longer one, a deck shows the first few and the last
const FIRST_STEPS = 4;
const KEYS = [
  ["Page Down, →, ↓", "Next step of Lloyd's run, a lesson or a deck"],
  ["Page Up, ←, ↑", "Step back"],
  ["Space", "Play or pause"],
  ["R", "Reset to the scene as it was opened"],
  ["Q", "QR code of this scene"],
  ["Esc", "Stop presenting"],
  ["?", "This list"],
  ["Ctrl+Z, Ctrl+Y", "Undo and redo, also when not presenting"],
  ["Tab to the picture", CURSOR_KEYS],
];

const page = document.documentElement;
const presenting = () => page.hasAttribute("data-presenting");
const toggle = button({ title: "Fill the screen, and step with a clicker" }, () => present(!presenting()), "Present");

export const presenterButtons = html(
  "div",
  { class: "group presenter" },
  button({ class: "while-presenting", title: "Hand this scene to the room (Q)" }, showQrCode, "QR code"),
  button({ class: "while-presenting", "aria-label": "Keys" }, showKeys, "?"),
  toggle,
);

function present(on) {
  set(page, { "data-presenting": on });
  toggle.textContent = on ? "Exit" : "Present";
  // Where the full screen is not allowed, as in an embedded page, the window has to do.
  if (on) page.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
  fitToScreen();
}

function fitToScreen() {
  const zoom = Math.min(innerWidth / PLAIN_SCREEN.width, innerHeight / PLAIN_SCREEN.height);
  const before = store.zoom;
  store.zoom = presenting() ? Math.max(1, zoom) : 1;
  page.style.setProperty("--zoom", store.zoom);
  if (store.zoom !== before) emit("settle"); // The page's charts grow too.
}

function showKeys() {
  const rows = KEYS.map(([keys, effect]) => html("tr", {}, html("th", {}, keys), html("td", {}, effect)));
  openDialog("Keys, while presenting", html("table", { class: "keys" }, ...rows));
}

/** In a lesson, a question is answered and a timeline runs to its end before the page turns. */
function advance(by) {
  const answer = document.querySelector('[data-reader] .answers:not(:has([aria-pressed="true"])) [data-right]');
  if (answer && by > 0) return answer.click();
  const pager = document.querySelector(`[data-reader] [data-key="${by > 0 ? "next" : "back"}"]:not([data-leaves])`);
  const { count, field } = store.frame.timeline ?? {};
  const at = store.scene[field] ?? null; // null at the timeline's end, and where there is none
  if (pager && at === null) return pager.click();
  const skips = pager && by > 0 && count > LONG_TIMELINE && at >= FIRST_STEPS;
  if (step(skips ? Infinity : by)) return;
  if (pager) pager.click();
  else if (by > 0) step(-Infinity); // A view opens at the end of its timeline.
}

const forward = () => advance(1);
const back = () => advance(-1);
const ACTIONS = {
  ...{ PageDown: forward, ArrowRight: forward, ArrowDown: forward, PageUp: back, ArrowLeft: back, ArrowUp: back },
  ...{ " ": playOrPause, r: reset, R: reset, q: showQrCode, Q: showQrCode, Escape: () => present(false) },
};

/** Whether the focused control has its own use for this key. */
function takes({ target, key }) {
  if (key.startsWith("Page")) return false;
  if (target.matches("textarea, [contenteditable], input:not([type=range], [type=checkbox], [type=radio])"))
    return true;
  if (key === " ") return target.matches("button, input:not([type=range]), select, summary");
  return key.startsWith("Arrow") && target.matches("input[type=range], select");
}

addEventListener("keydown", (event) => {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || !toggle.isConnected) return;
  if (dialog.open && ["q", "Q", "?"].includes(event.key)) return dialog.close();
  const action = event.key === "?" ? showKeys : presenting() && ACTIONS[event.key];
  if (!action || dialog.open || takes(event)) return;
  event.preventDefault();
  action();
});

// A control used with the mouse gives the focus back, or it would take the clicker's keys.
addEventListener("click", ({ target, detail }) => {
  if (presenting() && detail && !dialog.open && !target.matches("select, [type=text]")) {
    setTimeout(
      () => document.activeElement?.matches(":is([data-board], [data-reader]) *") && document.activeElement.blur(),
    );
  }
});
addEventListener("resize", fitToScreen);
document.addEventListener("fullscreenchange", () => document.fullscreenElement || present(false));
