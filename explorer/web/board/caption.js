// The caption, and beside it the move that it offers.

import { controlsIn } from "../controls/controls.js";
import { div, html, set } from "../dom/dom.js";
import { sentences } from "../dom/text.js";
import { writeWords } from "../lessons/words.js";

/** @param {Store} store */
export function makeCaption(store) {
  const [words, move] = [html("p", { class: "caption" }), div("move")];
  const showMove = controlsIn(move, store);
  let subject = "";

  /**
   * While a diagnosis is due, as in a drag, the last one of this picture stays put and fades out.
   * @param {Frame} frame
   */
  function update(frame) {
    const next = `${frame.title} ${store.state.lesson?.step?.title}`;
    const held = frame.caption_due && next === subject;
    subject = next;
    set(words, { "data-held": held });
    set(move, { "data-held": held, inert: held });
    if (held) return;
    writeWords(words, store.state, sentences(frame.caption, frame.instruction));
    showMove(frame.move ? [frame.move] : []);
  }
  return { elements: [words, move], update };
}
