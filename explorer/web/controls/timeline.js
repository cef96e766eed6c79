// The buttons and the slider of a Frame's timeline.

import { button, div, html, set, svg } from "../dom/dom.js";
import { write } from "../dom/text.js";
import { controlsIn } from "./controls.js";
import { isRare } from "./folds.js";
import { listenToRange } from "./slider.js";

const SPEEDS = [0.5, 1, 2, 4];
const ICONS = {
  Rewind: "M3 3h2v10H3zM13 3v10L5.5 8z",
  "Step back": "M10 2.5 11.5 4l-4 4 4 4-1.5 1.5L4.5 8z",
  Play: "M4 2v12l10-6z",
  Pause: "M4 3h3v10H4zM9 3h3v10H9z",
  "Step forward": "M6 2.5 4.5 4l4 4-4 4L6 13.5 11.5 8z",
  "To the end": "M11 3h2v10h-2zM3 3v10l7.5-5z",
};

/** @param {Board} board */
export function makeTimeline({ store, player }) {
  /** @param {keyof typeof ICONS} name */
  const icon = (name) => svg("svg", { viewBox: "0 0 16 16", class: "icon" }, svg("path", { d: ICONS[name] }));
  /** @type {(name: keyof typeof ICONS, by: number) => Element} */
  const stepper = (name, by) => button({ "aria-label": name, title: name }, () => player.step(by), icon(name));
  const word = html("span");
  const play = button({ class: "play" }, player.playOrPause, icon("Play"), word);
  const back = [stepper("Rewind", -Infinity), stepper("Step back", -1)];
  const forward = [stepper("Step forward", 1), stepper("To the end", Infinity)];
  const range = html("input", { type: "range", name: "step", min: 0, step: 1, "aria-label": "Step" });
  const speeds = SPEEDS.map((value) => html("option", { value, selected: value === player.speed }, `${value}×`));
  const speed = html("select", { "aria-label": "Speed", title: "Speed", "data-rare": true }, ...speeds);
  const label = html("span", { class: "label" });
  const restart = div("group");
  const showRestart = controlsIn(restart, store);
  const buttons = div("group", ...back, play, ...forward);
  const element = div("timeline", buttons, range, speed, restart, label);

  speed.addEventListener("change", () => {
    player.speed = Number(speed.value);
  });
  listenToRange(range, store, (to) => {
    player.pause();
    if (store.state.frame.timeline) player.go(store.state.frame.timeline, to, false);
  });

  function update() {
    const { timeline } = store.state.frame;
    set(element, { "data-absent": !timeline });
    if (!timeline) return;
    for (const each of [...back, ...forward, range, restart])
      set(each, { "data-rare": isRare(store.state, "stepping") });
    const action = player.playing ? "Pause" : "Play";
    set(play.getElementsByTagName("path")[0], { d: ICONS[action] });
    write(word, action);
    set(range, { max: timeline.count - 1, "aria-valuetext": timeline.label });
    range.valueAsNumber = player.position(timeline);
    write(label, timeline.label);
    showRestart(timeline.restart ? [timeline.restart] : []);
  }

  player.changed = update;
  return { element, update };
}
