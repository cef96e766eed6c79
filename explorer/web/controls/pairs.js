// Points as people type them: (3, 3), (6, 2), or [[3, 3], [6, 2]], or [3 3; 6 2].

const BRACKETED = /[([{]([^()[\]{}]*)[)\]}]/g; // the innermost
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/**
 * The pairs, or a sentence on what is wrong.
 * @param {string} typed
 * @returns {number[][] | string}
 */
export function readPairs(typed) {
  const text = typed.replaceAll("−", "-");
  const inside = [...text.matchAll(BRACKETED)].map(([, group]) => group);
  if (inside.length && /\d/.test(text.replace(BRACKETED, ""))) return "Put every point in brackets, as in (3, 3).";
  const groups = inside.length > 1 || /^\s*\(/.test(text) ? inside : (inside[0] ?? text).split(";");
  const pairs = groups.map((group) => group.split(/[\s,;]+/).filter(Boolean)).filter((words) => words.length);
  const wrong = pairs.find((words) => words.length !== 2 || !words.every((word) => NUMBER.test(word)));
  if (wrong) return `“${wrong.join(" ").slice(0, 30)}” is not two numbers. Write points as (3, 3), (6, 2.5).`;
  return pairs.length || !text.trim() ? pairs.map((words) => words.map(Number)) : "Write points as (3, 3), (6, 2.5).";
}
