// The one owner of state: (state, action) → state. It changes nothing in place, so `===` tells what has changed.
//
// A "work" is a Scene with its Undo. Each entry of the browser's history has its own, and so has each step
// of a lesson. The work on show is spread over the state, and the others wait in `works`.

import { placeOf, recorded, turnedTo, undoOrRedo, withoutStep } from "./undo.js";

/** @type {ShownFrame} */
const NO_FRAME = {
  ...{ panels: [], tools: [], actions: [], controls: [], more: [], tables: [], notes: [], formulas: [] },
  ...{ layout: "side", title: "", question: "", caption: "", instruction: "", own: {}, onward: {} },
  ...{
    clear: null,
    move: null,
    caption_due: false,
    timeline: null,
    tabs: null,
    example: null,
    fit: null,
    link: null,
    chart: null,
  },
  ...{ pending: false, download: false, data: [], layers: [], rare: [] },
};

/**
 * @param {Scene | null} scene
 * @returns {Work}
 */
const newWork = (scene) => ({ scene, choice: null, opened: scene, past: [], future: [] });

/**
 * @param {{ prefix?: string, earlier?: Scene }} start `earlier` is the visitor's work on the page before this one.
 * @returns {State}
 */
export const initial = ({ prefix = "work", earlier } = {}) => ({
  ...newWork(null),
  key: null,
  works: earlier ? { [`${prefix}-0`]: newWork(earlier) } : {},
  visitorKey: earlier ? `${prefix}-0` : null,
  prefix,
  keysMade: 0,
  wanted: null,
  picks: [],
  lesson: null,
  verdict: null,
  gesture: null,
  epoch: 0,
  answered: {},
  frame: NO_FRAME,
  drawn: {},
  drawnKey: null,
  typeset: {},
  errorLines: {},
  pointed: null,
  ghost: [],
  tabs: {},
  tools: {},
  talk: null,
  embedded: false,
  figure: null,
  unfolded: {},
  notice: "",
  offline: false,
});

/** @param {Scene | null} scene */
export const viewOf = (scene) => scene?.view ?? "compare";

/**
 * Whether the Frame's handles fit the Scene.
 * @param {State} state
 */
export const frameIsCurrent = (state) => state.answered.epoch === state.epoch;

/**
 * Whether the Frame on show has caught up with the Scene in this field. If not, the control knows better.
 * @param {State} state
 * @param {keyof Scene} field
 */
export const caughtUp = ({ scene, drawn }, field) => scene?.[field] === drawn[field];

/**
 * Whether a Frame has yet to be asked for, or is on its way.
 * @param {State} state
 */
export const needsFrame = (state) =>
  Boolean(state.scene) &&
  (state.answered.scene !== state.scene || !frameIsCurrent(state) || Boolean(state.answered.draft && !state.gesture));

/** @param {State} state */
export const busy = (state) => Boolean(state.wanted || state.picks.length || needsFrame(state) || state.frame.pending);

/**
 * Every work by its key.
 * @param {State} state
 * @returns {Record<string, Work>}
 */
export const allWorks = ({ works, key, scene, choice, opened, past, future }) =>
  key === null ? works : { ...works, [key]: { scene, choice, opened, past, future } };

/**
 * The last work that was not a lesson's.
 * @param {State} state
 * @returns {Work | undefined}
 */
export const visitorWork = (state) => allWorks(state)[state.visitorKey ?? ""];

/**
 * Equal as JSON, in whatever order their fields are.
 * @param {unknown} first
 * @param {unknown} second
 */
export const same = (first, second) => JSON.stringify(first ?? null, sorted) === JSON.stringify(second ?? null, sorted);

/** @type {(name: string, value: unknown) => unknown} */
const sorted = (_, value) =>
  value && typeof value === "object" && !Array.isArray(value) ? Object.entries(value).sort() : value;

/**
 * Set the work on show aside, and show another.
 * @param {State} state
 * @param {string} key
 * @param {Partial<Work>} work
 * @param {OpenLesson | null} lesson
 * @returns {State}
 */
function switchedTo(state, key, work, lesson = null) {
  const visitorKey = lesson ? state.visitorKey : key;
  const tabs = state.scene && !state.lesson ? { ...state.tabs, [viewOf(state.scene)]: state.scene.tab } : state.tabs;
  const fresh = { wanted: null, picks: [], verdict: null, gesture: null, notice: "", epoch: state.epoch + 1 };
  return { ...state, works: allWorks(state), ...newWork(null), ...work, ...fresh, key, visitorKey, lesson, tabs };
}

/**
 * Show a work under a new key, and so in a new entry of the history.
 * @param {State} state
 * @param {Work} work
 */
function forked(state, work) {
  const keysMade = state.keysMade + 1;
  return switchedTo({ ...state, keysMade }, `${state.prefix}-${keysMade}`, work);
}

/**
 * The state after an edit. One that leads to another view leaves the old picture behind, for Back.
 * @param {State} state
 * @param {Partial<State> | null} changes
 * @returns {State}
 */
