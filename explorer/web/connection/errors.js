// Asks the host for the sliders' error curves once the hand rests, and for the ghost of a setting that is pointed at.

import { busy } from "../state/reducer.js";
import { pause } from "./frames.js";

const REST = 60; // milliseconds without a new Frame, after which a hand that still holds on is at rest

/** As `explorer.views.slider_errors` writes the hard margin's C. */
export const HARD = 1e300;

/** @param {Slider} slider */
export const settingOf = ({ value, shown }) => (shown === "∞" ? HARD : value);

/** @type {(slider: Slider, line?: ErrorLine) => boolean} */
export const isComplete = (slider, line) => Boolean(line?.whole && line.values.includes(settingOf(slider)));

/** @param {State} state */
const lacking = ({ frame, errorLines }) =>
  frame.controls
    .filter((each) => each.kind === "slider")
    .flatMap((slider) => slider.traces.map((trace) => ({ ...trace, slider })))
    .filter(({ slider, key }) => !isComplete(slider, errorLines[key]));

/**
 * @param {Store} store
 * @param {Host} host
 */
export function followErrors(store, host) {
  let timer = 0;
  let [filling, fetchingGhost] = [false, false];
  let changedAt = 0;

  function resting() {
    const { state } = store;
    return !busy(state) && !state.offline && (!state.gesture || performance.now() - changedAt >= REST - 1);
  }

  /** One message at a time, and none while a Frame is due. */
  async function fill() {
    if (filling) return;
    filling = true;
    while (resting() && lacking(store.state).length) {
      const wanted = lacking(store.state);
      const along = /** @type {ErrorsMessage["along"]} */ (wanted.map(({ slider, model }) => [slider.field, model]));
      const reply = await host.ask({ ask: "errors", scene: store.state.drawn, along });
      if ("error" in reply) break; // The curves stay faded.
      const { curves = [], pending } = reply;
      const shown = curves.flatMap((line, n) => (line.whole || pending ? [[wanted[n].key, line]] : []));
      if (shown.length) store.dispatch("errors", { lines: Object.fromEntries(shown) });
      if (pending) await pause();
    }
    filling = false;
  }

  /** The ghost is the boundary of a draft that is never shown. The newest setting replaces those waiting. */
  async function fetchGhost() {
    const { pointed, drawn } = store.state;
    if (fetchingGhost || !pointed) return;
    fetchingGhost = true;
    const reply = await host.ask({ scene: /** @type {Scene} */ ({ ...drawn, ...pointed.patch }), draft: true });
    const frame = "frame" in reply ? reply.frame : null;
    const ghost = (frame?.panels[0].layers ?? [])
      .filter((layer) => layer.kind === "lines")
      .filter(({ name }) => pointed.models.some((model) => name === `${model}-boundary`))
      .map((line) => ({ ...line, name: `ghost-${line.name}`, width: 8, dash: [], opacity: 0.35, glide: false }));
    store.dispatch("ghost", { ghost });
    if (frame?.pending) await pause();
    fetchingGhost = false;
    if (frame?.pending || store.state.pointed !== pointed) fetchGhost();
  }

  store.watch((now, before) => {
    if (now.pointed !== before.pointed) fetchGhost();
    if (now.frame === before.frame && now.gesture === before.gesture && now.offline === before.offline) return;
    changedAt = performance.now();
    clearTimeout(timer);
    timer = setTimeout(fill, now.gesture ? REST : 0);
  });
}
