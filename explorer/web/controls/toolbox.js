// Which tool is active. Each tab starts with its first.

import { place } from "../input/edits.js";

/**
 * @param {Pick<State, "frame" | "tools">} state
 * @returns {Tool | undefined}
 */
export function activeTool({ frame, tools }) {
  return frame.tools.find((tool) => tool.name === tools[frame.title]?.name) ?? frame.tools[0];
}

/**
 * The tool whose class the spray takes.
 * @param {Pick<State, "frame" | "tools">} state
 * @returns {Tool | undefined}
 */
export function addingTool({ frame, tools }) {
  const adders = frame.tools.filter((tool) => tool.action === "add");
  return adders.find((tool) => tool.name === tools[frame.title]?.adding) ?? adders[0];
}

/**
 * @param {Store} store
 * @param {Tool} tool
 */
export function choose(store, tool) {
  const held = activeTool(store.state);
  store.dispatch("choose", { tool });
  // The probe goes away with its tool.
  if (held?.field === "probe" && tool !== held && store.state.scene?.probe?.length) place(store, "probe", null);
}
