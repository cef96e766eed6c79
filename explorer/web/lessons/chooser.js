// The input for a teacher's lesson file.

import { h } from "../dom/view.js";

/**
 * `chosen(text)` gets the file's text. Of one past `maxLength` characters, it gets just enough for a refusal.
 * @param {number} maxLength
 * @param {(text: string) => unknown} chosen
 */
export function lessonChooser(maxLength, chosen) {
  /** @type {Handler<HTMLInputElement, Event>} */
  async function onChange({ currentTarget: input }) {
    // A character takes at most four bytes in the file, and two units in a string.
    const start = await input.files?.[0]?.slice(0, 4 * (maxLength + 1)).text();
    input.value = "";
    if (start !== undefined) chosen(start.slice(0, 2 * (maxLength + 1)));
  }
  return h("input", { type: "file", accept: ".toml,.txt", class: "unseen", onChange });
}
