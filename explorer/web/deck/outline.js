// The draft's slides in order, each with its picture.

import { button, html, keyed, set } from "../dom/dom.js";
import { previewsIn } from "../gallery/previews.js";
import { numbers } from "./draft.js";

/** @typedef {DeckSlide & {number: number[], chosen: boolean}} Row */

/**
 * A lesson of one step, for the gallery to draw.
 * @param {string} link
 */
const fileOf = (link) => `title = "-"\n[[step]]\ntitle = "-"\nlink = ${JSON.stringify(link)}`;

/**
 * Returns the function that shows a draft, with one slide chosen.
 * @type {(parent: HTMLElement, host: Host, choose: (id: string) => void) => (deck: DeckDraft, chosen?: string) => void}
 */
export function outlineIn(parent, host, choose) {
  /** @type {ReturnType<typeof previewsIn> | null} */
  let picture = null; // made at the first use, when the parent has its colours
  const show = keyed(
    parent,
    (/** @type {Row} */ { id, link }) => `${id} ${link}`,
    ({ id, link }) => {
      picture ??= previewsIn(parent, host);
      const words = html("span");
      const preview = link
        ? picture(link, fileOf(link))
        : html("div", { class: "preview", "aria-hidden": "true" }, "Aa");
      const entry = button({}, () => choose(id), preview, words);
      /** @param {Row} row */
      const update = ({ title, number: [step, build], chosen }) => {
        words.textContent = `${step}.${build || ""} ${title}`;
        set(entry, { "aria-current": chosen && "step", "data-build": build > 0 });
      };
      return { element: html("li", {}, entry), update };
    },
  );
  return (deck, chosen) => {
    const places = numbers(deck);
    show(deck.slides.map((slide, n) => ({ ...slide, number: places[n], chosen: slide.id === chosen })));
  };
}
