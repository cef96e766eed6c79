// The cards' pictures. Each is asked for as it nears the window, one at a time, and kept for the next visit.

import { html, set, svg } from "../dom/dom.js";
import { drawField, drawLayer } from "../drawing/layers.js";
import { makeScale } from "../drawing/scale.js";
import { followTheme } from "../drawing/theme.js";

const SIZE = 400; // pixels at which a picture is drawn, before it is shrunk to its card
const ZOOM = 1.15; // of its marks and lines
const POLL_INTERVAL = 500; // milliseconds, while a worker is computing

const known = new Map(); // each card's panel

function draw(element, panel) {
  const scale = makeScale(panel, SIZE, SIZE, ZOOM);
  const drawing = svg("svg", { viewBox: `0 0 ${SIZE} ${SIZE}` });
  element.replaceChildren();
  for (const layer of panel.layers) {
    const part = layer.kind === "field" ? element.appendChild(html("canvas")) : drawing.appendChild(svg("g"));
    if (layer.kind === "field") drawField(part, layer);
    else drawLayer(part, layer, layer.xy, scale, null);
    set(part, { "data-layer": null, "data-count": null }); // Scripts find the board's own layers by these.
  }
  element.append(drawing);
}

/** Returns a function from a card's name, and its lesson file if it has one, to the card's picture. */
export function previewsIn(page, host) {
  const messages = new Map(); // by element
  const waiting = [];
  const slow = []; // The host drops a job that is not asked for again, so these take their turns last.
  let asking = false;

  function show(element) {
    const panel = known.get(messages.get(element).query);
    if (panel) draw(set(element, { "data-drawn": true }), panel);
    return Boolean(panel);
  }

  async function askInTurn() {
    asking = true;
    while (page.isConnected && (waiting.length || slow.length)) {
      const line = waiting.length ? waiting : slow;
      const element = line.shift();
      const { panel, pending } = await host.ask(messages.get(element));
      if (panel) draw(set(element, { "data-drawn": !pending }), panel);
      if (!pending) known.set(messages.get(element).query, panel);
      else if (line === waiting) slow.push(element);
      else {
        slow.unshift(element);
        await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL));
      }
    }
    asking = false;
  }

  function near(entries) {
    for (const { target } of entries.filter((each) => each.isIntersecting)) {
      observer.unobserve(target);
      if (!show(target)) waiting.push(target);
    }
    if (!asking) askInTurn();
  }
  const observer = new IntersectionObserver(near, { rootMargin: "300px", scrollMargin: "300px" });

  // The page has its colours only once it is in the document.
  queueMicrotask(() =>
    followTheme(page, () => {
      for (const element of page.querySelectorAll("[data-drawn]")) show(element);
    }),
  );

  return (query, file) => {
    const element = html("div", { class: "preview", "aria-hidden": "true" });
    messages.set(element, { ask: "preview", query, file });
    observer.observe(element);
    return element;
  };
}
