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
 * True if it was copied. The text is left selected in `input`, so that it can be copied by hand.
 * @param {string} text
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 */
export async function copyText(text, input) {
  Object.assign(input, { value: text, hidden: false }).select();
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page on plain http has no navigator.clipboard, but it can still copy what is selected.
    return document.execCommand("copy");
  }
}
