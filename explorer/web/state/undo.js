// The steps of Undo. Each is undone and redone where it can be seen.

const MAX_UNDO = 200;
const LOOKING = ["view", "tab", "step", "probe", "zoom"]; // ways of looking, which make no step
const POINTS = ["points", "labels", "curve", "row", "row_labels"];

/** @param {Viewpoint} scene */
export const placeOf = ({ view = "compare", tab = "" }) => `${view}/${tab}`;

/**
 * @param {Viewpoint} scene
 * @returns {Required<Viewpoint>}
 */
const viewpointOf = ({ view = "compare", tab = "", zoom = null }) => ({ view, tab, zoom });

/**
 * A timeline's step and the probe belong to the tab on which they were set. A visitor who has chosen no data
 * meets Centers on its `welcome` example.
 * @param {Scene} scene
 * @param {Scene["view"]} view
 * @param {string} tab
 * @returns {Scene}
 */
export function turnedTo({ probe: _probe, welcome: _welcome, ...scene }, view, tab) {
  const welcome = view === "centers" && !scene.data && !scene.points;
  return { ...scene, view, tab, step: null, ...(welcome && { welcome }) };
}

/**
 * @param {Scene} scene
 * @param {Required<Viewpoint>} viewpoint
 */
function seenFrom(scene, viewpoint) {
  const { view, tab, zoom } = viewpoint;
  const turned = placeOf(scene) === placeOf(viewpoint) ? scene : turnedTo(scene, view, tab);
  return zoom === (scene.zoom ?? null) ? turned : { ...turned, zoom };
}

/** @param {UndoStep} step */
const changesTab = ({ scene, other }) => placeOf(scene) !== placeOf(other);

/**
 * What changes in the state when `scene` takes over by an edit of `fields`.
 * @param {State} state
 * @param {Scene} scene
 * @returns {Partial<State>}
 */
export function recorded(state, scene, fields = Object.keys(scene)) {
  const { gesture, past, choice } = state;
  if (!state.scene || gesture?.recorded || fields.every((field) => LOOKING.includes(field))) return { scene };
  const steps = [...past.slice(1 - MAX_UNDO), { scene: state.scene, choice, other: viewpointOf(scene) }];
  return { scene, past: steps, future: [], gesture: gesture && { ...gesture, recorded: true } };
}

/**
 * Whether the picture on show has the points in which two Scenes differ or, if they differ in none, a control for it.
 * @param {State} state
 * @param {Scene} first
 * @param {Scene} second
 */
function showsDifference({ frame, drawn }, first, second) {
  if (placeOf(drawn) !== placeOf(first)) return false;
  const fields = /** @type {Array<keyof Scene>} */ (Object.keys({ ...first, ...second }));
  const changed = fields.filter((field) => !LOOKING.includes(field) && first[field] !== second[field]);
  const points = changed.filter((field) => POINTS.includes(field));
  if (points.length) {
    const manyClasses = [first, second].some(({ labels }) => labels?.some((label) => label > 1)); // A tab may show two.
    return (
      !manyClasses && points.every((field) => frame.tools.some((tool) => [tool.field, tool.labels].includes(field)))
    );
  }
  const controls = [...frame.controls, ...frame.panels.flatMap((panel) => panel.controls), ...(frame.data ?? [])];
  const names = controls.map((control) => ("field" in control ? control.field : "name" in control && control.name));
  return changed.some((field) => names.includes(field));
}

/**
 * It returns to the tab and the zoom of the edit, but stays on a tab that shows the change too.
 * @param {State} state
 * @param {"past" | "future"} from
 * @param {"past" | "future"} to
 * @returns {Partial<State> | null}
 */
export function undoOrRedo(state, from, to) {
  const step = state[from].at(-1);
  if (!step || !state.scene || state.gesture) return null;
  const stays = !changesTab(step) && showsDifference(state, state.scene, step.scene);
  const inverse = { scene: seenFrom(state.scene, step.other), choice: state.choice, other: viewpointOf(step.scene) };
  return {
    scene: stays ? seenFrom(step.scene, { ...viewpointOf(state.scene), zoom: inverse.other.zoom }) : step.scene,
    choice: step.choice,
    [from]: state[from].slice(0, -1),
    [to]: [...state[to], inverse],
  };
}

/**
 * Take back the last step that changed `field`, and keep the steps since. Null if there is none.
 * @param {State} state
 * @param {keyof Scene} field
 * @returns {Partial<State> | null}
 */
export function withoutStep({ past, scene, gesture }, field) {
  const index = past.findLastIndex((step) => step.scene[field] !== scene?.[field]);
  if (!scene || index < 0 || LOOKING.includes(field) || changesTab(past[index])) return null;
  const [before, after] = [past[index].scene, past[index + 1]?.scene ?? scene];
  /** @param {Scene} later */
  function mended(later) {
    const names = /** @type {Array<keyof Scene>} */ (Object.keys(later));
    const entries = names.map((name) => [name, later[name] === after[name] ? before[name] : later[name]]);
    return /** @type {Scene} */ (Object.fromEntries(entries.filter(([, value]) => value !== undefined)));
  }
  const since = past.slice(index + 1).map((step) => ({ ...step, scene: mended(step.scene) }));
  return {
    scene: mended(scene),
    past: [...past.slice(0, index), ...since],
    gesture: gesture && { ...gesture, recorded: false },
  };
}
