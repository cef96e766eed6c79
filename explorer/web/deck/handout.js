// What becomes of the draft: a preview, a file, or a link that carries it.

import { shareLink, warningsOf } from "../board/share.js";
import { button, html } from "../dom/dom.js";
import { copyText, download } from "../dom/transfer.js";
import { turnTo } from "../lessons/links.js";
import { keepLessonFile } from "../lessons/progress.js";
import { addressOf } from "../state/address.js";
import { change, digestOfDeck, documentOf, draft } from "./draft.js";

/**
 * `editor.place()` is the chosen slide's part of a link, and `editor.say(text, warning)` tells the outcome.
 * @param {Board} board
 * @param {{ place(): string, say(text: string, warning?: boolean): void, close(): void, saved(): void }} editor
 */
export function makeHandout(board, editor) {
  const { host } = board;
  const address = html("input", { readonly: true, hidden: true, "aria-label": "Link to the deck" });
  const written = () => host.ask({ ask: "deck", deck: documentOf(draft()) });
  /**
   * @param {string} label
   * @param {(deck: DeckAnswer, from: DeckDraft) => unknown} work
   */
  const action = (label, work) =>
    button(
      {},
      async () => {
        const [from, deck] = [draft(), await written()];
        if ("error" in deck) editor.say(deck.error, true);
        else work(deck, from);
      },
      label,
    );

  /** @param {DeckAnswer} deck */
  function preview({ name, text, carried }) {
    keepLessonFile("preview", { name, text });
    editor.close();
    turnTo(board, `lesson=${name}&${editor.place()}${carried}`);
  }

  /** @type {(deck: DeckAnswer, from: DeckDraft) => void} */
  function save({ text }, from) {
    const name =
      draft()
        .title.toLowerCase()
        .match(/[\p{L}\d]+/gu)
        ?.join("-") ?? "deck";
    download(new Blob([text], { type: "application/toml" }), `${name}.toml`);
    change(() => ({ downloaded: digestOfDeck(from) }));
    editor.saved();
  }

  /** @param {DeckAnswer} deck */
  async function copy({ name, carried }) {
    const limit = host.settings.maxLink.toLocaleString("en");
    if (!carried)
      return editor.say(`This deck does not fit a link's ${limit} characters. Download it, and share the file.`, true);
    const link = shareLink(board, addressOf(host, "lessons", `lesson=${name}&step=1${carried}`));
    const outcome = (await copyText(link.href, address)) ? "Link copied. It carries the whole deck." : "Copy the link.";
    const warnings = warningsOf(host, link);
    editor.say([outcome, ...warnings].join(" "), warnings.length > 0);
  }

  const buttons = [action("Preview", preview), action("Download", save), action("Copy link", copy)];
  return { buttons, address, written };
}
