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
  let lastRequest = Promise.resolve(false);
  let lastSlowCard = Promise.resolve(); // The host drops a job when another is asked for, so these go one by one.

  /** @param {Card} card */
  function show({ element, query }) {
    const panel = known.get(query);
    if (panel) draw(set(element, { "data-drawn": true }), panel);
    return Boolean(panel);
  }

  /**
   * True if the picture is still filling in.
   * @param {Card} card
   */
  async function request({ element, query, file }) {
    const reply = page.isConnected && (await host.ask({ ask: "preview", query, file }));
    if (!reply || "error" in reply) return false;
    draw(set(element, { "data-drawn": !reply.pending }), reply.panel);
    if (!reply.pending) known.set(query, reply.panel);
    return reply.pending;
  }

  /** @param {Card} card */
  async function load(card) {
    const inTurn = () => (lastRequest = lastRequest.then(() => request(card)));
    if (show(card) || !(await inTurn())) return;
    lastSlowCard = lastSlowCard.then(async () => {
      while (await inTurn()) await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL));
    });
  }

  /** @param {IntersectionObserverEntry[]} entries */
  function near(entries) {
    for (const { target } of entries.filter((each) => each.isIntersecting)) {
      observer.unobserve(target);
      cards.filter((card) => card.element === target).forEach(load);
    }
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
