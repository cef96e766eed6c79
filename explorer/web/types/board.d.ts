// The types that the board's modules share. Like those of wire.d.ts, they are global.

type Ask = keyof Messages;
type Message = Messages[Ask];
/** A message that names nothing asks for a Frame. */
type AnswerTo<M extends Message> = Answers[M extends { ask: infer A extends Ask } ? A : "frame"];
/** Tell the two apart by `"error" in reply`. */
type Reply<M extends Message = Message> = AnswerTo<M> | Refusal;

/** What a board needs of the page that it stands in. */
interface Host {
  ask<M extends Message>(message: M): Promise<Reply<M>>;
  settings: Settings;
  /** Where the views and plotly.min.js are found. A notebook has no such address. */
  base?: URL;
  /** Where plotly.min.js is found, if not under `base`. */
  assets?: URL;
  /** Loads Plotly, where there is no address for it. */
  plotly?: () => Promise<Plotly>;
  /** There is no sidebar, so the board offers the choice of data itself. */
  standalone?: boolean;
  /** The page has keys of its own, so the board takes only those pressed while it has the focus. */
  guest?: boolean;
  /** What to say while the host is out of reach, if it is not a server. */
  lost?: string;
  /** Each view's address is a folder. */
  folders?: boolean;
  /** The name of a folder's page, where it has to be named. */
  index?: string;
}

/** What the board's parts share. */
interface Board {
  root: HTMLElement;
  host: Host;
  store: Store;
  dialog: ReturnType<typeof import("../board/dialog.js").makeDialog>;
  hand: ReturnType<typeof import("../input/gestures.js").makeHand>;
  player: ReturnType<typeof import("../controls/player.js").makePlayer>;
  deck: ReturnType<typeof import("../deck/editor.js").makeDeckEditor>;
  reader: ReturnType<typeof import("../lessons/reader.js").makeReader>;
  picture: ReturnType<typeof import("../board/picture.js").makePicture>;
  readTheme(): void;
}

/** A Frame, with what the board adds to it. */
interface ShownFrame extends Frame {
  /** The classes' entries in the legend, where a lesson hides the tools that name them. */
  classes?: MarkLook[];
  /** Its panels are those of an earlier draft. */
  drafted?: boolean;
}

type Attributes = Record<string, string | number | boolean | URL | null | undefined>;
type Pair = [number, number];
type Scale = ReturnType<typeof import("../drawing/scale.js").makeScale>;

/** How marks look, without their places. */
type MarkLook = Pick<Marks, "kind" | "shapes" | "colors" | "size" | "hollow" | "legend">;
type LegendEntry = Field | Lines | MarkLook;

/** Marks that came in a Frame, or that the board has made itself from plain lists. */
interface DrawnMarks extends Omit<Marks, "xy" | "style" | "index"> {
  xy: NdArray | number[];
  style: NdArray | number[] | null;
  index: NdArray | number[] | null;
}

/** The edges of a label, in pixels. */
type Bounds = Record<"left" | "right" | "top" | "bottom", number>;

/** The mark that is being dragged: its place in a Scene's list, and the pointer's place in pixels. */
interface DraggedMark {
  field: keyof Scene;
  index: number;
  at: Pair;
}

/** The part of Plotly that the board calls. */
interface Plotly {
  react(element: HTMLElement, data: unknown, layout: object, config: object): Promise<unknown>;
  purge(element: HTMLElement): void;
  toImage(element: HTMLElement, options: { width: null; height: null; scale: number }): Promise<string>;
}

declare var Plotly: Plotly;
