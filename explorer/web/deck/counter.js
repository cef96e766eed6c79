// The step's number in the corner of a talk, and two ways to another step: its menu, or a number and Enter.

import { closest, div, html, optionsIn, set } from "../dom/dom.js";
import { turnTo } from "../lessons/links.js";

/**
 * Such as "3", or "3.1" for that step's first build.
 * @param {Pick<SlidePlace, "index" | "build">} slide
 */
export const numberOf = ({ index, build }) => `${index + 1}${build ? `.${build}` : ""}`;

/** @param {Board} board */
export function makeCounter(board) {
  const { root, store, dialog } = board;
  const [face, menu] = [html("span"), html("select", { "aria-label": "Go to a step" })];
  const element = set(div("counter", face, menu), {
    hidden: true,
    title: "Choose a step, or type its number and Enter",
  });
  const showOptions = optionsIn(menu);
  let typed = "";

  const shown = () => (store.state.talk && store.state.lesson?.step ? store.state.lesson : null);

  function draw() {
    const lesson = shown();
    set(element, { hidden: !lesson });
    if (!lesson) return;
    const steps = lesson.slides.filter(({ build }) => !build);
    face.textContent = typed ? `Go to ${typed} ↵` : `${numberOf(lesson.slides[lesson.at])} / ${steps.length}`;
    showOptions(steps.map(({ index, title }) => [`${index + 1}. ${title.replaceAll(/(?<!\\)\$|\\/g, "")}`, index]));
    menu.selectedIndex = lesson.index;
  }

  /** @param {string} number */
  function goTo(number) {
    const lesson = shown();
    const slide = lesson?.slides.find((each) => numberOf(each) === number);
    if (lesson && slide) turnTo(board, slide.place + lesson.carried);
    root.focus({ preventScroll: true }); // or the menu would take the clicker's keys
  }

  menu.addEventListener("change", () => goTo(String(menu.selectedIndex + 1)));
  addEventListener("keydown", (event) => {
    const { key, ctrlKey, metaKey, altKey, target } = event;
    if (!shown() || ctrlKey || metaKey || altKey || key === "Shift" || dialog.element.open) return;
    if (closest(target, "select, input:not([type=range], [type=checkbox])")) return;
    if (typed && key === "Enter") {
      event.preventDefault();
      goTo(typed);
    }
    // Some clickers send a full stop to blank the screen.
    if (/^\d$/.test(key) || (typed && key === ".")) typed += key;
    else typed = key === "Backspace" ? typed.slice(0, -1) : "";
    draw();
  });
  store.watch((now, before) => {
    if (now.lesson === before.lesson && now.talk === before.talk) return;
    typed = "";
    draw();
  });
  return element;
}
