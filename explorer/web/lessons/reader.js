// The list of lessons, or one step's words beside the picture.

import { html, set } from "../dom/dom.js";
import { h, render } from "../dom/view.js";
import { GalleryPage } from "../gallery/page.js";
import { placeOf, turnTo } from "./links.js";
import { markDone, saveAnswer } from "./progress.js";
import { isDone, stepOf } from "./step.js";

/** @type {Array<keyof State>} */
const SHOWN = ["lesson", "choice", "notice"];
/** @type {Array<keyof State>} */
const WORKED = ["scene", "choice", "gesture"];

/** @param {Board} board */
export function makeReader(board) {
  const { root, store } = board;
  const element = html("div", { "data-reader": true, hidden: true });

  /**
   * Back or Next. A clicker may be pressed again before the page has turned.
   * @param {number} by
   */
  function turn(by) {
    const { lesson, wanted } = store.state;
    if (!lesson?.step) return;
    const places = lesson.slides.map(({ place }) => place + lesson.carried);
    const asked = places.indexOf(wanted?.query ?? "");
    if (wanted && asked < 0) return;
    const to = (wanted ? asked : lesson.at) + by;
    const onward = lesson.following ? placeOf(lesson.following, 0) : "";
    if (to >= 0) turnTo(board, places[to] ?? onward);
  }

  function draw(state = store.state) {
    const { lesson, choice } = state;
    set(element, { hidden: !lesson, "data-words-only": Boolean(lesson?.step) && !state.scene });
    set(root, { "data-unanswered": Boolean(lesson?.step?.question) && choice === null });
    set(root, { "data-formulas-lead": lesson?.step?.readouts?.length === 0 });
    if (lesson?.step && isDone({ ...state, lesson })) markDone(lesson.digests[lesson.index]);
    if (lesson?.step) render(stepOf(board, { ...state, lesson }), element);
    else render(lesson && h(GalleryPage, { board, gallery: lesson }), element);
    const widths = [...element.querySelectorAll("svg")].map((each) => Number.parseFloat(each.style.width) || 0);
    element.style.setProperty("--widest-formula", `${Math.max(0, ...widths)}em`);
    if (choice !== null) element.querySelector(".words")?.scrollBy(0, innerHeight); // A task may follow the outcome.
  }

  store.watch((now, before, { type }) => {
    /** @param {keyof State} name */
    const changed = (name) => now[name] !== before[name];
    const judged = now.verdict?.reason !== before.verdict?.reason || now.verdict?.solved !== before.verdict?.solved;
    if (type === "theme" || judged || Boolean(now.talk) !== Boolean(before.talk) || SHOWN.some(changed)) draw(now);
    if (changed("lesson") && now.lesson) root.scrollIntoView(); // On a phone, Next lies far below the next heading.
    const asks = now.lesson?.step?.question || now.lesson?.step?.task;
    const worked = !now.gesture && !changed("key") && type !== "present" && WORKED.some(changed);
    if (now.lesson?.step && asks && worked) saveAnswer(now.lesson.digest, { scene: now.scene, choice: now.choice });
  });
  return { element, turn, draw };
}
