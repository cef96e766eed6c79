// What stands around the board: a header, and a footer that tells how far the engine has loaded.

import { html, set } from "../../dom/dom.js";

const WAITING = "Loading the engine. Your edits are kept, and drawn when it is ready.";
const ADVICE =
  self.origin === "null" ? "In Safari, this frame's sandbox needs allow-same-origin." : "Reload to try again.";

/** @param {EngineState} state */
function wordsFor(state) {
  if (state.stage === "loading") return WAITING;
  if (state.stage === "ready") return state.fetching ? "Loading another part of the engine…" : "";
  return `The engine has stopped, so the picture cannot follow your edits. ${state.error} ${ADVICE}`;
}

/**
 * @param {Element} element
 * @returns {(state: EngineState) => void}
 */
function makeProgress(element) {
  const [bar, words] = [html("progress", { "aria-label": "Loading" }), html("span")];
  element.append(bar, words);
  return (state) => {
    const [text, failed] = [wordsFor(state), state.stage === "failed"];
    if (words.textContent !== text) words.textContent = text;
    set(bar, { hidden: failed, value: "share" in state && state.share < 1 && state.share.toFixed(2) });
    set(element, { hidden: !text, "data-warning": failed });
  };
}

/**
 * @param {Site} site
 * @param {string} css
 */
export function layOutPage({ base, maxPoints, settings: { colors } }, css) {
  const { style } = document.documentElement;
  const theme = new URLSearchParams(location.search).getAll("embed_options").find((each) => each.endsWith("_theme"));
  if (theme) style.colorScheme = theme.replace("_theme", "");
  for (const [role, light] of Object.entries(colors.light))
    style.setProperty(`--${role}`, `light-dark(${light}, ${colors.dark[role]})`);
  document.head.append(html("style", {}, css));

  const [header, main] = [html("header", {}, html("b", {}, "RBF Explorer")), html("main")];
  const line = html("p", { id: "progress", role: "status", hidden: true });
  const lacks = html(
    "p",
    { id: "lacks" },
    `Your own tables, Numerics and more than ${maxPoints} points need the app: install RBF Explorer and run `,
    html("code", {}, "rbf-explorer"),
    ". ",
    html("a", { href: new URL("licences.txt", base) }, "Licences"),
  );
  document.body.replaceChildren(header, main, html("footer", {}, line, lacks));
  return { header, main, progress: makeProgress(line) };
}
