// The draft's slides in order, each with its picture.

import { button, h } from "../dom/view.js";
import { Preview } from "../gallery/previews.js";
import { numbers } from "./draft.js";

/**
 * A lesson of one step, for the gallery to draw.
 * @param {string} link
 */
const fileOf = (link) => `title = "-"\n[[step]]\ntitle = "-"\nlink = ${JSON.stringify(link)}`;

/** @type {(host: Host, deck: DeckDraft, chosen: string, choose: (id: string) => void) => View} */
export function outline(host, deck, chosen, choose) {
  const places = numbers(deck);
  const entries = deck.slides.map(({ id, link, title }, n) => {
    const [step, build] = places[n];
    const letters = h("div", { class: "preview", "aria-hidden": true }, "Aa");
    const picture = link ? h(Preview, { host, query: link, file: fileOf(link) }) : letters;
    const props = { "aria-current": id === chosen ? "step" : null, "data-build": build > 0 };
    const entry = button(props, () => choose(id), picture, h("span", {}, `${step}.${build || ""} ${title}`));
    return h("li", { key: id }, entry);
  });
  return h("ol", { "aria-label": "Steps of my deck" }, entries);
}
