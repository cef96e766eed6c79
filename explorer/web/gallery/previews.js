// The cards' pictures. Each is asked for as it nears the window, one at a time, and kept for the next visit.

import { stillLayers } from "../board/plot.js";
import { set, svg } from "../dom/dom.js";
import { h, useLayoutEffect, useRef } from "../dom/view.js";
import { makeScale } from "../drawing/scale.js";
import { theme } from "../drawing/theme.js";

const SIZE = 400; // pixels at which a picture is drawn, before it is shrunk to its card
const ZOOM = 1.15; // of its marks and lines
const POLL_INTERVAL = 500; // milliseconds, while a worker is computing

/** @typedef {{host: Host, query: string, file?: string}} Card Its name, and its lesson file if it has one. */

/** @type {Map<string, Panel>} */
const known = new Map(); // each card's panel
let lastRequest = Promise.resolve(false);
let lastSlowCard = Promise.resolve(); // The host drops a job when another is asked for, so these go one by one.

/**
 * @param {Element} element
 * @param {Panel} panel
 */
function draw(element, panel) {
  const layers = stillLayers(panel, makeScale(panel, SIZE, SIZE, ZOOM));
  element.replaceChildren(svg("svg", { viewBox: `0 0 ${SIZE} ${SIZE}` }, layers));
  // Scripts find the board's own layers by these.
  for (const part of element.querySelectorAll("[data-layer]")) set(part, { "data-layer": null, "data-count": null });
}

/**
 * True if the picture is still filling in.
 * @type {(element: Element, card: Card) => Promise<boolean>}
 */
async function request(element, { host, query, file }) {
  const reply = element.isConnected && (await host.ask({ ask: "preview", query, file }));
  if (!reply || "error" in reply) return false;
  draw(set(element, { "data-drawn": !reply.pending }), reply.panel);
  if (!reply.pending) known.set(query, reply.panel);
  return reply.pending;
}

/** @type {(element: Element, card: Card) => Promise<void>} */
async function load(element, card) {
  const panel = known.get(card.query);
  if (panel) return draw(set(element, { "data-drawn": true }), panel);
  const inTurn = () => (lastRequest = lastRequest.then(() => request(element, card)));
  if (!(await inTurn())) return;
  lastSlowCard = lastSlowCard.then(async () => {
    while (await inTurn()) await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL));
  });
}

/** @param {Card} card */
export function Preview(card) {
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    /** @param {IntersectionObserverEntry[]} entries */
    function near(entries) {
      if (!entries.some((each) => each.isIntersecting)) return;
      observer.disconnect();
      load(entries[0].target, card);
    }
    const observer = new IntersectionObserver(near, { rootMargin: "300px", scrollMargin: "300px" });
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, [card.query, theme.name]);
  return h("div", { ref, key: card.query, class: "preview", "aria-hidden": true });
}
