// The steps of Undo. A step is { scene, choice, moved }, and `moved` says that it led to another view or tab.

const MAX_UNDO = 200;
const NOT_RECORDED = ["view", "tab", "step", "probe"]; // ways of looking

const placeOf = ({ view = "compare", tab = "" }) => `${view}/${tab}`;

/** What changes in the state when `scene` takes over by an edit of `fields`. */
export function recorded(state, scene, fields = Object.keys(scene)) {
  const { gesture, past, choice } = state;
  if (gesture?.recorded || fields.every((field) => NOT_RECORDED.includes(field))) return { scene };
  const step = { scene: state.scene, choice, moved: placeOf(scene) !== placeOf(state.scene) };
  const steps = [...past.slice(1 - MAX_UNDO), step];
  return { scene, past: steps, future: [], gesture: gesture && { ...gesture, recorded: true } };
}

/** Undo or Redo. It stays on the tab on show, unless the step itself led away from one. */
export function undoOrRedo(state, from, to) {
  const { scene, choice, moved } = state[from].at(-1);
  const { view = "compare", tab = "" } = state.scene;
  return {
    scene: moved || placeOf(scene) === placeOf(state.scene) ? scene : { ...scene, view, tab, step: null },
    choice,
    [from]: state[from].slice(0, -1),
    [to]: [...state[to], { scene: state.scene, choice: state.choice, moved }],
  };
}

/** Take back the last step that changed `field`, and keep the steps since. Null if there is none. */
export function withoutStep({ past, scene, gesture }, field) {
  const index = past.findLastIndex((step) => step.scene[field] !== scene[field]);
  if (index < 0 || past[index].moved) return null;
  const [before, after] = [past[index].scene, past[index + 1]?.scene ?? scene];
  const mended = (later) => {
    const entries = Object.entries(later).map(([name, value]) => [name, value === after[name] ? before[name] : value]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  };
  const since = past.slice(index + 1).map((step) => ({ ...step, scene: mended(step.scene) }));
  return {
    scene: mended(scene),
    past: [...past.slice(0, index), ...since],
    gesture: gesture && { ...gesture, recorded: false },
  };
}
