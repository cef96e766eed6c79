// Turns the events of a mouse, a pen or fingers on a panel into the inputs of `press.js`.

import { markAt, POINTERS } from "./press.js";
import { surfaceOf } from "./surface.js";
import { listenToWheel } from "./zoom.js";

const REST = 200; // milliseconds after which a finger is not about to scroll

/** @type {(element: Element) => boolean} */
function scrolls(element) {
  const scrollable = element === document.scrollingElement || /auto|scroll/.test(getComputedStyle(element).overflowY);
  const parent = element.parentElement ?? rootOf(element).host;
  return (scrollable && element.scrollHeight > element.clientHeight + 1) || Boolean(parent && scrolls(parent));
}

/** @param {Element} element */
const rootOf = (element) => /** @type {Partial<ShadowRoot>} */ (element.getRootNode());

/** @param {PanelView} view */
export function listenToPointer(view) {
  const { area, hand } = view;
  /** @type {Map<number, number | undefined>} */
  const down = new Map(); // for each pointer's id, the timer of its rest
  let corner = { left: 0, top: 0 };
  /** @param {PointerEvent} event */
  const placeOf = (event) => {
    // Measuring forces a layout, so a drag does it only once.
    if (!down.size) corner = area.getBoundingClientRect();
    return [event.clientX - corner.left, event.clientY - corner.top];
  };

  /** @param {PointerEvent} event */
  function end({ pointerId: id, type }) {
    clearTimeout(down.get(id));
    if (down.delete(id)) hand.send(view, { type: type === "pointerup" ? "up" : "cancel", id });
    if (!down.size) removeEventListener("lostpointercapture", end);
  }

  area.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    view.tip.hide();
    const focused = rootOf(area).activeElement;
    if (focused instanceof HTMLInputElement && focused.type === "text") focused.blur(); // which applies its number
    const [id, at, touch] = [event.pointerId, placeOf(event), event.pointerType === "touch"];
    down.set(id, touch ? setTimeout(() => hand.send(view, { type: "rest", id }), REST) : undefined);
    area.setPointerCapture(id);
    addEventListener("lostpointercapture", end); // On the window, since a panel can leave the page under the pointer.
    const pointer = touch ? "touch" : "mouse";
    hand.send(view, { type: "down", id, at, pointer, time: event.timeStamp, pageScrolls: touch && scrolls(area) });
  });
  area.addEventListener("pointermove", (event) => {
    const at = placeOf(event);
    if (down.has(event.pointerId)) return hand.send(view, { type: "move", id: event.pointerId, at });
    view.tip.point(at, POINTERS.mouse.reach * view.scale.zoom);
    area.toggleAttribute("data-grab", Boolean(markAt(surfaceOf(view), at, "mouse")));
  });
  area.addEventListener("pointerup", end);
  area.addEventListener("pointercancel", end);
  area.addEventListener("pointerleave", view.tip.hide);
  // This event follows pointermove.
  area.addEventListener("touchmove", (event) => hand.hasPointer() && event.preventDefault(), { passive: false });
  area.addEventListener("mousedown", (event) => event.preventDefault()); // The focus is the keyboard's alone.
  listenToWheel(view, () => scrolls(area));
}
