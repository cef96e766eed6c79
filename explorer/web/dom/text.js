// Words and numbers. Text only ever becomes text nodes, so nothing that a user has written can become markup.

import { context2d, html } from "./dom.js";
import { glossary } from "./glossary.js";
import { h } from "./view.js";

const SYMBOLS = /(E_in|E_out|[γλαξ]|\b(?:overfit|underfit|bump)(?:s|ting)?\b|(?<![\p{L}\d(])[KC](?![\p{L}\d(]))/u;
const ruler = context2d(html("canvas")); // Measuring an element would force a layout.

/**
 * @param {string} text
 * @param {string} font
 */
export function textWidth(text, font) {
  ruler.font = font;
  return ruler.measureText(text).width;
}

/**
 * Text in which each symbol and term explains itself, unless `explain` is false.
 * @type {(text: string, explain?: boolean) => View[]}
 */
export const prose = (text, explain = true) =>
  text.split(SYMBOLS).map((part, n) => (n % 2 ? symbol(part, explain) : part));

/**
 * @param {string} name
 * @param {boolean} explain
 */
function symbol(name, explain) {
  const [letter, subscript] = name.split("_");
  const meaning = explain && glossary.entries[name.replace(/(s|ting)$/, "")];
  const explained = meaning && { class: "symbol", tabindex: glossary.tabIndex, "data-meaning": meaning };
  const kind = { "data-greek": letter > "z", "data-term": letter.length > 1 };
  return h("span", { ...explained, ...kind }, letter, subscript && h("sub", {}, subscript));
}

/**
 * A number as it can be typed back.
 * @param {number} value
 */
export function typed(value, digits = 4) {
  const rounded = Number(value.toPrecision(digits));
  const extreme = rounded !== 0 && (Math.abs(rounded) < 1e-3 || Math.abs(rounded) >= 1e6);
  return extreme ? rounded.toExponential().replace("+", "") : String(rounded);
}

/**
 * What was typed as a number, or NaN. A comma before three digits could mean two things, so it means none.
 * @param {string} text
 */
export function parsed(text) {
  const tidy = text.trim().replace("−", "-");
  return tidy === "" || /^-?[1-9]\d*,\d{3}$/.test(tidy) ? Number.NaN : Number(tidy.replace(",", "."));
}

/**
 * A statement, and then what to do about it.
 * @param {string} statement
 * @param {string} instruction
 */
export function sentences(statement, instruction) {
  const stop = statement && instruction && !/[.:?!…]$/.test(statement) ? "." : "";
  return `${statement}${stop} ${instruction}`.trim();
}

/** @param {unknown} error whatever was thrown */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
