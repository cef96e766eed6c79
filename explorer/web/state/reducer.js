// The one owner of state: (state, action) → state. It changes nothing in place, so `===` tells what has changed.
//
// A "work" is a Scene with its Undo. Each entry of the browser's history has its own, and so has each step
// of a lesson. The work on show is spread over the state, and the others wait in `works`.

import { recorded, undoOrRedo, withoutStep } from "./undo.js";

const NO_FRAME = {
  ...{ panels: [], tools: [], actions: [], controls: [], more: [], tables: [], notes: [], formulas: [] },
  ...{ layout: "side", title: "", question: "", caption: "", instruction: "", own: {} },
};

/** `prefix` tells this page's keys from those of the pages that came before it. */
export const initial = ({ prefix = "work", works = {}, own = null } = {}) => ({
  ...newWork(null),
  key: null, // of the work on show
  works,
  own, // the key of the last work that was not a lesson's
  prefix,
  keysMade: 0,
  wanted: null, // the message that opens a link or a lesson, until it is answered
  picks: [], // from the table, each waiting for the host to turn it into a patch
  lesson: null, // the list of lessons, or one step's words
  verdict: null, // on that step's task
  gesture: null, // during a drag: { recorded }
  epoch: 0, // counts the changes after which the Frame's handles no longer fit the Scene
  answered: {}, // the last request that has had its answer: { scene, epoch, draft }
  frame: NO_FRAME,
  drawn: {}, // the Scene that `frame` shows
  drawnKey: null,
  typeset: {}, // each formula that has come so far, by its LaTeX
  limits: undefined, // once Run or Cancel is pressed: how far each long computation may go
  tabs: {}, // for each view, the tab on which it was left
  tools: {}, // for each tab: the names of the active tool, and of the last one that adds points
  talk: null, // while presenting: what the talk began with
  embedded: false, // in somebody's slide or page
  figure: null, // the names of the only controls that it shows there
  notice: "", // one line on what went wrong
  offline: false,
});

export const viewOf = (scene) => scene?.view ?? "compare";

/** Whether the Frame's handles fit the Scene. */
export const frameIsCurrent = (state) => state.answered.epoch === state.epoch;

/** Whether the Frame on show has caught up with the Scene in this field. If not, the control knows better. */
export const caughtUp = ({ scene, drawn }, field) => scene?.[field] === drawn[field];

/** Whether a Frame has yet to be asked for, or is on its way. */
export const needsFrame = (state) =>
  Boolean(state.scene) &&
  (state.answered.scene !== state.scene || !frameIsCurrent(state) || (state.answered.draft && !state.gesture));

export const busy = (state) => Boolean(state.wanted || state.picks.length || needsFrame(state) || state.frame.pending);

/** Every work by its key, the one on show last. */
export function allWorks({ works, key, scene, choice, opened, past, future }) {
  const { [key]: _, ...others } = works;
  return scene ? { ...others, [key]: { scene, choice, opened, past, future } } : works;
}

/** `choice` is the answer given to a step's question, and `opened` the Scene that the work began with. */
const newWork = (scene) => ({ scene, choice: null, opened: scene, past: [], future: [] });

/** Set the work on show aside, and take up another. */
function takenUp(state, key, work, lesson = null) {
  const own = lesson ? state.own : key;
  const tabs = state.scene && !state.lesson ? { ...state.tabs, [viewOf(state.scene)]: state.scene.tab } : state.tabs;
  const fresh = { wanted: null, picks: [], verdict: null, gesture: null, notice: "", epoch: state.epoch + 1 };
  return { ...state, works: allWorks(state), ...newWork(null), ...work, ...fresh, key, own, lesson, tabs };
}

function forked(state, work) {
  const keysMade = state.keysMade + 1;
  return takenUp({ ...state, keysMade }, `${state.prefix}-${keysMade}`, work);
}

/** The state after an edit. One that leads to another view leaves the old picture behind, for Back. */
function edited(state, work, { live = false } = {}) {
  const next = { ...state, ...work, notice: "", epoch: state.epoch + (live ? 0 : 1) };
  if (state.lesson || viewOf(next.scene) === viewOf(state.scene)) return next;
  return forked(state, allWorks(next)[state.key]);
}

/** While a Scene's own fits are under way, a whole draft of that Scene stays on show. */
function withWholeDraft({ drawn, frame: shown }, { scene }, frame) {
  if (!frame.pending || drawn !== scene || (shown.pending && !shown.drafted)) return frame;
  const { panels, tables, notes, caption, instruction } = shown;
  return { ...frame, panels, tables, notes, caption, instruction, drafted: true };
}

const restored = (state, { scene, choice }) => edited(state, { ...recorded(state, scene), choice });
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

