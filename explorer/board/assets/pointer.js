// The mouse, a pen or a finger on a panel.

import { hand, move, press, release, within } from "./gestures.js";

export const REACH = { mouse: 12, touch: 22 }; // pixels from which a mark can be picked up

export function listenToPointer(view) {
  const { area } = view;
  let pointer = null;
  let corner = null;
  const placeOf = (event) => {
    // Measuring forces a layout, so a drag does it only once.
    if (event.type === "pointerdown" || pointer === null) corner = area.getBoundingClientRect();
    return [event.clientX - corner.left, event.clientY - corner.top];
  };
  const end = (event) => {
    if (event.pointerId !== pointer) return;
    pointer = null;
    release(view, event.type !== "pointerup");
  };

  area.addEventListener("pointerdown", (event) => {
    if (pointer !== null || event.button !== 0) return;
    pointer = event.pointerId;
    area.setPointerCapture(pointer);
    press(view, placeOf(event), (REACH[event.pointerType] ?? REACH.mouse) * view.scale.zoom);
  });
  area.addEventListener("pointermove", (event) => {
    if (event.pointerId === pointer) move(view, placeOf(event));
    else area.toggleAttribute("data-grab", within(view, placeOf(event), REACH.mouse * view.scale.zoom).length > 0);
  });
  // A finger scrolls the page unless it has work to do here. This event follows pointerdown.
  area.addEventListener("touchstart", (event) => hand.empty() || event.preventDefault(), { passive: false });
  // On the window, since a panel can leave the page under the hand.
  area.addEventListener("gotpointercapture", () => addEventListener("lostpointercapture", end, { once: true }));
  for (const type of ["pointerup", "pointercancel"]) area.addEventListener(type, end);
  area.addEventListener("mousedown", (event) => event.preventDefault()); // The focus is the keyboard's alone.
}
