// What the browser remembers of the lessons. Storage may be full or forbidden; then it lasts until a reload.

const KEY = "rbf-explorer-lessons";

function recalled() {
  try {
    return JSON.parse(localStorage.getItem(KEY));
  } catch {
    return null;
  }
}

export const progress = {
  done: {}, // for each lesson, the steps that were read, answered or solved
  answered: null, // { place, choice } of the question on show
  file: null, // { name, text } of the lesson file opened last
  ...recalled(),
};

// Each step's answer lasts as long as the board keeps that step's Scene: until a reload.
export const answers = new Map(progress.answered ? [[progress.answered.place, progress.answered]] : []);

export function noteAnswer(place, choice) {
  answers.set(place, choice === null ? null : { place, choice });
  remember({ answered: answers.get(place) });
}

export function remember(changes) {
  Object.assign(progress, recalled(), changes); // Another tab may have got further.
  try {
    localStorage.setItem(KEY, JSON.stringify(progress));
  } catch {}
}

export const stepsDone = (lesson) => progress.done[lesson] ?? [];

export function markDone(lesson, index) {
  const done = recalled()?.done ?? progress.done;
  remember({ done: { ...done, [lesson]: [...new Set([...(done[lesson] ?? []), index])] } });
}
