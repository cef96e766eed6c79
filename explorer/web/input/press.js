// What a press on a panel means, by mouse, finger or keyboard: one pure state machine. Places are in pixels.
//
//   pressed on               click        drag
//   a mark that can move     nothing      moves it
//   any other solid mark     nothing      as empty space
//   empty space              adds         pans, once zoomed
//
// Flip and Erase look for their own points first, under whatever covers them. Erase, Spray, the probe and a
// panel's picks act from the first touch on, unless they only `choose` by a click. Two fingers zoom.

import { clamp } from "../drawing/scale.js";

/** From how far a mark is taken, at most and in its own radii, and how far the pointer may slip in a click on it. */
export const POINTERS = { mouse: { reach: 12, radii: 2, slip: 4 }, touch: { reach: 22, radii: 3, slip: 10 } };
const SLIP = { pan: 12, none: 40 }; // of a click on empty space, by what a drag would do
const FINGER_RADIUS = 4; // a smaller mark is one of a crowd, which a finger takes only by resting or going sideways
const DOUBLE_CLICK = 400; // milliseconds
const SPRAY = { radius: 26, every: 9, burst: 5 }; // pixels, pixels of travel a point, points on the press
const EDGE = 1; // so that rounding cannot take a new point out of the picture
const BRUSHES = ["spray", "erase", "place", "pick"];

/** @type {PressState} */
export const IDLE = { phase: "idle" };

/**
 * Whether the board has the pointer, so that the page must not scroll.
 * @param {PressState} state
 */
export const isHeld = ({ phase }) => phase !== "idle" && phase !== "undecided";

/** @type {(a: Pixel, b: Pixel) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(size: {width: number, height: number}, at: Pixel, margin?: number) => Pixel} */
export function inside({ width, height }, [x, y], margin = 0) {
  return [clamp(x, margin, width - margin), clamp(y, margin, height - margin)];
}

/** @type {(state: PressState, input: PressInput, surface: Surface) => PressStep} */
export function step(state, input, surface) {
  if (input.type === "down") {
    if (state.phase === "idle" || input.pointer === "mouse") return begin(state, input, surface);
    if (state.phase === "pinching" || state.down.pointer !== "touch" || !surface.zoomable) return [state];
    const from = [state.at, input.at];
    return [{ phase: "pinching", ids: [state.down.id, input.id], from, to: from }];
  }
  if (state.phase === "pinching") return pinch(state, input);
  if (state.phase === "idle" || input.id !== state.down.id) return [state];
  switch (input.type) {
    case "move":
      return move({ ...state, at: input.at }, surface);
    case "rest":
      return state.phase === "dragging" || state.drag === "none" ? [state] : hold(state);
    case "up":
      return [state.drag === "erase" ? { phase: "idle", erased: state.down } : IDLE, state.click];
    case "cancel":
      return [IDLE];
  }
}

/**
 * The mark that a press takes: that of the top layer under it, or else the nearest in reach.
 * @type {(surface: Surface, at: Pixel, pointer: Pointer) => PanelMark | undefined}
 */
export function markAt(surface, at, pointer) {
  const [own] = ["flip", "erase"].includes(surface.tool) ? pointsNear(surface, at, pointer) : [];
  if (own) return own;
  const { reach, radii } = POINTERS[pointer];
  const near = surface.marks().filter(({ field, at: middle, radius }) => {
    return field && distance(middle, at) <= Math.max(radius, Math.min(reach * surface.magnified, radii * radius));
  });
  const top = near.find((mark) => distance(mark.at, at) <= mark.radius);
  return nearestFirst(top ? near.filter(({ field }) => field === top.field) : near, at)[0];
}

/**
 * By their rims, so that a center comes before the point that it lies on.
 * @type {(marks: PanelMark[], at: Pixel) => PanelMark[]}
 */
const nearestFirst = (marks, at) =>
  marks.toSorted((a, b) => distance(a.at, at) - a.radius - (distance(b.at, at) - b.radius));

/**
 * The tool's own marks in reach.
 * @type {(surface: Surface, at: Pixel, pointer: Pointer) => PanelMark[]}
 */
function pointsNear({ marks, field, magnified }, at, pointer) {
  const reach = POINTERS[pointer].reach * magnified;
  const near = marks().filter((mark) => mark.field === field && distance(mark.at, at) <= Math.max(reach, mark.radius));
  return nearestFirst(near, at);
}

/** @type {(state: PressState, down: Down, surface: Surface) => PressStep} */
function begin(state, down, surface) {
  const mark = markAt(surface, down.at, down.pointer);
  const drag = dragOf(down, mark, surface);
  const last = state.phase === "idle" && state.erased;
  const doubled =
    last && down.time - last.time < DOUBLE_CLICK && distance(last.at, down.at) <= POINTERS[down.pointer].slip;
  const click = down.grab || (doubled && drag === "erase") ? undefined : clickOf(down.at, mark, drag, surface);
  /** @type {Press} */
  const press = { phase: "pressed", down, at: down.at, sprayed: down.at, drag, mark, click };
  if (down.pointer === "mouse") return hold(press);
  // A finger does nothing yet, since a second may follow it.
  return [mark && mark.radius >= FINGER_RADIUS ? press : { ...press, phase: "undecided" }];
}

