// What the browser remembers of the lessons, in all its tabs.

import { read, write } from "../state/storage.js";

const KEY = "rbf-explorer-lessons";

let latest = {
  done: {}, // for each lesson, the steps that were read, answered or solved
  steps: {}, // for each place with a question or a task: the answer, and the picture that goes with it
  file: null, // { name, text } of the lesson file opened last
  preview: null, // the same of the deck editor's draft, when it was last previewed
};
let unsaved = false;

export const progress = () => (unsaved ? latest : { ...latest, ...read("localStorage", KEY) });

export function remember(changes) {
  latest = { ...progress(), ...changes };
  unsaved = !write("localStorage", KEY, latest.steps, (steps) => ({ ...latest, steps }));
}

/** The text of the teacher's own lesson that a place may need. */
export function fileFor(place) {
  const { file, preview } = progress();
  return (preview?.name === new URLSearchParams(place).get("lesson") ? preview : file)?.text;
}

export const stepsDone = (lesson) => progress().done[lesson] ?? [];

export function markDone(lesson, index) {
  const { done } = progress();
  if (!done[lesson]?.includes(index)) remember({ done: { ...done, [lesson]: [...(done[lesson] ?? []), index] } });
}

export function keepStep({ key, scene, choice, opened }) {
  const { [key]: _, ...others } = progress().steps;
  remember({ steps: { ...others, [key]: { scene, choice, opened } } });
}
