// Presses on a panel. See input/press.js.

/** A place on a panel, in pixels from its top left. */
type Pixel = number[];
type Pointer = "mouse" | "touch";

/** A panel on the page. It has no `scale` before it has a size. */
interface PanelView {
  area: HTMLElement;
  store: Store;
  hand: Hand;
  tip: { point(at: Pixel, reach: number): void; hide(): void };
  panel: Panel;
  scale: Scale;
  /** Show what the hand has done, ahead of the Frame. */
  follow(): void;
}

/** One board's pointer. */
interface Hand {
  held: (DraggedMark & { view: PanelView }) | null;
  /** Marks made or erased that no Frame shows yet. */
  sketched: { view: PanelView; layer: DrawnMarks }[];
  hasPointer(): boolean;
  send(view: PanelView, input: PressInput): void;
}

interface PanelMark {
  /** The Scene's list that holds it, or "" if it only covers the points. */
  field: keyof Scene | "";
  index: number;
  at: Pixel;
  radius: number;
}

/** What lies under the pointer. */
interface Surface {
  tool: Tool["action"] | "pick" | "choose" | "none";
  /** The list that the tool edits. */
  field: keyof Scene | "";
  /** Only the x of a new point counts. */
  xOnly: boolean;
  /** The top layer's come first. */
  marks(): PanelMark[];
  width: number;
  height: number;
  /** How much the marks are enlarged, as for a projector. */
  magnified: number;
  zoomable: boolean;
  zoomed: boolean;
  random(): number;
}

interface Down {
  type: "down";
  id: number;
  at: Pixel;
  pointer: Pointer;
  /** In milliseconds. */
  time: number;
  pageScrolls?: boolean;
  /** It only picks up a mark, whatever the tool. */
  grab?: boolean;
}

type PressInput = Down | { type: "move"; id: number; at: Pixel } | { type: "rest" | "up" | "cancel"; id: number };

/** A zoom starts from the part that was on show when the pan or the pinch began. */
type PressAction =
  | { type: "add"; places: Pixel[] }
  | { type: "move"; mark: PanelMark; at: Pixel }
  | { type: "flip"; mark: PanelMark }
  | { type: "erase"; marks: PanelMark[] }
  | { type: "place" | "pick"; at: Pixel }
  | { type: "zoom"; factor: number; from: Pixel; to: Pixel };

/** One pointer that is down. */
interface Press {
  /** An undecided finger may yet scroll the page. */
  phase: "undecided" | "pressed" | "dragging";
  down: Down;
  at: Pixel;
  /** Where the spray last left points. */
  sprayed: Pixel;
  /** What a drag does. */
  drag: "none" | "move" | "pan" | "spray" | "erase" | "place" | "pick";
  mark?: PanelMark;
  /** What a release does, unless the press has become a drag. */
  click?: PressAction;
}

type Pinch = { phase: "pinching"; ids: number[]; from: Pixel[]; to: Pixel[] };
type PressState = { phase: "idle"; erased?: Down } | Press | Pinch;
type PressStep = [PressState, PressAction?];
