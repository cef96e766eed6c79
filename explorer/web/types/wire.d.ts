// Generated from Python by `make format`. Do not edit.

/** A NumPy array, row by row. */
type NdArray = (Float64Array<ArrayBuffer> | Int8Array<ArrayBuffer>) & { shape: number[] };

/** New values for some of a Scene's fields, or a pick from its table. */
type Patch = { [Name in keyof Scene | "pick"]?: unknown };

type Layer = Field | Lines | Marks | TextLayer;
type Control = Slider | Switch | Choice | Button | Picker;
type Shape = "circle" | "triangle" | "square" | "wedge" | "plus" | "star" | "pentagon" | "diamond" | "handle" | "cross" | "target";
type Box = [number, number, number, number];

interface Answers {
  frame: FrameAnswer;
  errors: ErrorsAnswer;
  point: PointAnswer;
  pick: PickAnswer;
  link: SceneAnswer;
  lesson: LessonAnswer;
  preview: PreviewAnswer;
  deck: DeckAnswer;
  draft: DraftAnswer;
  slide: SlideAnswer;
  parts: PartsAnswer | Unfinished;
  download: DownloadAnswer | Unfinished;
  open: SceneAnswer;
  save: SaveAnswer;
  qr: QrAnswer;
}

interface Button {
  label: string;
  patch: Patch | "pin";
  disabled: boolean;
  hint: string;
  name: string;
  tool: string;
  limits: Record<string, number> | null;
  copies: string;
  kind: "button";
}

interface Chart {
  name: string;
  figure: Record<string, unknown>;
  pending: boolean;
}

interface Choice {
  label: string;
  options: Array<[string, Patch]>;
  selected: number;
  name: string;
  also: Patch | null;
  look: "buttons" | "menu" | "slider";
  rare: number[];
  thumbnails: Thumbnail[];
  looks: Array<[Shape, string]>;
  kind: "choice";
}

interface DeckAnswer {
  text: string;
  name: string;
  carried: string;
}

interface DeckMessage {
  ask: "deck";
  deck: Record<string, unknown>;
}

interface DownloadAnswer {
  csv: string;
  name: string;
}

interface DownloadMessage {
  ask: "download";
  scene: Scene;
  limits?: Record<string, number> | null;
}

interface DraftAnswer {
  title: string;
  summary: string;
  slides: Array<Partial<WrittenStep>>;
}

interface DraftMessage {
  ask: "draft";
  file?: string;
  query?: string;
}

interface Entry {
  field: keyof Scene;
  label: string;
  value: string;
  example: string;
  hint: string;
  name: string;
  count: keyof Scene | "";
  also: Patch | null;
  kind: "entry";
}

interface ErrorLine {
  values: number[];
  training: Array<number | null>;
  test: Array<number | null>;
  whole: boolean;
}

interface ErrorsAnswer {
  curves: ErrorLine[];
  pending: boolean;
}

interface ErrorsMessage {
  ask: "errors";
  scene: Scene;
  along: Array<["gamma" | "K" | "C", "network" | "svm"]>;
}

interface Field {
  name: string;
  values: NdArray;
  colors: [string, string];
  opacity: number;
  legend: string;
  kind: "field";
}

interface Formula {
  title: string;
  tex: string;
}

interface Frame {
  panels: Panel[];
  layout: "side" | "wide";
  tools: Tool[];
  clear: Patch | null;
  actions: Button[];
  controls: Array<Slider | Switch | Choice | Button | Picker | Entry>;
  more: Array<Slider | Switch | Choice | Button | Picker | Entry>;
  rare: string[];
  tables: Table[];
  notes: Note[];
  timeline: Timeline | null;
  caption: string;
  instruction: string;
  move: Button | null;
  caption_due: boolean;
  formulas: Array<[string, string]>;
  own: Record<string, Patch>;
  pending: boolean;
  onward: Record<string, string>;
  title: string;
  question: string;
  tabs: Choice | null;
  example: Patch | null;
  fit: Patch | null;
  download: boolean;
  link: string | null;
  chart: Chart | null;
  data: Array<Slider | Switch | Choice | Button | Picker | Note>;
  layers: Control[];
}

interface FrameAnswer {
  frame: Frame;
  typeset?: Record<string, Outlines>;
  verdict?: Verdict | null;
}

interface FrameMessage {
  ask?: "frame";
  scene: Scene;
  draft?: boolean;
  have?: string[] | null;
  task?: Task | null;
  limits?: Record<string, number> | null;
}

