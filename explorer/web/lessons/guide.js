// A lesson's step shows only the controls and tools that it names.

/** `only` holds names, or labels, or is null for all. */
export function guided(frame, only) {
  if (!only) return { ...frame, tabs: null, example: null };
  const wanted = ({ name, field, label }) =>
    (field ? [name, field] : [name, label]).some((each) => only.includes(each));
  const sprays = (tool) => tool.action === "add" && only.includes("spray"); // It takes its class from these.
  return {
    ...frame,
    // Beside a lesson's words there is no room for two panels and a column.
    layout: frame.panels.length > 1 ? "wide" : frame.layout,
    tabs: null,
    example: null,
    download: false,
    clear: only.includes("clear") ? frame.clear : null,
    timeline: only.includes("timeline") ? frame.timeline : null,
    tools: frame.tools.filter((tool) => only.includes(tool.name) || sprays(tool)),
    actions: frame.actions.filter(wanted),
    controls: frame.controls.filter(wanted),
    panels: frame.panels.map((panel) => ({ ...panel, controls: panel.controls.filter(wanted) })),
  };
}
