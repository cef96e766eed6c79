// A lesson's step, or a figure in a slide, shows only the parts that it names.

import { classKeys } from "../board/legend.js";

const ADVICE = /(?<=\.) (Try|Use|Raise|Lower) .*/; // how a note's last sentence begins, if it says what to do
const SETTING = /[γλε]|\b[KC]\b/g;

// A step that names no readouts has all but the sliders' curves, which lesson files are older than.
export const [ALL, CURVES] = ["all", "error-curves"];

/** @param {{ name: string, field?: string }} control */
const namesOf = ({ name, field }) => (field ? [name, field] : [name]);
/** @param {Tool} tool */
const unhidden = (tool) => ({ ...tool, hidden: false });
/** @type {(frame: Frame, keeps: (trace: Trace) => boolean) => (Control | Entry)[]} */
const withTraces = ({ controls }, keeps) =>
  controls.map((each) => (each.kind === "slider" ? { ...each, traces: each.traces.filter(keeps) } : each));

/**
 * Everything of a Frame that can be named, as { name, label }.
 * @param {Frame} frame
 * @returns {Array<{ name: string, label: string, field?: string, kind?: string }>}
 */
export const nameable = (frame) => [
  ...[...frame.controls, ...frame.more, ...frame.panels.flatMap(({ controls }) => controls)].map((each) => ({
    ...each,
    name: each.name || ("field" in each ? each.field : ""),
  })),
  ...(frame.timeline ? [{ name: "timeline", label: "The timeline" }] : []),
  ...frame.actions,
  ...(frame.move ? [{ name: "move", label: "The caption's move" }] : []),
  ...frame.tools.map(({ name, label }) => ({ name, label })),
  ...(frame.clear ? [{ name: "clear", label: "Clear" }] : []),
];

/**
 * The picture, its caption and its warnings, which name a control that it lacks.
 * @param {Frame} frame
 * @param {string[]} asked
 * @param {Settings} settings
 * @returns {ShownFrame}
 */
export function asFigure(frame, asked, { formerNames }) {
  const known = nameable(frame);
  /** @param {string} name */
  const exists = (name) => known.some((each) => namesOf(each).includes(name));
  const only = asked.flatMap((name) => {
    const meant = Object.hasOwn(formerNames, name) ? formerNames[name].filter(exists) : [];
    return meant.length ? meant : name;
  });
  // An empty board has no timeline, and only an edit can have made it so. A move comes and goes.
  const unknown = only.find((name) => name !== "timeline" && name !== "move" && !exists(name));
  const names = [...new Set(known.map(({ name }) => name))].join(", ");
  /** @type {Note} */
  const fault = { text: `There is no control “${unknown}”. This picture has: ${names}.`, warning: true, kind: "note" };
  const notes = [...frame.notes, ...(unknown ? [fault] : [])];
  return {
    ...guided({ ...frame, controls: withTraces(frame, () => false) }, only),
    notes,
    classes: classKeys(frame),
    tables: [],
    formulas: [],
    instruction: "",
  };
}

/**
 * Of the two models, the one whose boundary a step leaves out while it keeps the other's.
 * @param {string[] | null} layers
 */
function hiddenModel(layers) {
  const hidden = ["network", "svm"].filter((model) => !layers?.includes(`${model}-boundary`));
  return hidden.length === 1 ? hidden[0] : null;
}

/**
 * @param {Table} table
 * @param {string | null} model
 * @returns {Table}
 */
function withoutRows(table, model) {
  if (table.name !== "scores" || !model) return table;
  /** @type {(item: unknown, n: number) => boolean} */
  const kept = (_, n) => table.colors[n] !== model;
  return { ...table, rows: table.rows.filter(kept), colors: table.colors.filter(kept) };
}

/**
 * Support vectors are counted only where the picture rings them.
 * @param {Table} table
 * @param {string[] | null} layers
 * @returns {Table}
 */
function withoutUnseenParts(table, layers) {
  const unseen = table.colors.includes("svm") && layers && !layers.includes("support-vectors");
  if (!unseen || table.head.at(-1) !== "built from") return table;
  return { ...table, head: table.head.slice(0, -1), rows: table.rows.map((row) => row.slice(0, -1)) };
}

/**
 * The Frame as a lesson's step has chosen it. A list that is null keeps everything, and warnings always stay.
 * @param {Frame} frame
 * @param {LessonPage["step"]} step
 */