function edited(state, changes, { live = false } = {}) {
  if (!changes) return state;
  const next = { ...state, ...changes, notice: "", epoch: state.epoch + (live ? 0 : 1) };
  if (state.lesson || viewOf(next.scene) === viewOf(state.scene)) return next;
  const { scene, choice, opened, past, future } = next;
  return forked(state, { scene, choice, opened, past, future });
}

/**
 * While a Scene's own fits are under way, a whole draft of that Scene stays on show.
 * @param {State} state
 * @param {FrameRequest} request
 * @param {ShownFrame} frame
 */
function withWholeDraft({ drawn, frame: shown }, { scene }, frame) {
  if (!frame.pending || drawn !== scene || (shown.pending && !shown.drafted)) return frame;
  const { panels, tables, notes, caption, instruction } = shown;
  return { ...frame, panels, tables, notes, caption, instruction, drafted: true };
}

/**
 * @param {State} state
 * @param {Pick<Work, "scene" | "choice">} work
 */
const restored = (state, { scene, choice }) =>
  scene && scene !== state.scene ? edited(state, { ...recorded(state, scene), choice }) : { ...state, choice };

/**
 * The visitor's work, taken along to a tab.
 * @param {State} state
 * @param {Work} work
 * @param {Scene} scene
 */
const carried = (state, work, scene) => forked(state, { ...work, scene, opened: scene });

/** @param {State} state */
function withoutLessonWorks(state) {
  const works = Object.entries(state.works).filter(([key]) => key.startsWith(state.prefix));
  return { ...state, works: Object.fromEntries(works) };
}

