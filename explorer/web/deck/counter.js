// The step's number in the corner of a talk, and the ways to another step: arrows, its menu, or a number and Enter.

import { closest, html, set } from "../dom/dom.js";
import { button, h, render, select } from "../dom/view.js";
import { turnTo } from "../lessons/links.js";

/**
 * Such as "3", or "3.1" for that step's first build.
 * @param {Pick<SlidePlace, "index" | "build">} slide
 */
export const numberOf = ({ index, build }) => `${index + 1}${build ? `.${build}` : ""}`;

/** @param {Board} board */
export function makeCounter(board) {
  const { root, store, dialog } = board;
  const element = html("div", { class: "counter", hidden: true, title: "Choose a step, or type its number and Enter" });
  let typed = "";

  const shown = () => (store.state.talk && store.state.lesson?.step ? store.state.lesson : null);

  function draw() {
    const lesson = shown();
    set(element, { hidden: !lesson });
    if (!lesson) return;
    const steps = lesson.slides.filter(({ build }) => !build);
    const face = typed ? `Go to ${typed} ↵` : `${numberOf(lesson.slides[lesson.at])} / ${steps.length}`;
    const titles = steps.map(({ index, title }) => `${index + 1}. ${title.replaceAll(/(?<!\\)\$|\\/g, "")}`);
    const menu = select({ "aria-label": "Go to a step" }, titles, lesson.index, (n) => goTo(String(n + 1)));
    /** @type {(label: string, sign: string, by: number) => View} */
    const turner = (label, sign, by) =>
      button({ "aria-label": label, disabled: !lesson.slides[lesson.at + by] }, () => board.reader.turn(by), sign);
    render([turner("Back", "‹", -1), h("span", {}, face), menu, turner("Next", "›", 1)], element);
  }

  /** @param {string} number */
  function goTo(number) {
    const lesson = shown();
    const slide = lesson?.slides.find((each) => numberOf(each) === number);
    if (lesson && slide) turnTo(board, slide.place + lesson.carried);
    root.focus({ preventScroll: true }); // or the menu would take the clicker's keys
  }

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
