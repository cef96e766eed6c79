// What leaves the page: a file to save, or a text for the clipboard.

import { html } from "./dom.js";

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * True if it was copied. The button that was `pressed` keeps the focus.
 * @param {string} text
 * @param {HTMLElement} pressed
 */
export async function copyText(text, pressed) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page on plain http has no navigator.clipboard, but it can still copy what is selected.
    const box = html("textarea", { class: "unseen" }, text);
    pressed.after(box);
    box.select();
    const copied = document.execCommand("copy");
    box.remove();
    pressed.focus();
    return copied;
  }
}