export function asStep(frame, { controls, layers, side_by_side: sides, readouts: asked, formulas, caption }) {
  const curves = Boolean(asked?.includes(ALL) || asked?.includes(CURVES));
  const readouts = asked?.includes(ALL) ? null : asked;
  /** @param {string} name */
  const keeps = (name) => readouts?.includes(name) ?? true;
  /** @param {Frame | Panel} owner */
  const notesOf = ({ notes }) => notes.filter((note) => note.warning || keeps("notes"));
  /** @type {(panel: Panel, names: string[] | null) => Panel} */
  const only = (panel, names) => ({
    ...panel,
    layers: panel.layers.filter(({ name }) => names?.includes(name) ?? true),
    notes: notesOf(panel),
    ...(controls && { instruction: "" }),
  });
  /** @type {(side: Side, n: number) => Panel} */
  const side = ({ title, layers: names }, n) => ({
    ...only(frame.panels[0], names),
    title,
    ...(n > 0 && { name: `${frame.panels[0].name}-${n + 1}`, controls: [] }),
  });
  /** @type {(formula: Formula) => Frame["formulas"]} */
  const titled = ({ title, tex }) => (tex ? [[title, tex]] : frame.formulas.filter(([each]) => each === title));
  const chosen = {
    panels: sides.length ? sides.map(side) : frame.panels.map((panel) => only(panel, layers)),
    tables: frame.tables
      .filter(({ name }) => keeps(name))
      .map((each) => (readouts ? { ...each, folded: false } : each))
      .map((each) => withoutUnseenParts(withoutRows(each, hiddenModel(layers)), layers)),
    chart: keeps("chart") ? frame.chart : null,
    notes: notesOf(frame),
    formulas: formulas?.flatMap(titled) ?? frame.formulas,
    ...(controls && { instruction: "" }), // It may name a control that the step has left out.
    ...(caption !== null && { caption, instruction: "", caption_due: false }),
  };
  const named = sides.length ? sides.flatMap((each) => each.layers) : layers;
  /** @param {Trace} trace */
  const traced = ({ model }) => curves && (named?.includes(`${model}-boundary`) ?? true);
  return guided({ ...frame, ...chosen, controls: withTraces(frame, traced) }, controls);
}

/**
 * `only` holds names, or is null for all.
 * @param {Frame} frame
 * @param {string[] | null} only
 * @returns {ShownFrame}
 */
function guided(frame, only) {
  const bare = { ...frame, tabs: null, move: null, example: null, data: [], layers: [] };
  if (!only) return bare;
  /** @param {{ name: string, field?: string }} control */
  const wanted = (control) => namesOf(control).some((each) => only.includes(each));
  /** @param {Button} button */
  const awaited = ({ limits, disabled }) => limits && !disabled && !frame.pending; // Without Run, nothing would come.
  /** @param {Tool} tool */
  const sprays = (tool) => tool.action === "add" && only.includes("spray"); // It takes its class from these.
  const tools = frame.tools.filter((tool) => only.includes(tool.name) || sprays(tool));
  const classes = classKeys(frame);
  const offered = nameable(frame).filter(wanted);
  return {
    ...bare,
    notes: withUsableAdvice(frame.notes, offered),
    classes: classes.length > 2 && !tools.some((tool) => tool.label_value) ? classes : [],
    // Beside a lesson's words there is no room for two panels and a column.
    layout: frame.panels.length > 1 ? "wide" : frame.layout,
    download: false,
    clear: only.includes("clear") ? frame.clear : null,
    move: only.includes("move") ? frame.move : null,
    timeline: only.includes("timeline") ? frame.timeline : null,
    tools: tools.map(unhidden),
    actions: frame.actions.filter((each) => wanted(each) || awaited(each)),
    controls: /** @type {Control[]} */ ([...frame.controls, ...frame.more].filter(wanted)),
    more: [],
    panels: frame.panels.map((panel) => ({
      ...panel,
      controls: panel.controls.filter(wanted),
      notes: withUsableAdvice(panel.notes, offered),
    })),
  };
}

/**
 * Advice to change a setting that is not on offer is left out. What went wrong stays.
 * @type {(notes: Note[], offered: ReturnType<typeof nameable>) => Note[]}
 */
function withUsableAdvice(notes, offered) {
  const settings = offered.map(({ name, label }) => (name === "hard_margin" ? "C" : label));
  /** @param {string} advice */
  const usable = (advice) => (advice.match(SETTING) ?? []).every((each) => settings.includes(each));
  return notes.map((note) => ({
    ...note,
    text: note.text.replace(ADVICE, (advice) => (usable(advice) ? advice : "")),
  }));
}
