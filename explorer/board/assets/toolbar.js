// The tools, with Undo, Redo and Clear.

import { controlsIn } from "./controls.js";
import { button, html, keyed, set } from "./dom.js";
import { swatch } from "./legend.js";
import { presenterButtons } from "./presenter.js";
import { change, redo, store, undo } from "./store.js";
import { theme } from "./theme.js";
import { choose, toolbox } from "./toolbox.js";

function toolButton(first) {
  let tool = first;
  const picture = tool.mark ? [swatch({ kind: "marks", shapes: [tool.mark[0]], colors: [tool.mark[1]] })] : [];
  const element = button({ "data-tool": tool.name }, () => choose(tool), ...picture, html("span", {}, tool.label));
  return {
    element,
    update(next) {
      tool = next;
      set(element, { title: tool.hint, "aria-pressed": String(tool === toolbox.inHand()) });
    },
  };
}

export function makeToolbar() {
  const tools = html("div", { class: "options", role: "group", "aria-label": "Tools" });
  const showTools = keyed(tools, (tool) => `${tool.name} ${tool.label} ${theme.name}`, toolButton);
  const back = button({ title: "Undo (Ctrl+Z)" }, undo, "Undo");
  const forward = button({ title: "Redo (Ctrl+Shift+Z)" }, redo, "Redo");
  const clear = button({ title: "Remove every point" }, () => change(store.frame.clear), "Clear");
  const example = button({ title: "Show this view's own example" }, () => change(store.frame.example), "Example");
  const history = html("div", { class: "group history" }, back, forward, clear, example);
  const actions = html("div", { class: "group" });
  const showActions = controlsIn(actions);
  return {
    element: html("div", { class: "toolbar" }, tools, history, actions, presenterButtons),
    update(frame) {
      showTools(frame.tools);
      showActions(frame.actions);
      set(back, { disabled: !store.past.length });
      set(forward, { disabled: !store.future.length });
      set(clear, { hidden: !frame.clear });
      set(example, { hidden: !frame.example });
    },
  };
}

addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
  if (event.target.matches("textarea, input[type=text], input[type=number]")) return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)();
});