interface Gallery {
  place: string;
  ideas: ViewCards[];
  fresh: Scene;
  lessons: LessonCard[];
  scenes: SceneCard[];
  maxLength: number;
  example: string;
}

interface InlineFormula {
  tex: string;
  display: boolean;
}

interface LessonAnswer {
  scene: Scene | null;
  lesson: LessonPage | Gallery;
  notice?: string;
  typeset?: Record<string, Outlines>;
}

interface LessonCard {
  name: string;
  title: string;
  summary: string;
  count: number;
  digests: string[];
  kind: "own" | "deck" | "lesson";
  course: boolean;
}

interface LessonMessage {
  ask: "lesson";
  query?: string;
  file?: string;
}

interface LessonPage {
  place: string;
  carried: string;
  name: string;
  title: string;
  deck: boolean;
  own: boolean;
  course: boolean;
  digests: string[];
  digest: string;
  slides: SlidePlace[];
  index: number;
  at: number;
  step: Pick<WrittenStep, "answer" | "caption" | "controls" | "formulas" | "layers" | "question" | "readouts" | "side_by_side" | "task" | "text" | "title">;
  math: Array<[string, Array<string | InlineFormula>]>;
  reveal: Scene | null;
  solution: Scene | null;
  following: string | null;
  warning: string;
}

interface Lines {
  name: string;
  xy: NdArray;
  color: string;
  width: number;
  dash: number[];
  opacity: number;
  fill: number;
  arrow: boolean;
  glide: boolean;
  legend: string;
  radius: number;
  kind: "lines";
}

interface LinkMessage {
  ask: "link";
  view: "compare" | "interpolation" | "centers" | "network" | "margins" | "kernels" | "experiments";
  query?: string;
}

interface Marks {
  name: string;
  xy: NdArray;
  shapes: Shape[];
  colors: string[];
  style: NdArray | null;
  size: number | NdArray;
  hollow: boolean;
  opacity: number;
  handle: keyof Scene | "";
  index: NdArray | null;
  glide: boolean;
  crowd: boolean;
  legend: string;
  kind: "marks";
}

interface Messages {
  frame: FrameMessage;
  errors: ErrorsMessage;
  point: PointMessage;
  pick: PickMessage;
  link: LinkMessage;
  lesson: LessonMessage;
  preview: PreviewMessage;
  deck: DeckMessage;
  draft: DraftMessage;
  slide: SlideMessage;
  parts: PartsMessage;
  download: DownloadMessage;
  open: OpenMessage;
  save: SaveMessage;
  qr: QrMessage;
}

interface Note {
  text: string;
  warning: boolean;
  kind: "note";
}

interface Offer {
  title: string;
  files: OfferedFile[];
  text: string;
  remarks: string[];
}

interface OfferedFile {
  label: string;
  name: string;
  offered: boolean;
  data: NdArray;
}

interface OpenMessage {
  ask: "open";
  file: string;
  name?: string;
}

interface Outlines {
  box: number[];
  size: number;
  glyphs: Array<[string, string]>;
}

interface Panel {
  name: string;
  box: Box;
  layers: Layer[];
  title: string;
  axes: [string, string] | null;
  units: Box;
  square: boolean;
  editable: boolean;
  controls: Control[];
  notes: Note[];
  picks: Picks | null;
  whole: Box | null;
  least_width: number;
  instruction: string;
}

interface PartsAnswer {
  parts: Record<string, Array<[string, string]>>;
  aliases: Record<string, string>;
}

interface PartsMessage {
  ask: "parts";
  link?: string;
  reveal?: string;
}

interface PickAnswer {
  patch: Patch;
}

interface PickMessage {
  ask: "pick";
  scene: Scene;
  pick: Record<string, unknown>;
}

interface Picker {
  label: string;
  options: Array<[string, Record<string, unknown>]>;
  chosen: number[];
  name: string;
  look: "menu" | "toggles";
  disabled: number[];
  kind: "picker";
}

interface Picks {
  xy: NdArray;
  values: Record<string, unknown[]>;
  follows: boolean;
}

interface PointAnswer {
  lines: string[];
}

interface PointMessage {
  ask: "point";
  scene: Scene;
  at: [number, number];
  first?: boolean;
}

interface PreviewAnswer {
  panel: Panel;
  pending: boolean;
}

interface PreviewMessage {
  ask: "preview";
  query?: string;
  file?: string;
}

interface QrAnswer {
  link: string;
  size: number;
  path: string;
}

interface QrMessage {
  ask: "qr";
  link: string;
}

interface QuizAnswer {
  text: string;
  reason: string;
  right: boolean;
}

