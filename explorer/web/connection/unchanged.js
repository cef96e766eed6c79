// What has not changed need not travel again. `explorer.answers.unchanged` is the other side.

import { decode } from "./wire.js";

const LONG = 200; // entries of a list, or characters of a text

/** @typedef {FrameAnswer & {parts?: Record<string, NdArray>}} AnswerInParts */

/** @type {(value: unknown) => boolean} */
function isLong(value) {
  if (typeof value === "string" || Array.isArray(value)) return value.length > LONG;
  return Object.values(value ?? {}).some(isLong);
}

/**
 * Asks through `exchange`, which must keep the messages in order. Whoever asks sees only whole Scenes and Frames.
 * A part of a draft that has not changed is the very object that the last draft had.
 * @param {Host["ask"]} exchange
 * @returns {Host["ask"]}
 */
export function sendingChanges(exchange) {
  /** @type {Map<string, {value: unknown, version: string}>} The long fields of the last Scene sent. */
  let sent = new Map();
  /** @type {Map<string, unknown>} The parts of the last draft, by digest. */
  let held = new Map();

  /** @param {Scene} whole */
  function shortened(whole) {
    /** @type {Record<string, unknown>} */
    const scene = { ...whole };
    /** @type {Record<string, string>} */
    const versions = {};
    const before = sent;
    sent = new Map();
    for (const [name, value] of Object.entries(whole).filter(([, value]) => isLong(value))) {
      const last = before.get(name);
      const unchanged = last && last.value === value;
      if (unchanged) delete scene[name];
      versions[name] = unchanged ? last.version : Math.random().toString(36);
      sent.set(name, { value, version: versions[name] });
    }
    return { scene, versions };
  }

  /** @type {(answer: AnswerInParts, known: typeof held) => FrameAnswer} */
  function assembled({ frame, parts = {}, ...rest }, known) {
    held = new Map();
    /** @type {<T>(value: T) => T} */
    function whole(value) {
      const digest = /** @type {{part?: string} | null} */ (value)?.part;
      if (!digest) return value;
      held.set(digest, known.get(digest) ?? decode(parts[digest].buffer, parts[digest].byteOffset));
      return /** @type {typeof value} */ (held.get(digest));
    }
    const fields = Object.fromEntries(Object.entries(frame).map(([name, value]) => [name, whole(value)]));
    const panels = frame.panels.map((panel) => ({ ...panel, layers: panel.layers.map(whole) }));
    return { ...rest, frame: { ...frame, ...fields, panels } };
  }

  return async (message) => {
    if (!("scene" in message)) return exchange(message);
    const known = held;
    const holds = "draft" in message && message.draft ? [...known.keys()] : undefined;
    const send = () => exchange({ ...message, ...shortened(message.scene), holds });
    let reply = await send();
    if ("error" in reply && reply.field === "versions") {
      sent.clear();
      reply = await send();
    }
    if (!holds || !("frame" in reply)) return reply;
    return /** @type {typeof reply} */ (assembled(/** @type {AnswerInParts} */ (reply), known));
  };
}
