// The ways to a lesson's step, and to the list of lessons.

import { internalLink } from "../dom/dom.js";
import { addressOf } from "../state/address.js";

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

/**
 * @param {Board} board
 * @param {string} place
 * @param {Attributes} attributes
 * @param {...(Node | string)} children
 */
export function lessonLink(board, place, attributes, ...children) {
  const href = addressOf(board.host, "lessons", place);
  return internalLink({ ...attributes, href }, () => turnTo(board, place), ...children);
}
