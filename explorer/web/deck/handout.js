// What becomes of the draft: a preview, a file, or a link that carries it.

import { shareLink, warningsOf } from "../board/share.js";
import { copyText, download } from "../dom/transfer.js";
import { button } from "../dom/view.js";
import { turnTo } from "../lessons/links.js";
import { keepLessonFile } from "../lessons/progress.js";
import { addressOf } from "../state/address.js";
import { change, digestOfDeck, documentOf, draft } from "./draft.js";

/** @param {Host} host */
export const written = (host) => host.ask({ ask: "deck", deck: documentOf(draft()) });

/**
 * `place` is the chosen slide's [step, build], and `say` tells the outcome.
 * @type {(board: Board, place: number[] | undefined, say: (status: DeckStatus) => void) => View}
 */
export function handoutButtons(board, place, say) {
  const { host } = board;

  /** @param {DeckAnswer} deck */
  function preview({ name, text, carried }) {
    keepLessonFile("preview", { name, text });
    board.deck.element.close();
    turnTo(board, `lesson=${name}&step=${place?.join("&build=")}${carried}`);
  }

  /** @type {(deck: DeckAnswer, from: DeckDraft) => void} */
  function save({ text }, from) {
    const words = from.title.toLowerCase().match(/[\p{L}\d]+/gu) ?? ["deck"];
    download(new Blob([text], { type: "application/toml" }), `${words.join("-")}.toml`);
    change(() => ({ downloaded: digestOfDeck(from) }));
    board.deck.draw();
  }

  /** @type {(deck: DeckAnswer, from: DeckDraft, pressed: HTMLElement) => Promise<void>} */
  async function copy({ name, carried }, _, pressed) {
    const limit = host.settings.maxLink.toLocaleString("en");
    const tooLong = `This deck does not fit a link's ${limit} characters. Download it, and share the file.`;
    if (!carried) return say({ text: tooLong, warning: true });
    const url = shareLink(board, addressOf(host, "lessons", `lesson=${name}&step=1${carried}`));
    const copied = await copyText(url.href, pressed);
    const warnings = warningsOf(host, url);
    const text = [copied ? "Link copied. It carries the whole deck." : "Copy the link.", ...warnings].join(" ");
    say({ link: url.href, text, warning: warnings.length > 0 });
  }

  const ways = Object.entries({ Preview: preview, Download: save, "Copy link": copy });
  return ways.map(([label, work]) => {
    /** @type {Handler<HTMLButtonElement, MouseEvent>} */
    async function handOut({ currentTarget }) {
      const [from, deck] = [draft(), await written(host)];
      if ("error" in deck) say({ text: deck.error, warning: true });
      else work(deck, from, currentTarget);
    }
    return button({ disabled: !place }, handOut, label);
  });
}
