// The tab's question or the step's title, the caption, and the move that the caption offers.

import { control } from "../controls/controls.js";
import { prose, sentences } from "../dom/text.js";
import { h, useRef } from "../dom/view.js";
import { lessonProse } from "../lessons/words.js";

/**
 * While a diagnosis is due, as in a drag, the last one of this picture stays put and fades out.
 * @param {{store: Store}} props
 */
export function Heading({ store }) {
  const { state } = store;
  const { frame, lesson } = state;
  const subject = `${frame.title} ${lesson?.step?.title}`;
  const last = useRef({ subject, frame });
  const held = frame.caption_due && frame !== last.current.frame && subject === last.current.subject;
  if (!held) last.current = { subject, frame };
  const { caption, instruction, move } = last.current.frame;
  return [
    h("h2", { class: "question" }, !lesson && prose(frame.question)),
    h("div", { class: "guide-title" }, lessonProse(state, lesson?.step?.title ?? "")),
    h("p", { class: "caption", "data-held": held }, lessonProse(state, sentences(caption, instruction))),
    move && h("div", { class: "move", "data-held": held, inert: held }, control(store, move)),
  ];
}