const ACTIONS = {
  /** Change some fields. With `live`, they are ones that leave the Frame's handles in force. */
  change(state, { patch, live }) {
    if (!state.scene) return state;
    if (patch.pick) return { ...state, picks: [...state.picks, patch.pick] };
    const scene = { ...state.scene, ...patch };
    const opened = "version" in patch ? scene : state.opened; // Only a whole Scene has one.
    return edited(state, { ...recorded(state, scene, Object.keys(patch)), opened }, { live });
  },
  /** The answer to the first pick. If the Scene has changed meanwhile, it is asked for again. */
  picked(state, { key, scene, patch, error }) {
    if (key !== state.key || scene !== state.scene || state.gesture) return state;
    const rest = { ...state, picks: state.picks.slice(1) };
    return error ? { ...rest, notice: error } : ACTIONS.change(rest, { patch });
  },
  /** Run or Cancel. The Scene is the same, and its copy has it drawn anew. */
  limit: (state, { limits }) => ({ ...state, limits: { ...state.limits, ...limits }, scene: { ...state.scene } }),
  /** Until `end`, all changes are one step of Undo. */
  begin: (state) => ({ ...state, gesture: state.gesture ?? { recorded: false } }),
  end: (state) => ({ ...state, gesture: null }),
  undo: (state) => (state.past.length && !state.gesture ? edited(state, undoOrRedo(state, "past", "future")) : state),
  redo: (state) => (state.future.length && !state.gesture ? edited(state, undoOrRedo(state, "future", "past")) : state),
  restart: (state) => restored(state, { scene: state.opened, choice: null }),
  reset: (state) => (state.talk?.key === state.key ? restored(state, state.talk) : ACTIONS.restart(state)),
  present: (state, { on }) => ({
    ...state,
    talk: on ? { key: state.key, scene: state.scene, choice: state.choice } : null,
  }),

  /** The first answer to a step's question reveals its picture. */
  answer(state, { choice }) {
    const { reveal } = state.lesson;
    return reveal && state.choice === null ? restored(state, { scene: reveal, choice }) : { ...state, choice };
  },

  want: (state, { message }) => ({ ...state, wanted: message }),
  /** A link or a lesson has been read. A step goes on from where it was left, unless it has been rewritten since. */
  open(state, { scene, lesson, notice = "", saved, typeset }) {
    if (!lesson) return { ...forked(state, newWork(scene)), notice };
    const works = allWorks(state);
    // What was done to the picture stays from one build of a step to the next.
    const building = state.lesson?.name === lesson.name && state.lesson?.index === lesson.index && works[state.key];
    const left = [building, works[lesson.place], saved].find((work) => work && same(work.opened, scene));
    const shown = { notice, typeset: { ...state.typeset, ...typeset }, ...(!scene && { frame: NO_FRAME }) };
    return { ...takenUp(state, lesson.place, left ?? newWork(scene), lesson), ...shown };
  },
  /** Back or Forward. */
  revisit: (state, { key }) => takenUp(state, key, allWorks(state)[key]),
  /** Take the visitor's own work along to a view: to the tab that the Frame names, or the one that was left. */
  turn(state, { view }) {
    const work = allWorks(state)[state.own];
    const tab = (state.drawnKey === state.own && state.frame.onward?.[view]) || state.tabs[view] || "";
    const scene = view === viewOf(work.scene) ? work.scene : { ...work.scene, view, tab, step: null };
    return forked(state, { ...work, scene, opened: scene });
  },
  /** Take it along to a tab of the gallery. A visitor who has none begins with `fresh`. */
  visit(state, { view, tab, fresh }) {
    const work = allWorks(state)[state.own] ?? newWork(fresh);
    const scene = { ...work.scene, view, tab, step: null };
    return forked(state, { ...work, scene, opened: scene });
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
  /** A Scene was refused. Take back the step that set `field`, or else go back to the last Scene that was drawn. */
  refused(state, { request, key, error, field }) {
    if (key !== state.key) return state;
    const told = { ...state, answered: request, notice: error };
    const stale = field ? state.scene[field] !== request.scene[field] : state.scene !== request.scene;
    if (stale) return told;
    const drawnHere = state.drawnKey === key && state.drawn !== state.scene;
    const past = state.past.at(-1)?.scene === state.drawn ? state.past.slice(0, -1) : state.past;
    const mended = (field && withoutStep(state, field)) || (drawnHere && { scene: state.drawn, past });
    return mended ? { ...told, ...mended, epoch: state.epoch + 1 } : { ...told, frame: NO_FRAME, drawn: state.scene };
  },

  choose(state, { tool }) {
    const { title } = state.frame;
    const adding = tool.action === "add" ? tool.name : state.tools[title]?.adding;
    return { ...state, tools: { ...state.tools, [title]: { name: tool.name, adding } } };
  },
  /** It also ends the wait for a link or a lesson that cannot be opened. */
  tell: (state, { notice }) => ({ ...state, notice, wanted: null }),
  embed: (state, { figure }) => ({ ...state, embedded: true, figure }),
  connection: (state, { offline }) => ({ ...state, offline }),
};

export const reduce = (state, action) => ACTIONS[action.type](state, action);