interface Refusal {
  error: string;
  field?: string;
}

interface Requirement {
  measure: string;
  at_least: number | null;
  at_most: number | null;
  otherwise: string;
}

interface SaveAnswer {
  offers: Offer[];
}

interface SaveMessage {
  ask: "save";
  scene: Scene;
}

interface Scene {
  version?: 1;
  view?: "compare" | "interpolation" | "centers" | "network" | "margins" | "kernels" | "experiments";
  tab?: string;
  data?: "wave" | "noisy-wave" | "line" | "blobs" | "xor" | "circles" | "moons" | "spirals" | "checkerboard" | "three-blobs" | "pinwheel" | "iris" | "irises" | "blank" | "file" | null;
  N?: number | null;
  noise?: number | null;
  seed?: number;
  columns?: TableChoice | null;
  source?: string;
  axes?: [string, string] | null;
  classes?: string[] | null;
  class_looks?: string[];
  class_pair?: [-1 | 0 | 1 | 2 | 3 | 4 | 5, -1 | 0 | 1 | 2 | 3 | 4 | 5] | null;
  show_pair?: boolean;
  standardise?: boolean;
  sample_seed?: number | null;
  points?: Array<[number, number]> | null;
  labels?: Array<-1 | 0 | 1 | 2 | 3 | 4 | 5>;
  test_points?: Array<[number, number]>;
  test_labels?: Array<-1 | 0 | 1 | 2 | 3 | 4 | 5>;
  window?: [number, number, number, number] | null;
  moments?: [number, number, number, number] | null;
  starts?: Array<[number, number]>;
  step?: number | null;
  starts_by_hand?: boolean;
  centers?: Array<[number, number]>;
  line_ends?: [[number, number], [number, number]] | null;
  table?: string | null;
  table_choice?: TableChoice | null;
  curve?: Array<[number, number]> | null;
  curve_columns?: TableChoice | null;
  curve_axes?: [string, string] | null;
  curve_window?: [number, number, number, number] | null;
  curve_held?: Array<0 | 1>;
  curve_centers?: Array<[number, number]>;
  C_curve?: number | null;
  epsilon?: number | null;
  gamma?: number;
  K?: number;
  C?: number | null;
  C_soft?: number;
  exact?: boolean;
  svm_kernel?: "linear" | "polynomial" | "gaussian" | null;
  scheme?: "one-vs-rest" | "one-vs-one";
  init?: "points" | "uniform" | "k-means++" | "partition";
  start_seed?: number;
  zoom?: [number, number, number, number] | null;
  probe?: Array<[number, number]>;
  show_margins?: boolean;
  show_truth?: boolean;
  show_disagreement?: boolean;
  show_test?: boolean;
  background?: "regions" | "network" | "svm";
  bumps_of?: "none" | "network" | "svm";
  gamma_curve?: number;
  K_curve?: number;
  curve_held_every?: number;
  gamma_small?: number;
  gamma_large?: number;
  gamma_basis?: number;
  gamma_smooth?: number;
  lam_smooth?: number;
  show_bumps?: boolean;
  show_roughness?: boolean;
  show_plain?: boolean;
  K_from_example?: boolean | null;
  welcome?: boolean;
  show_centers_table?: boolean;
  network_bias?: boolean;
  network_lam?: number;
  gamma_start?: number | null;
  gamma_per_center?: boolean;
  unit?: number;
  neural_seed?: number;
  reveal?: boolean;
  show_fan?: boolean;
  rescale?: number;
  kept?: "all" | "support" | "fewer";
  dropped?: number;
  show_alpha?: boolean;
  show_products?: boolean;
  product_row?: number;
  product_column?: number;
  loss?: "zero-one" | "squared" | "absolute" | "hinge" | "logistic";
  degree?: number;
  kernel?: "linear" | "polynomial" | "gaussian";
  row?: Array<[number, number]> | null;
  row_labels?: Array<-1 | 1>;
  show_cut?: boolean;
  pair?: [[number, number], [number, number]];
  near?: number;
  map_of?: "e_out" | "e_in" | "size" | "pictures" | "table";
  against?: "gamma" | "K" | "C" | "N" | "degree";
  subset?: number | null;
  grid_in?: "gamma" | "sigma";
  grid_widths?: string;
  grid_C?: string;
  grid_K?: string;
  grid_degree?: string;
  choose_by?: "test" | "folds" | "share" | "held_out";
  folds?: number;
  repeats?: number;
  validation_share?: number;
  reveal_test?: boolean;
  test_of?: string;
  contest_starts?: "uniform" | "points";
  runs_as?: "errors" | "boundaries";
  runs?: number;
  run?: number;
  a_model?: "network" | "svm";
  a_gamma?: number;
  a_K?: number;
  a_C?: number;
  a_hard?: boolean;
  b_model?: "network" | "svm";
  b_gamma?: number;
  b_K?: number;
  b_C?: number;
  b_hard?: boolean;
  pin?: Scene | null;
}

