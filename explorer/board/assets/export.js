// The buttons that take away what the board shows: its link, its picture and its animation.

import { button, html, set } from "./dom.js";
import { film } from "./export-film.js";
import { rasterised, serialised, slide } from "./export-slide.js";
import { busy } from "./live.js";
import { shareLink, showQrCode } from "./share.js";
import { on, store } from "./store.js";

const PNG_SCALE = 2; // 2560×1440
const PATIENCE = 2000; // milliseconds to wait for a Frame that is due
const UNFINISHED = { text: "This picture was saved while it was still being computed.", warning: true };

const page = { send: null, settings: null, awaited: null };
const status = html("p", { role: "status" });
const address = html("input", { readonly: true, hidden: true, "aria-label": "Link" });
const buttons = {
  link: action("Copy link", "Copy a link to this very picture", copyLink),
  qr: action("QR code", "Show the link for the room to scan", offerQrCode),
  svg: action("SVG", "The picture for a slide, as a drawing", saveSvg),
  png: action("PNG", "The picture for a slide, as pixels", savePng),
  gif: action("Animated GIF", "Each step of the timeline, where the picture has one", startGif),
};
const row = (title, ...children) =>
  html("div", { role: "group", "aria-label": title }, html("span", {}, title), ...children);
const root = html(
  "div",
  { "data-export": true },
  row("Link", buttons.link, buttons.qr),
  row("Picture", buttons.svg, buttons.png, buttons.gif),
  address,
  status,
);
let working = false;

function say(text) {
  status.textContent = text;
}

function action(label, title, work) {
  return button({ title }, () => attempt(work), label);
}

async function attempt(work) {
  if (working || !store.frame) return;
  working = true;
  say("");
  try {
    const end = performance.now() + PATIENCE;
    while (busy() && performance.now() < end) await new Promise((resolve) => setTimeout(resolve, 30));
    await work();
  } catch (error) {
    say(`That did not work. ${error.message}`);
  } finally {
    working = false;
  }
}

async function copyLink() {
  if (store.drawn !== store.scene) throw new Error("The picture is still on its way.");
  const link = shareLink();
  address.value = link.href;
  address.hidden = false;
  address.select();
  // A page on plain http has no navigator.clipboard, but it can still copy what is selected.
  const modern = await navigator.clipboard?.writeText(address.value).then(
    () => true,
    () => false,
  );
  if (!modern && !document.execCommand("copy")) return say("Copy the link from the box above.");
  address.hidden = true;
  buttons.link.focus();
  const limit = page.settings.maxLink.toLocaleString("en");
  say(
    link.searchParams.get("points") === page.settings.leftOut
      ? `Link copied, without the points: they do not fit ${limit} characters. To share them, save the scene file.`
      : "Link copied.",
  );
}

async function offerQrCode() {
  await showQrCode();
  page.send("qr", true);
}

async function picture() {
  const plot = document.querySelector(".st-key-beside .js-plotly-plot");
  const chart = plot && (await window.Plotly.toImage(plot, { width: null, height: null, scale: PNG_SCALE }));
  return slide(store.frame, store.drawn, busy() ? [UNFINISHED] : [], chart);
}

const fileName = (extension) => `rbf-${store.drawn.view ?? "compare"}.${extension}`;

function download(blob, name) {
  const href = URL.createObjectURL(blob);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function saveSvg() {
  download(new Blob([serialised(await picture())], { type: "image/svg+xml" }), fileName("svg"));
}

async function savePng() {
  const canvas = await rasterised(await picture(), PNG_SCALE);
  download(await new Promise((resolve) => canvas.toBlob(resolve)), fileName("png"));
}

async function startGif() {
  const { timeline } = store.frame;
  const name = fileName("gif");
  const frames = await film(store.drawn, timeline, page.settings.maxFrames, say);
  const done = frames.length < timeline.count ? `The GIF shows ${frames.length} of the ${timeline.count} steps.` : "";
  page.awaited = { id: Date.now(), name, done };
  say("Joining the pictures…");
  page.send("film", { id: page.awaited.id, frames });
}

function finishGif({ id, gif, error }) {
  if (id !== page.awaited?.id) return;
  const { name, done } = page.awaited;
  page.awaited = null;
  say(error ?? done);
  if (gif) download(new Blob([Uint8Array.from(atob(gif), (each) => each.charCodeAt(0))], { type: "image/gif" }), name);
}

/** What was said of one scene is not true of the next. */
function forget() {
  address.hidden = true;
  if (!working) say("");
}

const followBoard = () => set(buttons.gif, { disabled: !(store.frame?.timeline?.count > 1) });

/** Streamlit calls this with each answer of the page. */
export function mount({ data, parentElement, setTriggerValue }) {
  page.send = setTriggerValue;
  page.settings = data;
  root.style.cssText = `--title-width: ${data.widths[0]}px; --button-width: ${data.widths[1]}px`;
  if (root.parentNode !== parentElement) {
    parentElement.append(root);
    forget();
  }
  if (data.answer) finishGif(data.answer);
  followBoard();
}

on("frame", followBoard);
on("change", forget);
