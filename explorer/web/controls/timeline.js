// The buttons and the slider of a Frame's timeline.

import { prose } from "../dom/text.js";
import { button, div, h, select } from "../dom/view.js";
import { control } from "./controls.js";
import { isRare } from "./folds.js";
import { RangeInput } from "./slider.js";

const SPEEDS = [0.5, 1, 2, 4];
const ICONS = {
  Rewind: "M3 3h2v10H3zM13 3v10L5.5 8z",
  "Step back": "M10 2.5 11.5 4l-4 4 4 4-1.5 1.5L4.5 8z",
  Play: "M4 2v12l10-6z",
  Pause: "M4 3h3v10H4zM9 3h3v10H9z",
  "Step forward": "M6 2.5 4.5 4l4 4-4 4L6 13.5 11.5 8z",
  "To the end": "M11 3h2v10h-2zM3 3v10l7.5-5z",
};

/** @param {keyof typeof ICONS} name */
const icon = (name) => h("svg", { viewBox: "0 0 16 16", class: "icon" }, h("path", { d: ICONS[name] }));

/** @param {Board["player"]} player */
function speedMenu(player) {
  const [texts, props] = [SPEEDS.map((speed) => `${speed}×`), { "aria-label": "Speed", title: "Speed" }];
  return select(
    { ...props, "data-rare": true },
    texts,
    SPEEDS.indexOf(player.speed),
    (n) => (player.speed = SPEEDS[n]),
  );
}

/** @type {(board: Board, spec: Timeline) => View} */
export function timeline({ store, player }, spec) {
  const rarity = { "data-rare": isRare(store.state, "stepping") };
  /** @type {(name: keyof typeof ICONS, by: number) => View} */
  const stepper = (name, by) =>
    button({ "aria-label": name, title: name, ...rarity }, () => player.step(by), icon(name));
  const action = player.playing ? "Pause" : "Play";
  const play = button({ class: "play" }, player.playOrPause, icon(action), h("span", {}, action));
  const back = [stepper("Rewind", -Infinity), stepper("Step back", -1)];
  const track = { name: "step", min: 0, max: spec.count - 1, "aria-label": "Step", "aria-valuetext": spec.label };
  /** @param {number} to */
  function moved(to) {
    player.pause();
    player.go(spec, to, false);
  }
  return div(
    "timeline",
    div("group", back, play, stepper("Step forward", 1), stepper("To the end", Infinity)),
    h(RangeInput, { store, value: player.position(spec), moved, ...track, ...rarity }),
    speedMenu(player),
    h("div", { class: "group", ...rarity }, spec.restart && control(store, spec.restart)),
    h("span", { class: "label" }, prose(spec.label)),
  );
}
