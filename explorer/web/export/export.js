// The buttons that take away what a board shows: its link, its picture and its animation.

import { shareLink, showQrCode, warningsOf } from "../board/share.js";
import { pause } from "../connection/frames.js";
import { button, html, set } from "../dom/dom.js";
import { messageOf } from "../dom/text.js";
import { copyText, download } from "../dom/transfer.js";
import { busy, viewOf } from "../state/reducer.js";
import { animation, MAX_STEPS } from "./animation.js";
import { makeEmbedding } from "./embed.js";
import { rasterised, serialised, slide } from "./slide.js";

const PNG_SCALE = 2; // 2560×1440
const TIMEOUT = 2000; // milliseconds to wait for a Frame that is due
const UNFINISHED = { text: "This picture was saved while it was still being computed.", warning: true };

/** @type {(title: string, ...children: (Node | string)[]) => Element} */
export const row = (title, ...children) =>
  html("div", { role: "group", "aria-label": title }, html("span", {}, title), ...children);

/**
 * @param {Board} board
 * @param {() => void} [closeDialog] closes the page's dialog, to make way for the board's
 */
export function makeExport(board, closeDialog) {
  const { store, host } = board;
  const status = html("p", { role: "status" });
  const address = html("input", { readonly: true, hidden: true, "aria-label": "Link" });
  /** @type {(label: string, title: string, work: () => Promise<unknown>) => Element} */
  const action = (label, title, work) => button({ title }, () => attempt(work), label);
  const link = action("Copy link", "Copy a link to this very picture", () => copy("Link", (url) => url.href));
  const embedding = makeEmbedding(store);
  const embed = action("Copy embed code", "For a slide or a course page", () => copy("Embed code", embedding.code));
  const choice = html("details", {}, html("summary", {}, "Choose its controls"), embedding.element);
  const qr = action("QR code", "Show the link for the room to scan", () => showQrCode(board).then(closeDialog));
  const svg = action("SVG", "The picture for a slide, as a drawing", saveSvg);
  const png = action("PNG", "The picture for a slide, as pixels", savePng);
  const gif = action("Animated GIF", "Each step of the timeline, where the picture has one", saveGif);
  const rows = [row("Link", link, qr), row("Embed", embed, choice), row("Picture", svg, png, gif)];
  const element = html("div", { "data-export": true }, ...rows, address, status);
  /** @param {...(Node | string)} words */
  const say = (...words) => status.replaceChildren(...words);
  /** @param {string} extension */
  const fileName = (extension) => `rbf-${viewOf(store.state.drawn)}.${extension}`;
  let working = false;

  /** @param {() => Promise<unknown>} work */
  async function attempt(work) {
    if (working) return;
    working = true;
    say("");
    try {
      const end = performance.now() + TIMEOUT;
      while (busy(store.state) && performance.now() < end) await pause();
      await work();
    } catch (error) {
      say(`That did not work. ${messageOf(error)}`);
    } finally {
      working = false;
    }
  }

  /**
   * `written(link)` gives the text.
   * @param {string} what
   * @param {(link: URL) => string} written
   */
  async function copy(what, written) {
    if (store.state.drawn !== store.state.scene) throw new Error("The picture is still on its way.");
    const [url, pressed] = [shareLink(board), document.activeElement];
    const warnings = warningsOf(host, url).map((text) => html("span", { "data-warning": true }, ` ${text}`));
    if (!(await copyText(written(url), address))) return say("Copy it from the box above.", ...warnings);
    address.hidden = true;
    if (pressed instanceof HTMLElement) pressed.focus();
    say(`${what} copied.`, ...warnings);
  }

  async function picture() {
    const chart = await board.picture.chart.image(PNG_SCALE);
    return slide(store.state, busy(store.state) ? [UNFINISHED] : [], chart);
  }

  async function saveSvg() {
    download(new Blob([serialised(await picture())], { type: "image/svg+xml" }), fileName("svg"));
  }

  async function savePng() {
    const canvas = await rasterised(await picture(), PNG_SCALE);
    download(await canvas.convertToBlob(), fileName("png"));
  }

  async function saveGif() {
    const [{ timeline }, name] = [store.state.frame, fileName("gif")];
    if (!timeline) throw new Error("This picture has no steps.");
    download(await animation(board, timeline, say), name);
    say(timeline.count > MAX_STEPS ? `The GIF shows ${MAX_STEPS} of the ${timeline.count} steps.` : "");
  }

  /** What was said of one scene is not true of the next. */
  function update() {
    address.hidden = true;
    embedding.update();
    if (!working) say("");
    set(gif, { disabled: (store.state.frame.timeline?.count ?? 0) < 2 });
  }

  store.watch((now, before) => now.drawn !== before.drawn && update());
  return { element, update };
}
