// The mouse, a pen or a finger on a panel.

import { distance, within } from "./strokes.js";
import { listenToPinch, listenToWheel } from "./zoom.js";

// In pixels: from how far a mark can be picked up, and how far the pointer may move during a click.
export const TOLERANCES = { mouse: { reach: 12, slip: 4 }, touch: { reach: 22, slip: 10 } };
const HOLD = 200; // milliseconds after which a resting finger is not about to scroll

const scrolls = (element) =>
  Boolean(element) &&
  ((element.scrollHeight > element.clientHeight + 1 &&
    (element === document.scrollingElement || /auto|scroll/.test(getComputedStyle(element).overflowY))) ||
    scrolls(element.parentElement ?? element.getRootNode().host));

export function listenToPointer(view) {
  const { area, hand } = view;
  let down = null; // { id, at, tolerance, pressed, timer }
  let corner = null;
  const placeOf = (event) => {
    // Measuring forces a layout, so a drag does it only once.
    if (!down) corner = area.getBoundingClientRect();
    return [event.clientX - corner.left, event.clientY - corner.top];
  };

  function press() {
    clearTimeout(down.timer);
    if (!down.pressed) hand.press(view, down.at, down.tolerance);
    down.pressed = true;
  }

  function end({ pointerId, type }) {
    if (pointerId !== down?.id) return;
    clearTimeout(down.timer);
    if (type === "pointerup") press();
    if (down.pressed) hand.release(view, type !== "pointerup");
    down = null;
  }

  area.addEventListener("pointerdown", (event) => {
    if (down || event.button !== 0) return;
    view.tip.hide();
    const focused = area.getRootNode().activeElement;
    if (focused?.matches("input[type=text]")) focused.blur(); // which applies its number
    const { reach, slip } = TOLERANCES[event.pointerType] ?? TOLERANCES.mouse;
    down = { id: event.pointerId, at: placeOf(event), tolerance: { reach: reach * view.scale.zoom, slip } };
    area.setPointerCapture(down.id);
    // A finger may be about to scroll or to pinch, so it presses once it has tapped, rested, or set off.
    if (event.pointerType === "touch") down.timer = setTimeout(press, HOLD);
    else press();
  });
  area.addEventListener("pointermove", (event) => {
    const at = placeOf(event);
    if (event.pointerId !== down?.id) {
      if (event.pointerType !== "touch") view.tip.point(at, TOLERANCES.mouse.reach * view.scale.zoom);
      return area.toggleAttribute("data-grab", within(view, at, TOLERANCES.mouse.reach * view.scale.zoom).length > 0);
    }
    if (!down.pressed && distance(at, down.at) > down.tolerance.slip) {
      clearTimeout(down.timer);
      if (!scrolls(area) || Math.abs(at[0] - down.at[0]) > Math.abs(at[1] - down.at[1])) press();
      else down = null;
    }
    if (down?.pressed) hand.move(view, at);
  });
  area.addEventListener("pointerleave", view.tip.hide);
  listenToWheel(view, () => scrolls(area));
  listenToPinch(view, () => down && end({ pointerId: down.id, type: "pointercancel" }));
  // This event follows pointermove.
  area.addEventListener("touchmove", (event) => down?.pressed && event.preventDefault(), { passive: false });
  // On the window, since a panel can leave the page under the pointer.
  area.addEventListener("gotpointercapture", () => addEventListener("lostpointercapture", end, { once: true }));
  for (const type of ["pointerup", "pointercancel"]) area.addEventListener(type, end);
  area.addEventListener("mousedown", (event) => event.preventDefault()); // The focus is the keyboard's alone.
}
