// A board's state, the store that holds it, and what the browser keeps of it.

/** A Scene with its Undo. A lesson's step that has only words has no Scene. */
interface Work {
  scene: Scene | null;
  /** The answer given to a step's question. */
  choice: number | null;
  /** The Scene that the work began with. */
  opened: Scene | null;
  past: UndoStep[];
  future: UndoStep[];
}

type Viewpoint = Pick<Scene, "view" | "tab" | "zoom">;

interface UndoStep {
  scene: Scene;
  choice: number | null;
  /** From where the Scene on the other side of the edit was seen. */
  other: Required<Viewpoint>;
}

/** The list of lessons has no `step`. */
type OpenLesson = LessonPage | (Gallery & { [Name in Exclude<keyof LessonPage, keyof Gallery>]?: undefined });

interface FrameRequest {
  scene: Scene;
  epoch: number;
  draft: boolean;
}

interface State extends Work {
  /** Of the work on show. */
  key: string | null;
  works: Record<string, Work>;
  /** Of the last work that was not a lesson's. */
  visitorKey: string | null;
  /** Tells this page's keys from those of other pages and tabs. */
  prefix: string;
  keysMade: number;
  /** The message that opens a link or a lesson, until it is answered. */
  wanted: LinkMessage | LessonMessage | null;
  /** From the table, each waiting for the host to turn it into a patch. */
  picks: PickMessage["pick"][];
  lesson: OpenLesson | null;
  /** On the step's task. */
  verdict: Verdict | null;
  /** During a drag: whether it has made its step of Undo. */
  gesture: { recorded: boolean } | null;
  /** Counts the changes after which the Frame's handles no longer fit the Scene. */
  epoch: number;
  /** The last request that has had its answer. */
  answered: Partial<FrameRequest>;
  frame: ShownFrame;
  /** The Scene that `frame` shows. */
  drawn: Scene;
  drawnKey: string | null;
  /** Each formula that has come so far, by its LaTeX. */
  typeset: Record<string, Outlines>;
  /** The sliders' error curves, by the keys of their Traces. */
  errorLines: Record<string, ErrorLine | undefined>;
  /** The setting that is pointed at on one of them, and the models that it drives. */
  pointed: { field: string; patch: Patch; models: string[] } | null;
  /** Their boundaries at that setting. */
  ghost: Lines[];
  /** Once Run or Cancel is pressed: how far each long computation may go. */
  limits?: Record<string, number>;
  /** For each view, the tab on which it was left. */
  tabs: Record<string, string | undefined>;
  /** For each tab: the names of the active tool, and of the last one that adds points. */
  tools: Record<string, { name: string; adding?: string } | undefined>;
  /** While presenting: what the talk began with. */
  talk: Pick<State, "key" | "scene" | "choice"> | null;
  /** In somebody's slide or page. */
  embedded: boolean;
  /** The names of the only controls that it shows there. */
  figure: string[] | null;
  /** What the visitor has asked to see. */
  unfolded: Partial<Record<Fold, boolean>>;
  /** One line on what went wrong. */
  notice: string;
  offline: boolean;
}

/** What each action carries. */
interface Actions {
  change: { patch: Patch; live?: boolean };
  picked: Pick<State, "key" | "scene"> & (PickAnswer | Refusal);
  limit: { limits: Record<string, number> };
  begin: object;
  end: object;
  undo: object;
  redo: object;
  restart: object;
  reset: object;
  present: { on: boolean };
  answer: { choice: number };
  want: { message: LinkMessage | LessonMessage; push?: boolean };
  open: Omit<LessonAnswer, "lesson"> & { lesson?: OpenLesson; saved?: SavedAnswer | null; push?: boolean };
  revisit: { key: string };
  turn: { view: ViewName };
  visit: { view: string; tab: string; fresh: Scene };
  forget: { cleared(scene: Scene): Scene };
  drawn: Omit<FrameAnswer, "frame"> & { key: string | null; request: FrameRequest; frame: ShownFrame };
  sketch: { scene: Scene; frame: ShownFrame; editable: boolean };
  refused: Refusal & { key: string | null; request: FrameRequest };
  errors: { lines: State["errorLines"] };
  point: Pick<State, "pointed">;
  ghost: Pick<State, "ghost">;
  choose: { tool: Pick<Tool, "name" | "action"> };
  tell: { notice: string };
  embed: { figure: string[] | null };
  unfold: { folds: State["unfolded"] };
  connection: { offline: boolean };
  theme: object;
}

type Action = { [Type in keyof Actions]: { type: Type } & Actions[Type] }[keyof Actions];

interface Store {
  state: State;
  /** The listener is called for every action in order, also for those that listeners dispatch, until the result is. */
  watch(listener: (now: State, before: State, action: Action) => unknown): () => void;
  dispatch<Type extends keyof Actions>(type: Type, detail?: Actions[Type]): void;
  /** With `live`, the fields are ones that leave the Frame's handles in force. */
  change(patch: Patch, options?: { live?: boolean }): void;
}

type ViewName = NonNullable<Scene["view"]>;
type PointList = "points" | "curve" | "row";

interface SavedWork {
  scene: Scene;
  time: number;
  /** Of what its link has no room for. */
  digest?: string;
}

/** An entry of Recent: one list of points, in the newest work that has them. */
interface RecentWork {
  name: string;
  list: PointList;
  scene: Scene;
  time: number;
}

/** The state while a lesson's step is on show. */
type StepState = State & { lesson: LessonPage };

/** What was done at a step with a question or a task. With `opened`, it holds only while the step begins so. */
type SavedAnswer = Pick<Work, "scene" | "choice"> & Partial<Pick<Work, "opened">>;

/** The work that a tab showed last, and a digest of its address then, unless that was a lesson's. */
interface TabMemory {
  key?: string | null;
  address?: string | null;
}

type Fold = "controls" | "data";