/** @type {(down: Down, mark: PanelMark | undefined, surface: Surface) => Press["drag"]} */
function dragOf({ grab }, mark, { tool, field, zoomed }) {
  if (grab) return mark ? "move" : "none";
  if (tool === "place" || tool === "pick") return tool;
  if ((tool === "spray" || tool === "erase") && (!mark || mark.field === field)) return tool;
  if (mark) return "move";
  return zoomed ? "pan" : "none";
}

/** @type {(at: Pixel, mark: PanelMark | undefined, drag: Press["drag"], surface: Surface) => PressAction | undefined} */
function clickOf(at, mark, drag, surface) {
  if (drag === "place" || drag === "pick") return { type: drag, at: inside(surface, at) };
  if (surface.tool === "choose") return { type: "pick", at };
  if (drag === "spray") return spray(at, SPRAY.burst, surface);
  if (!mark) return surface.tool === "add" ? add([inside(surface, at, EDGE)], surface) : undefined;
  if (drag === "erase") return { type: "erase", marks: [mark] };
  return surface.tool === "flip" && mark.field === surface.field ? { type: "flip", mark } : undefined;
}

/**
 * The press is the board's for good, and a brush does not wait for its release.
 * @type {(press: Press) => PressStep}
 */
function hold(press) {
  if (!BRUSHES.includes(press.drag)) return [{ ...press, phase: "pressed" }];
  return [{ ...press, phase: "pressed", click: undefined }, press.click];
}

/** @type {(press: Press, surface: Surface) => PressStep} */
function move(press, surface) {
  const { down, at, drag } = press;
  const [travel, { slip }] = [distance(at, down.at), POINTERS[down.pointer]];
  if (press.phase === "undecided") {
    if (travel <= slip) return [press];
    const upright = Math.abs(at[1] - down.at[1]) >= Math.abs(at[0] - down.at[0]);
    return upright && down.pageScrolls ? [IDLE] : move({ ...press, phase: "pressed" }, surface);
  }
  const following = (drag === "place" || drag === "pick") && !press.click;
  const leeway = drag === "pan" || drag === "none" ? SLIP[drag] : slip;
  if (press.phase === "pressed" && travel <= leeway && !following) return [press];
  /** @type {Press} */
  const next = { ...press, phase: "dragging", click: undefined };
  switch (drag) {
    case "move":
      return [next, press.mark && { type: "move", mark: press.mark, at: inside(surface, at) }];
    case "pan":
      return [next, { type: "zoom", factor: 1, from: down.at, to: at }];
    case "spray": {
      const count = Math.min(SPRAY.burst, Math.floor(distance(at, press.sprayed) / SPRAY.every));
      return count ? [{ ...next, sprayed: at }, spray(at, count, surface)] : [next];
    }
    case "erase": {
      const first = press.click?.type === "erase" ? press.click.marks : []; // A finger has yet to erase it.
      const marks = [...first, ...pointsNear(surface, at, down.pointer)];
      return marks.length ? [next, { type: "erase", marks }] : [next];
    }
    case "none":
      return [next];
    default:
      return [next, { type: drag, at: inside(surface, at) }];
  }
}

/** @type {(at: Pixel, count: number, surface: Surface) => PressAction | undefined} */
function spray([x, y], count, surface) {
  const places = Array.from({ length: count }, () => {
    const [radius, angle] = [SPRAY.radius * Math.sqrt(surface.random()), 2 * Math.PI * surface.random()];
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
  return add(places, surface);
}

/**
 * The only way to a new point: in the picture, and clear of every mark.
 * @type {(places: Pixel[], surface: Surface) => PressAction | undefined}
 */
function add(places, surface) {
  const marks = surface.marks();
  /** @type {(mark: PanelMark, at: Pixel) => boolean} */
  const covers = (mark, at) => distance(mark.at, surface.xOnly ? [at[0], mark.at[1]] : at) <= mark.radius;
  const visible = places.filter(
    (at) => !distance(at, inside(surface, at, EDGE)) && !marks.some((mark) => covers(mark, at)),
  );
  return visible.length ? { type: "add", places: visible } : undefined;
}

/** @type {(state: Pinch, input: Exclude<PressInput, Down>) => PressStep} */
function pinch(state, input) {
  const finger = state.ids.indexOf(input.id);
  if (finger < 0 || input.type === "rest") return [state];
  if (input.type !== "move") return [IDLE];
  const to = state.to.with(finger, input.at);
  const [before, after] = [state.from, to].map(([a, b]) => ({
    span: Math.max(1, distance(a, b)),
    middle: [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2],
  }));
  return [
    { ...state, to },
    { type: "zoom", factor: before.span / after.span, from: before.middle, to: after.middle },
  ];
}
