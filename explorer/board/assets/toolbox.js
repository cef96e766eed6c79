// Which tool is in hand.

import { place } from "./edits.js";
import { emit, store } from "./store.js";

export const toolbox = {
  chosen: { name: "", adding: "" }, // the tool in hand, and the last one that adds pairs
  inHand(chosen = toolbox.chosen) {
    const { tools } = store.frame;
    return tools.find((tool) => tool.name === chosen.name) ?? tools[0];
  },
  adding() {
    const adders = store.frame.tools.filter((tool) => tool.action === "add");
    return adders.find((tool) => tool.name === toolbox.chosen.adding) ?? adders[0];
  },
};

export function choose(tool) {
  const held = toolbox.inHand();
  toolbox.chosen = { name: tool.name, adding: tool.action === "add" ? tool.name : toolbox.chosen.adding };
  // The probe goes away with its tool.
  if (held.field === "probe" && tool !== held && store.scene.probe?.length) place("probe", null);
  emit("status");
}
