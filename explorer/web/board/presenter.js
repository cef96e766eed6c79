// Presenter mode: the board fills the screen, and grows with it.

import { makeCounter } from "../deck/counter.js";
import { closest, set } from "../dom/dom.js";
import { button, div } from "../dom/view.js";
import { showKeys } from "../input/shortcuts.js";
import { showQrCode } from "./share.js";

const BASE_SCREEN = { width: 1080, height: 610 }; // pixels; type and lines grow with the screen from here

/** @param {Board} board */
export function presenterButtons(board) {
  const { talk } = board.store.state;
  const toggle = () => board.store.dispatch("present", { on: !talk });
  return div(
    "group presenter",
    talk && button({ title: "Hand this scene to the room (Q)" }, () => showQrCode(board), "QR code"),
    talk && button({ "aria-label": "Keys" }, () => showKeys(board), "?"),
    button({ title: "Fill the screen, and step with a clicker" }, toggle, talk ? "Exit" : "Present"),
  );
}

/** @param {Board} board */
export function followTalk(board) {
  const { root, store, dialog } = board;
  const page = document.documentElement;

  // A mouse that lies where Present was, while the clicker does the work, is not asking for the tools.
  /** @param {boolean} on */
  const pointing = (on) => root.toggleAttribute("data-pointing", on && Boolean(store.state.talk));
  for (const type of ["pointermove", "pointerdown", "keydown"])
    root.addEventListener(type, () => pointing(type !== "keydown"), true);

  function fitToScreen() {
    const zoom = Math.min(innerWidth / BASE_SCREEN.width, innerHeight / BASE_SCREEN.height);
    page.style.setProperty("--zoom", String(store.state.talk ? Math.max(1, zoom) : 1));
  }

  store.watch(({ talk }, before) => {
    if (Boolean(talk) === Boolean(before.talk)) return;
    for (const element of [page, root]) set(element, { "data-presenting": Boolean(talk) });
    fitToScreen();
    pointing(false);
    if (talk) {
      root.focus({ preventScroll: true }); // Left on its button, Space would end the talk.
      page.requestFullscreen?.().catch(() => {}); // Where that is not allowed, the window has to do.
    } else if (document.fullscreenElement) document.exitFullscreen();
  });
  // A control used with the mouse gives the focus back, or it would take the clicker's keys.
  root.addEventListener("click", ({ target, detail }) => {
    if (!(store.state.talk || store.state.embedded) || !detail || closest(target, "select, [type=text]")) return;
    setTimeout(() => dialog.element.open || root.focus({ preventScroll: true }));
  });
  // So does a box, once its text is entered.
  root.addEventListener("keydown", ({ key, target }) => {
    if (key === "Enter" && store.state.talk) closest(target, "input")?.blur();
  });
  addEventListener("resize", () => store.state.talk && fitToScreen());
  document.addEventListener(
    "fullscreenchange",
    () => document.fullscreenElement || store.dispatch("present", { on: false }),
  );
  root.append(makeCounter(board));
}
