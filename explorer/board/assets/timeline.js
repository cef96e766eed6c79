// Play, pause, step and scrub through the steps that a view offers.

import { caughtUp, controlsIn, slide } from "./controls.js";
import { button, html, set, svg } from "./dom.js";
import { change, emit, on, store } from "./store.js";
import { write } from "./text.js";

const STEP_TIME = 700; // milliseconds, at normal speed
const GLIDE_SHARE = 0.7; // of a step's time; the rest is a pause
const SPEEDS = [0.5, 1, 2, 4];
const ICONS = {
  Rewind: "M3 3h2v10H3zM13 3v10L5.5 8z",
  "Step back": "M10 2.5 11.5 4l-4 4 4 4-1.5 1.5L4.5 8z",
  Play: "M4 2v12l10-6z",
  Pause: "M4 3h3v10H4zM9 3h3v10H9z",
  "Step forward": "M6 2.5 4.5 4l4 4-4 4L6 13.5 11.5 8z",
  "To the end": "M11 3h2v10h-2zM3 3v10l7.5-5z",
};

export const player = { playing: false, speed: 1, glide: 0 }; // `glide` is for the Frame being drawn
let timer = 0;
let steppedTo = null; // the Scene that the last step made

/** The step that the Scene is at, which may be ahead of the Frame. */
function position() {
  const { at, count, field } = store.frame.timeline;
  return caughtUp(field) ? at : Math.min(store.scene[field] ?? count - 1, count - 1);
}

function go(step, glides) {
  const { count, field } = store.frame.timeline;
  change({ [field]: step >= count - 1 ? null : Math.max(step, 0) }, { live: true });
  steppedTo = glides ? store.scene : null;
}

function pause() {
  player.playing = false;
  clearTimeout(timer);
  timer = 0;
  emit("status");
}

/** Take some steps, forwards or back. False if the timeline has no more that way. */
export function step(by) {
  if (!store.frame?.timeline) return false;
  const from = position();
  const to = Math.max(0, Math.min(store.frame.timeline.count - 1, from + by));
  pause();
  if (to !== from) go(to, Math.abs(by) === 1);
  return to !== from;
}

export function playOrPause() {
  if (player.playing || !store.frame?.timeline) return pause();
  player.playing = true;
  const atEnd = position() >= store.frame.timeline.count - 1;
  go(atEnd ? 0 : position() + 1, !atEnd);
}

on("frame", () => {
  const { timeline } = store.frame;
  player.glide = store.drawn === steppedTo ? (GLIDE_SHARE * STEP_TIME) / player.speed : 0;
  if (!player.playing || timer || store.drawn !== store.scene) return;
  if (!timeline || timeline.at >= timeline.count - 1) return pause();
  timer = setTimeout(() => {
    timer = 0;
    if (store.frame.timeline && store.drawnEpoch === store.epoch) go(position() + 1, true);
  }, STEP_TIME / player.speed);
});

on("change", (patch) => {
  if (!player.playing) return;
  if ("view" in patch || "tab" in patch) pause();
  else if (patch.points === null) queueMicrotask(() => store.frame.timeline && go(0, false)); // new data
});

export function makeTimeline() {
  const icon = (name) => svg("svg", { viewBox: "0 0 16 16", class: "icon" }, svg("path", { d: ICONS[name] }));
  const stepper = (name, by) => button({ "aria-label": name, title: name }, () => step(by), icon(name));
  const word = html("span");
  const play = button({ class: "play" }, playOrPause, icon("Play"), word);
  const back = [stepper("Rewind", -Infinity), stepper("Step back", -1)];
  const forward = [stepper("Step forward", 1), stepper("To the end", Infinity)];
  const range = html("input", { type: "range", name: "step", min: 0, step: 1, "aria-label": "Step" });
  const speeds = SPEEDS.map((value) => html("option", { value, selected: value === player.speed }, `${value}×`));
  const speed = html("select", { "aria-label": "Speed", title: "Speed" }, ...speeds);
  const label = html("span", { class: "label" });
  const restart = html("div", { class: "group" });
  const showRestart = controlsIn(restart);
  const buttons = html("div", { class: "group" }, ...back, play, ...forward);
  const element = html("div", { class: "timeline" }, buttons, range, speed, restart, label);

  speed.addEventListener("change", () => {
    player.speed = Number(speed.value);
  });
  slide(range, (to) => {
    pause();
    go(to, false);
  });
  return {
    element,
    update({ timeline }) {
      set(element, { "data-absent": !timeline });
      if (!timeline) return;
      const action = player.playing ? "Pause" : "Play";
      set(play.querySelector("path"), { d: ICONS[action] });
      write(word, action);
      set(range, { max: timeline.count - 1, "aria-valuetext": timeline.label });
      range.value = position();
      write(label, timeline.label);
      showRestart(timeline.restart ? [timeline.restart] : []);
    },
  };
}