interface SceneAnswer {
  scene: Scene;
  notice?: string;
}

interface SceneCard {
  query: string;
  view: "compare" | "interpolation" | "centers" | "network" | "margins" | "kernels" | "experiments";
  summary: string;
}

interface Settings {
  glossary: Record<string, string>;
  lights: Record<string, string>;
  colors: Record<"light" | "dark", Record<string, string>>;
  pages: Record<string, string>;
  maxLink: number;
  leftOut: string;
  fieldsOfList: Record<"points" | "curve" | "row", string[]>;
  listOfTab: Record<string, "points" | "curve" | "row">;
  formerNames: Record<string, string[]>;
  classroom?: string;
}

interface Side {
  title: string;
  layers: string[];
}

interface SlideAnswer {
  title: string;
  link: string;
}

interface SlideMessage {
  ask: "slide";
  scene: Scene;
}

interface SlidePlace {
  place: string;
  index: number;
  build: number;
  title: string;
}

interface Slider {
  field: keyof Scene;
  label: string;
  value: number;
  low: number;
  high: number;
  scale: "log" | "linear" | "whole";
  zero: boolean;
  shown: string;
  hint: string;
  also: Patch | null;
  name: string;
  infinity: Patch | null;
  bump: number;
  traces: Trace[];
  kind: "slider";
}

interface Switch {
  label: string;
  on: boolean;
  turn_on: Patch;
  turn_off: Patch;
  name: string;
  kind: "switch";
}

interface TabCard {
  tab: string;
  title: string;
  question: string;
}

interface Table {
  name: string;
  head: string[];
  rows: Array<string[]>;
  colors: string[];
  foot: string;
  folded: boolean;
  lights: Array<string[]>;
  cell_lights: Array<string[]>;
  marks: Array<[Shape, string]>;
}

interface TableChoice {
  x: string;
  y: string;
  components: boolean;
  without: string[] | null;
  label: string | null;
  threshold: number | "median" | null;
  classes: string[];
  rest: boolean;
  held_out: number | null;
  seed: number;
  split_first: boolean;
  standardise: boolean | null;
}

interface Task {
  query: string;
  file: string | null;
}

interface TextLayer {
  name: string;
  xy: NdArray;
  words: string[];
  color: string;
  size: number;
  anchor: "start" | "middle" | "end";
  offset: [number, number];
  opacity: number;
  bold: boolean;
  kind: "text";
}

interface Thumbnail {
  points: NdArray;
  hint: string;
}

interface Timeline {
  at: number;
  count: number;
  label: string;
  restart: Button | null;
  field: keyof Scene;
  pace: number;
  formula: string;
}

interface Tool {
  name: string;
  label: string;
  action: "add" | "spray" | "flip" | "erase" | "place";
  field: keyof Scene;
  hint: string;
  labels: keyof Scene | "";
  label_value: number;
  x_only: boolean;
  cycle: number[];
  count: keyof Scene | "";
  mark: [Shape, string] | null;
  hidden: boolean;
}

interface Trace {
  model: "network" | "svm";
  key: string;
  validated: boolean;
  marked: boolean;
}

interface Unfinished {
  pending: true;
}

interface Verdict {
  solved: boolean;
  reason: string;
}

interface ViewCards {
  view: string;
  title: string;
  tabs: TabCard[];
}

interface WrittenSlide {
  title: string;
  link: string | null;
  settings: Record<string, unknown>;
  text: string;
  caption: string | null;
  controls: string[] | null;
  layers: string[] | null;
  readouts: string[] | null;
  formulas: Formula[] | null;
  side_by_side: Side[];
}

interface WrittenStep {
  title: string;
  link: string | null;
  settings: Record<string, unknown>;
  text: string;
  caption: string | null;
  controls: string[] | null;
  layers: string[] | null;
  readouts: string[] | null;
  formulas: Formula[] | null;
  side_by_side: Side[];
  build: WrittenSlide[];
  question: string;
  answer: QuizAnswer[];
  reveal: string | Record<string, unknown> | null;
  task: string;
  require: Requirement[];
  solved: string;
  solution: string | Record<string, unknown> | null;
}
