// The buttons that take away what a board shows: its link, its picture and its animation.

import { shareLink, showQrCode, warningsOf } from "../board/share.js";
import { pause } from "../connection/frames.js";
import { messageOf } from "../dom/text.js";
import { copyText, download } from "../dom/transfer.js";
import { button, h, useRef, useState, useStore } from "../dom/view.js";
import { busy, viewOf } from "../state/reducer.js";
import { animation, MAX_STEPS } from "./animation.js";
import { controlsToEmbed, embedCode } from "./embed.js";
import { rasterised, serialised, slide } from "./slide.js";

/** @typedef {(pressed: HTMLButtonElement) => Promise<unknown>} Export */

const PNG_SCALE = 2; // 2560×1440
const TIMEOUT = 2000; // milliseconds to wait for a Frame that is due
const UNFINISHED = { text: "This picture was saved while it was still being computed.", warning: true };

/** @type {(title: string, ...children: View[]) => View} */
export const row = (title, ...children) =>
  h("div", { role: "group", "aria-label": title }, h("span", {}, title), ...children);

/**
 * `closeDialog` closes the page's dialog, to make way for the board's.
 * @param {{board: Board, closeDialog?: () => void}} props
 */
export function ExportButtons({ board, closeDialog }) {
  const { store, host } = board;
  const { frame, drawn } = useStore(store);
  const working = useRef(false);
  const [said, setSaid] = useState({ of: drawn, words: /** @type {View} */ (null) });
  /** @param {...View} words */
  const say = (...words) => setSaid({ of: store.state.drawn, words });
  /** @param {string} extension */
  const fileName = (extension) => `rbf-${viewOf(drawn)}.${extension}`;

  /** @type {(work: Export, pressed: HTMLButtonElement) => Promise<void>} */
  async function attempt(work, pressed) {
    if (working.current) return;
    working.current = true;
    say();
    const end = performance.now() + TIMEOUT;
    while (busy(store.state) && performance.now() < end) await pause();
    await work(pressed).catch((error) => say(`That did not work. ${messageOf(error)}`));
    working.current = false;
  }

  /** @type {(what: string, written: (link: URL) => string, pressed: HTMLElement) => Promise<void>} */
  async function copy(what, written, pressed) {
    if (store.state.drawn !== store.state.scene) throw new Error("The picture is still on its way.");
    const url = shareLink(board);
    const warnings = warningsOf(host, url).map((text) => h("span", { "data-warning": true }, ` ${text}`));
    const box = h("input", { readonly: true, value: written(url), "aria-label": what });
    say((await copyText(written(url), pressed)) ? `${what} copied.` : ["Copy it from here: ", box], warnings);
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
    const { timeline } = store.state.frame;
    if (!timeline) throw new Error("This picture has no steps.");
    download(await animation(board, timeline, say), fileName("gif"));
    say(timeline.count > MAX_STEPS && `The GIF shows ${MAX_STEPS} of the ${timeline.count} steps.`);
  }

  /** @type {(label: string, title: string, work: Export, disabled?: boolean) => View} */
  const action = (label, title, work, disabled) =>
    button({ title, disabled }, ({ currentTarget }) => attempt(work, currentTarget), label);
  /** @type {Export} */
  const copyCode = (pressed) => copy("Embed code", (url) => embedCode(store.state.frame, url, pressed.form), pressed);
  const link = action("Copy link", "Copy a link to this very picture", (pressed) => copy("Link", String, pressed));
  const qr = action("QR code", "Show the link for the room to scan", () => showQrCode(board).then(closeDialog));
  const svg = action("SVG", "The picture for a slide, as a drawing", saveSvg);
  const png = action("PNG", "The picture for a slide, as pixels", savePng);
  const still = (frame.timeline?.count ?? 0) < 2;
  const gif = action("Animated GIF", "Each step of the timeline, where the picture has one", saveGif, still);
  return h(
    "form",
    { "data-export": true, onSubmit: (/** @type {Event} */ event) => event.preventDefault() },
    row("Link", link, qr),
    row("Embed", action("Copy embed code", "For a slide or a course page", copyCode), controlsToEmbed(frame)),
    row("Picture", svg, png, gif),
    h("p", { role: "status" }, said.of === drawn && said.words), // What was said of one scene is not true of the next.
  );
}
