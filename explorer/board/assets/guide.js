// What a lesson asks of the board: a title, only the controls that its step needs, and its own address.

export const guide = { title: "", only: null, query: null };

/** The Frame without the controls and tools that the step does not name. */
export function guided(frame) {
  const { only } = guide;
  if (!only) return frame;
  const wanted = (item) => [item.name, item.field, item.label].some((name) => only.includes(name));
  return {
    ...frame,
    tabs: null,
    example: null,
    clear: only.includes("clear") ? frame.clear : null,
    timeline: only.includes("timeline") ? frame.timeline : null,
    tools: frame.tools.filter((tool) => only.includes(tool.name)),
    actions: frame.actions.filter(wanted),
    controls: frame.controls.filter(wanted),
    panels: frame.panels.map((panel) => ({ ...panel, controls: panel.controls.filter(wanted) })),
  };
}