/** @type {{ [Type in keyof Actions]: (state: State, action: Actions[Type]) => State }} */
const ACTIONS = {
  change(state, { patch, live }) {
    if (!state.scene) return state;
    if (patch.pick) return { ...state, picks: [...state.picks, /** @type {PickMessage["pick"]} */ (patch.pick)] };
    const scene = /** @type {Scene} */ ({ ...state.scene, ...patch });
    if (placeOf(scene) !== placeOf(state.scene) && !("probe" in patch)) delete scene.probe;
    const opened = "version" in patch ? scene : state.opened; // Only a whole Scene has one.
    return edited(state, { ...recorded(state, scene, Object.keys(patch)), opened }, { live });
  },
  /** The answer to the first pick. If the Scene has changed meanwhile, it is asked for again. */
  picked(state, answer) {
    if (answer.key !== state.key || answer.scene !== state.scene || state.gesture) return state;
    const rest = { ...state, picks: state.picks.slice(1) };
    return "error" in answer ? { ...rest, notice: answer.error } : ACTIONS.change(rest, { patch: answer.patch });
  },
  /** Run or Cancel. The Scene is the same, and its copy has it drawn anew. */
  limit: (state, { limits }) => ({ ...state, limits: { ...state.limits, ...limits }, scene: { ...state.scene } }),
  /** Until `end`, all changes are one step of Undo. */
  begin: (state) => ({ ...state, gesture: state.gesture ?? { recorded: false } }),
  end: (state) => ({ ...state, gesture: null }),
  undo: (state) => edited(state, undoOrRedo(state, "past", "future")),
  redo: (state) => edited(state, undoOrRedo(state, "future", "past")),
  restart: (state) => restored(state, { scene: state.opened, choice: null }),
  reset: (state) => (state.talk?.key === state.key ? restored(state, state.talk) : ACTIONS.restart(state, {})),
  /** A talk starts fresh: every step of a lesson is as it was written, whatever a rehearsal did to it. */
  present(state, { on }) {
    if (!on) return { ...state, talk: null };
    const fresh = withoutLessonWorks(state.lesson ? ACTIONS.restart(state, {}) : state);
    return { ...fresh, talk: { key: fresh.key, scene: fresh.scene, choice: fresh.choice } };
  },

  /** The first answer to a step's question reveals its picture. */
  answer(state, { choice }) {
    const reveal = state.choice === null && state.lesson?.reveal;
    return reveal ? restored({ ...state, verdict: null }, { scene: reveal, choice }) : { ...state, choice };
  },

  want: (state, { message }) => ({ ...state, wanted: message }),
  /** A link or a lesson has been read. A step goes on from where it was left, unless it has been rewritten since. */
  open(state, { scene, lesson, notice = "", saved, typeset }) {
    if (!lesson) return { ...forked(state, newWork(scene)), notice };
    const key = `${lesson.place}#${lesson.digest ?? ""}`;
    // What was done to the picture stays from one build of a step to the next.
    const building = state.lesson?.name === lesson.name && state.lesson?.at !== lesson.at;
    const earlier = [building && state.lesson?.index === lesson.index && state.key, key];
    const works = [
      ...earlier.map((each) => each && allWorks(state)[each]),
      saved && !state.talk && { ...newWork(scene), ...saved },
    ];
    const left = works.find((work) => work && same(work.opened, scene)) || newWork(scene);
    const shown = { notice, typeset: { ...state.typeset, ...typeset }, ...(!scene && { frame: NO_FRAME }) };
    const next = { ...switchedTo(state, key, left, lesson), ...shown };
    return state.talk && !lesson.place ? withoutLessonWorks(next) : next; // From the list, another talk begins.
  },
  /** Back or Forward. */
  revisit: (state, { key }) => switchedTo(state, key, allWorks(state)[key]),
  /** Take the visitor's work along to a view: to the tab that the Frame names, or the one that was left. */
  turn(state, { view }) {
    const work = visitorWork(state);
    if (!work?.scene) return state;
    const tab = (state.drawnKey === state.visitorKey && state.frame.onward?.[view]) || state.tabs[view] || "";
    return carried(state, work, view === viewOf(work.scene) ? work.scene : turnedTo(work.scene, view, tab));
  },
  /** Take it along to a tab of the gallery. A visitor who has none begins with `fresh`. */
  visit(state, { view, tab, fresh }) {
    const work = visitorWork(state) ?? newWork(fresh);
    return carried(state, work, turnedTo(work.scene ?? fresh, /** @type {ViewName} */ (view), tab));
  },
  /** Neither Back nor Undo may bring back what Recent has forgotten. */
  forget(state, { cleared }) {
    /** @type {(work: Work) => Work} */
    function clearedWork(work) {
      const scenes = [work.scene, work.opened, ...[...work.past, ...work.future].map(({ scene }) => scene)];
      const holdsIt = scenes.some((scene) => scene && cleared(scene) !== scene);
      return holdsIt ? newWork(work.scene && cleared(work.scene)) : work;
    }
    const entries = Object.entries(allWorks(state));
    const works = Object.fromEntries(entries.map(([key, work]) => [key, clearedWork(work)]));
    return { ...state, ...works[state.key ?? ""], works };
  },

  drawn(state, { request, key, frame, typeset, verdict }) {
    if (key !== state.key) return state;
    const { chart, data, layers } = state.frame; // A draft comes without these.
    return {
      ...state,
      answered: request,
      frame: request.draft ? { ...frame, chart, data, layers } : withWholeDraft(state, request, frame),
      drawn: request.scene,
      drawnKey: key,
      typeset: { ...state.typeset, ...typeset },
      verdict: verdict ?? state.verdict,
    };
  },
  /** While the host is out of reach: the Frame of an earlier Scene, with the present points. */
  sketch: (state, { scene, frame, editable }) => ({
    ...state,
    frame,
    drawn: scene,
    answered: editable ? { epoch: state.epoch } : {},
  }),
  /** A Scene was refused. Take back the step that set `field`, or else go back to the last Scene that was drawn. */
  refused(state, { request, key, error, field: name }) {
    if (key !== state.key || !state.scene) return state;
    const field = /** @type {keyof Scene | undefined} */ (name);
    const told = { ...state, answered: request, notice: error };
    const stale = field ? state.scene[field] !== request.scene[field] : state.scene !== request.scene;
    if (stale) return told;
    const drawnHere = state.drawnKey === key && state.drawn !== state.scene;
    const past = state.past.at(-1)?.scene === state.drawn ? state.past.slice(0, -1) : state.past;
    const mended = (field && withoutStep(state, field)) || (drawnHere && { scene: state.drawn, past });
    return mended ? { ...told, ...mended, epoch: state.epoch + 1 } : { ...told, frame: NO_FRAME, drawn: state.scene };
  },

  /** Lines that the Frame no longer names are dropped. */
  errors(state, { lines: arrived }) {
    const lines = { ...state.errorLines, ...arrived };
    const named = state.frame.controls.flatMap((each) => (each.kind === "slider" ? each.traces : []));
    return { ...state, errorLines: Object.fromEntries(named.map(({ key }) => [key, lines[key]])) };
  },
  /** At a place on a slider's curve, or at none. */
  point: (state, { pointed }) => ({ ...state, pointed, ghost: pointed ? state.ghost : [] }),
  ghost: (state, { ghost }) => (state.pointed ? { ...state, ghost } : state),

  choose(state, { tool }) {
    const { title } = state.frame;
    const adding = tool.action === "add" ? tool.name : state.tools[title]?.adding;
    return { ...state, tools: { ...state.tools, [title]: { name: tool.name, adding } } };
  },
  /** It also ends the wait for a link or a lesson that cannot be opened. */
  tell: (state, { notice }) => ({ ...state, notice, wanted: null }),
  embed: (state, { figure }) => ({ ...state, embedded: true, figure }),
  unfold: (state, { folds }) => ({ ...state, unfolded: { ...state.unfolded, ...folds } }),
  connection: (state, { offline }) => ({ ...state, offline }),
  /** The page has another theme, so whatever is drawn in its colours is drawn anew. */
  theme: (state) => state,
};

/**
 * @template {keyof Actions} Type
 * @param {State} state
 * @param {{ type: Type } & Actions[Type]} action
 */
export function reduce(state, action) {
  const next = ACTIONS[action.type](state, action);
  return next.pointed && next.scene !== state.scene ? ACTIONS.point(next, { pointed: null }) : next;
}
