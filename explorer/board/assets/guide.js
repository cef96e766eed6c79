// What a lesson asks of the board: a title, only the controls that its step needs, and its own address.

export const UNGUIDED = { title: "", only: null, query: null };
export const guide = { ...UNGUIDED };

/** The Frame without the controls and tools that the step does not name. */
export function guided(frame) {
  const { only, query } = guide;
  if (!query) return frame;
  if (!only) return { ...frame, tabs: null, example: null };
  const wanted = (control) => only.includes(control.field ?? control.label);
  const sprays = (tool) => tool.action === "add" && only.includes("spray"); // It takes its class from these.
  return {
    ...frame,
    // Beside a lesson's words there is no room for two panels and a column.
    layout: frame.panels.length > 1 ? "wide" : frame.layout,
    tabs: null,
    example: null,
    clear: only.includes("clear") ? frame.clear : null,
    timeline: only.includes("timeline") ? frame.timeline : null,
    tools: frame.tools.filter((tool) => only.includes(tool.name) || sprays(tool)),
    actions: frame.actions.filter(wanted),
    controls: frame.controls.filter(wanted),
    panels: frame.panels.map((panel) => ({ ...panel, controls: panel.controls.filter(wanted) })),
  };
}
