// The ways to a lesson's step, and to the list of lessons.

import { inPage } from "../dom/dom.js";
import { h } from "../dom/view.js";
import { addressOf } from "../state/address.js";
import { nextOnPath } from "./progress.js";

/**
 * @param {string} lesson
 * @param {number} index
 */
export const placeOf = (lesson, index) => `lesson=${lesson}&step=${index + 1}`;

/**
 * Go to a step or, with no `place`, to the list.
 * @param {Board} board
 * @param {string} place
 */
export const turnTo = ({ store }, place) =>
  store.dispatch("want", { message: { ask: "lesson", query: place }, push: true });

/** @type {(board: Board, place: string, props: Props, ...children: View[]) => View} */
export function lessonLink(board, place, props, ...children) {
  const href = addressOf(board.host, "lessons", place);
  return h("a", { ...props, href, onClick: inPage(() => turnTo(board, place)) }, ...children);
}

/**
 * It goes on where the student left off. Only the list of lessons can tell where that is.
 * @param {Board} board
 */
export function startLink(board) {
  const start = placeOf("gamma-k-and-c", 0);
  async function goOn() {
    const reply = await board.host.ask({ ask: "lesson", query: "" });
    const next = "lesson" in reply && "lessons" in reply.lesson && nextOnPath(reply.lesson);
    turnTo(board, next ? placeOf(next.name, next.step) : start);
  }
  return h("a", { class: "start", href: addressOf(board.host, "lessons", start), onClick: inPage(goOn) }, "Start here");
}
