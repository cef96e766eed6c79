// Where a panel's plot lies in the room that it has, on screen and on a slide alike, and a still picture of it.

import { html, svg } from "../dom/dom.js";
import { margins } from "../drawing/axes.js";
import { drawField, drawLayer } from "../drawing/layers.js";
import { makeScale } from "../drawing/scale.js";

/** @typedef {{width: number, height: number, zoom: number}} Room In pixels, and how much marks and type are enlarged. */

const EDGE = 4; // pixels above and to the right of the plot
const XLINK = "http://www.w3.org/1999/xlink"; // slide programs ignore a plain href

/**
 * The room that is left on three sides of the plot, and its scale.
 * @param {Panel} panel
 * @param {Room} room
 */
export function placePlot(panel, room, narrow = false) {
  const [left, bottom, top] = margins(panel, room.zoom, narrow);
  const across = Math.max(40, room.width - left - EDGE);
  const down = Math.max(40, room.height - bottom - top - EDGE);
  const [width, height] = panel.square ? [Math.min(across, down), Math.min(across, down)] : [across, down];
  const scale = makeScale(panel, width, height, Math.min(room.zoom, width / panel.least_width));
  return { left: left + (across - width) / 2, top: top + EDGE, bottom, scale };
}

/** @type {(address: string, attributes: Attributes) => Element} */
export function image(address, attributes) {
  const element = svg("image", attributes);
  element.setAttributeNS(XLINK, "xlink:href", address);
  return element;
}

/** @type {(panel: Panel, scale: Scale) => SVGGElement} */
export function stillLayers({ layers }, scale) {
  const [group, { width, height }] = [svg("g"), scale];
  for (const layer of layers.filter((each) => each.kind === "field")) {
    const canvas = html("canvas");
    drawField(canvas, layer);
    group.append(image(canvas.toDataURL(), { "data-layer": layer.name, width, height, preserveAspectRatio: "none" }));
  }
  for (const layer of layers.filter((each) => each.kind !== "field"))
    drawLayer(group.appendChild(svg("g")), layer, layer.xy, scale, null);
  return group;
}
