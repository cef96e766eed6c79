// The cards' pictures. Each is asked for as it nears the window, one at a time, and kept for the next visit.

import { html, set, svg } from "../dom/dom.js";
import { drawField, drawLayer } from "../drawing/layers.js";
import { makeScale } from "../drawing/scale.js";
import { followTheme } from "../drawing/theme.js";

const SIZE = 400; // pixels at which a picture is drawn, before it is shrunk to its card
const ZOOM = 1.15; // of its marks and lines
const POLL_INTERVAL = 500; // milliseconds, while a worker is computing

/**
 * From a card's name, and its lesson file if it has one, to the card's picture.
 * @typedef {(query: string, file?: string) => Element} Previews
 * @typedef {{element: Element, query: string, file?: string}} Card
 */

/** @type {Map<string, Panel>} */
const known = new Map(); // each card's panel

/**
 * @param {Element} element
 * @param {Panel} panel
 */
function draw(element, panel) {
  const scale = makeScale(panel, SIZE, SIZE, ZOOM);
  const drawing = svg("svg", { viewBox: `0 0 ${SIZE} ${SIZE}` });
  element.replaceChildren();
  for (const layer of panel.layers) {
    if (layer.kind === "field") drawField(element.appendChild(html("canvas")), layer);
    else drawLayer(drawing.appendChild(svg("g")), layer, layer.xy, scale, null);
  }
  element.append(drawing);
  // Scripts find the board's own layers by these.
  for (const part of element.querySelectorAll("[data-layer]")) set(part, { "data-layer": null, "data-count": null });
}

/**
 * @param {HTMLElement} page
 * @param {Host} host
 * @returns {Previews}
 */
export function previewsIn(page, host) {
  /** @type {Card[]} */
  const cards = [];
  /** @type {Card[]} */
  const waiting = [];
  /** @type {Card[]} */
  const slow = []; // The host drops a job that is not asked for again, so these take their turns last.
  let asking = false;

  /** @param {Card} card */
  function show({ element, query }) {
    const panel = known.get(query);
    if (panel) draw(set(element, { "data-drawn": true }), panel);
    return Boolean(panel);
  }

  async function askInTurn() {
    asking = true;
    while (page.isConnected && (waiting.length || slow.length)) {
      const line = waiting.length ? waiting : slow;
      const [card] = line.splice(0, 1);
      const reply = await host.ask({ ask: "preview", query: card.query, file: card.file });
      if ("error" in reply) continue;
      draw(set(card.element, { "data-drawn": !reply.pending }), reply.panel);
      if (!reply.pending) known.set(card.query, reply.panel);
      else if (line === waiting) slow.push(card);
      else {
        slow.unshift(card);
        await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL));
      }
    }
    asking = false;
  }

  /** @param {IntersectionObserverEntry[]} entries */
  function near(entries) {
    for (const { target } of entries.filter((each) => each.isIntersecting)) {
      observer.unobserve(target);
      waiting.push(...cards.filter((card) => card.element === target && !show(card)));
    }
    if (!asking) askInTurn();
  }
  const observer = new IntersectionObserver(near, { rootMargin: "300px", scrollMargin: "300px" });

  // The page has its colours only once it is in the document.
  queueMicrotask(() =>
    followTheme(page, () => {
      for (const card of cards) if (card.element.hasAttribute("data-drawn")) show(card);
    }),
  );

  return (query, file) => {
    const element = html("div", { class: "preview", "aria-hidden": "true" });
    cards.push({ element, query, file });
    observer.observe(element);
    return element;
  };
}
