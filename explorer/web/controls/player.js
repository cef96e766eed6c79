// Playing and stepping through the steps that a Frame's timeline offers.

import { caughtUp, frameIsCurrent } from "../state/reducer.js";

const STEP_TIME = 700; // milliseconds, at normal speed
const GLIDE_SHARE = 0.7; // of a step's time; the rest is a pause

export function makePlayer(store) {
  // `glide` is the time that the Frame being drawn takes to arrive. `changed` is called when playing stops.
  const player = { playing: false, speed: 1, glide: 0, changed() {}, position, go, pause, step, playOrPause };
  const timeline = () => store.state.frame.timeline;
  let timer = 0;
  let steppedTo = null; // the Scene that the last step made

  /** The step that the Scene is at, which may be ahead of the Frame. */
  function position() {
    const { at, count, field } = timeline();
    return caughtUp(store.state, field) ? at : Math.min(store.state.scene?.[field] ?? count - 1, count - 1);
  }

  function go(to, glides) {
    const { count, field } = timeline();
    store.change({ [field]: to >= count - 1 ? null : Math.max(to, 0) }, { live: true });
    steppedTo = glides ? store.state.scene : null;
  }

  function pause() {
    player.playing = false;
    clearTimeout(timer);
    timer = 0;
    player.changed();
  }

  /** Take some steps, forwards or back. False if the timeline has no more that way. */
  function step(by) {
    if (!timeline()) return false;
    const from = position();
    const to = Math.max(0, Math.min(timeline().count - 1, from + by));
    pause();
    if (to !== from) go(to, Math.abs(by) === 1);
    return to !== from;
  }

  function playOrPause() {
    if (player.playing || !timeline()) return pause();
    player.playing = true;
    const atEnd = position() >= timeline().count - 1;
    go(atEnd ? 0 : position() + 1, !atEnd);
  }

  function arrived({ drawn, scene }) {
    player.glide = drawn === steppedTo ? (GLIDE_SHARE * STEP_TIME) / player.speed : 0;
    if (!player.playing || timer || drawn !== scene) return;
    if (!timeline() || timeline().at >= timeline().count - 1) return pause();
    timer = setTimeout(() => {
      timer = 0;
      if (timeline() && frameIsCurrent(store.state)) go(position() + 1, true);
    }, STEP_TIME / player.speed);
  }

  store.watch((now, before, { patch = {} }) => {
    if (now.frame !== before.frame) arrived(now);
    else if (!player.playing) return;
    else if (now.key !== before.key || "tab" in patch) pause();
    else if (patch.points === null && timeline()) go(0, false); // new data
  });
  return player;
}
