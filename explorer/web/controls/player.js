// Playing and stepping through the steps that a Frame's timeline offers.

import { caughtUp, frameIsCurrent } from "../state/reducer.js";

const STEP_TIME = 700; // milliseconds, at normal speed
const GLIDE_SHARE = 0.7; // of a step's time; the rest is a pause

/**
 * Whether a build or a reveal has moved along the timeline of one step's picture.
 * @param {State} before
 * @param {State} now
 */
function stepsOn(before, { lesson, choice, scene }) {
  if (!lesson?.step || lesson.name !== before.lesson?.name || lesson.index !== before.lesson.index) return false;
  return (lesson.at !== before.lesson.at || choice !== before.choice) && scene?.step !== before.scene?.step;
}

/** @param {Store} store */
export function makePlayer(store) {
  // `glide` is the time that the Frame being drawn takes to arrive. `changed` is called when playing stops.
  const player = { playing: false, speed: 1, glide: 0, changed() {}, position, go, pause, step, playOrPause };
  let timer = 0;
  /** @type {Scene | null} */
  let steppedTo = null; // the Scene that the last step made

  /**
   * The step that the Scene is at, which may be ahead of the Frame.
   * @param {Timeline} timeline
   */
  function position({ at, count, field }) {
    return caughtUp(store.state, field) ? at : Math.min(Number(store.state.scene?.[field] ?? count - 1), count - 1);
  }

  /**
   * @param {Timeline} timeline
   * @param {number} to
   * @param {boolean} glides
   */
  function go({ count, field }, to, glides) {
    store.change({ [field]: to >= count - 1 ? null : Math.max(to, 0) }, { live: true });
    steppedTo = glides ? store.state.scene : null;
  }

  function pause() {
    player.playing = false;
    clearTimeout(timer);
    timer = 0;
    player.changed();
  }

  /**
   * Take some steps, forwards or back. False if the timeline has no more that way.
   * @param {number} by
   */
  function step(by) {
    const { timeline } = store.state.frame;
    if (!timeline) return false;
    const from = position(timeline);
    const to = Math.max(0, Math.min(timeline.count - 1, from + by));
    pause();
    if (to !== from) go(timeline, to, Math.abs(by) === 1);
    return to !== from;
  }

  function playOrPause() {
    const { timeline } = store.state.frame;
    if (player.playing || !timeline) return pause();
    player.playing = true;
    const atEnd = position(timeline) >= timeline.count - 1;
    go(timeline, atEnd ? 0 : position(timeline) + 1, !atEnd);
  }

  /** @param {State} state */
  function arrived({ drawn, scene, frame: { timeline } }) {
    const time = (STEP_TIME * (player.playing ? (timeline?.pace ?? 1) : 1)) / player.speed;
    player.glide = drawn === steppedTo ? GLIDE_SHARE * time : 0;
    if (!player.playing || timer || drawn !== scene) return;
    if (!timeline || timeline.at >= timeline.count - 1) return pause();
    timer = setTimeout(() => {
      timer = 0;
      const { timeline } = store.state.frame;
      if (timeline && frameIsCurrent(store.state)) go(timeline, position(timeline) + 1, true);
    }, time);
  }

  store.watch((now, before, action) => {
    const patch = ("patch" in action && action.patch) || {};
    if (stepsOn(before, now)) steppedTo = now.scene;
    if (now.frame !== before.frame) arrived(now);
    else if (!player.playing) return;
    else if (now.key !== before.key || "tab" in patch) pause();
    else if (patch.points === null && now.frame.timeline) go(now.frame.timeline, 0, false); // new data
  });
  return player;
}
