// A board's state, and the store that holds it.

/** A Scene with its Undo. */
interface Work {
  scene: Scene | null;
  choice: number | null;
  opened: Scene | null;
  past: UndoStep[];
  future: UndoStep[];
}

interface UndoStep {
  scene: Scene;
  choice: number | null;
  moved: boolean;
}

interface State extends Work {
  key: string | null;
  works: Record<string, Work>;
  own: string | null;
  prefix: string;
  keysMade: number;
  wanted: LinkMessage | LessonMessage | null;
  picks: PickMessage["pick"][];
  lesson: LessonPage | (Gallery & { [Name in Exclude<keyof LessonPage, keyof Gallery>]?: undefined }) | null;
  verdict: Verdict | null;
  gesture: { recorded: boolean } | null;
  epoch: number;
  answered: { scene?: Scene; epoch?: number; draft?: boolean };
  frame: ShownFrame;
  drawn: Scene;
  drawnKey: string | null;
  typeset: Record<string, Outlines>;
  tabs: Record<string, string | undefined>;
  tools: Record<string, { name: string; adding?: string } | undefined>;
  talk: { key: string | null; scene: Scene | null; choice: number | null } | null;
  embedded: boolean;
  figure: string[] | null;
  limits?: Record<string, number>;
  notice: string;
  offline: boolean;
}

interface Action {
  type: string;
  patch?: Patch;
  error?: string;
}

interface Store {
  state: State;
  watch(listener: (now: State, before: State, action: Action) => unknown): void;
  dispatch(type: string, detail?: object): void;
  change(patch: Patch, options?: { live?: boolean }): void;
}
