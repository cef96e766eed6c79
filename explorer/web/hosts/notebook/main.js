// A notebook as a host, by anywidget. Each board has a shadow root, so its styles and the page's never meet.

import { createBoard } from "../../board.js";
import { pause } from "../../connection/frames.js";
import { html } from "../../dom/dom.js";
import { bubble, explainSymbols } from "../../dom/glossary.js";
import { openStorage } from "../../state/storage.js";
import { connect, followScene } from "./kernel.js";
import { keepKeys } from "./keys.js";
import { plotlyIn } from "./plotly.js";
import { keepStill } from "./still.js";

const LOST = "The kernel has stopped, so this picture no longer follows your edits. Run the cell again.";

/** @param {string} css */
export function start(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  openStorage("notebook"); // for what has been unfolded

  /** @param {Element} parent */
  function shadowIn(parent) {
    const shadow = parent.appendChild(html("div")).attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [sheet];
    return shadow;
  }

  /**
   * @param {WidgetModel} model
   * @param {HTMLElement} element
   * @param {AbortSignal} signal
   */
  async function mount(model, element, signal) {
    while (!element.isConnected && !signal.aborted) await pause(); // Only then does it have the page's colours.
    if (signal.aborted) return;
    const shadow = shadowIn(element);
    const kernel = connect(model, signal);
    /** @type {Host["ask"]} */
    const ask = (message) => {
      commit(); // first, so that the next cell does not have to wait for the Frame to know of the edit
      return kernel.ask(message);
    };
    const plotly = () => plotlyIn(shadow, model);
    const board = createBoard(shadow, {
      ...{ settings: model.get("_settings"), ask, plotly },
      ...{ standalone: true, guest: true, lost: LOST },
    });
    const { commit, open } = followScene(model, board.store);
    explainSymbols(shadow);
    keepKeys(board.root);
    keepStill(board, model, signal);
    // JupyterLab hides the page while its theme changes, so the board does not notice. It names the theme here.
    const themes = new MutationObserver(() => board.root.isConnected && board.readTheme());
    themes.observe(document.body, { attributeFilter: ["data-jp-theme-name"] });
    signal.addEventListener("abort", () => themes.disconnect());
    open();
  }

  shadowIn(document.body).append(bubble);
  return {
    /** @param {{model: WidgetModel, el: HTMLElement}} view */
    render({ model, el }) {
      const closed = new AbortController();
      mount(model, el, closed.signal);
      return () => closed.abort();
    },
  };
}
