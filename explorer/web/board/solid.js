// A 3-D chart on a plain canvas, painted from back to front. Without a GPU, WebGL takes seconds to start.

import { tickLabels } from "../drawing/axes.js";
import { SHAPES } from "../drawing/shapes.js";
import { color } from "../drawing/theme.js";

/**
 * As `explorer.views.parts.charts.solid` writes it. `turn` is about the upright axis, and then towards the viewer.
 * @typedef {{kind: "sheet", xyz: NdArray, colors: string[], reach: number, opacity: number}} Sheet
 * @typedef {{kind: "line", xyz: NdArray, color: string}} SpaceLine
 * @typedef {{kind: "marks", xyz: NdArray, color: string, shape: Shape, size: number}} SpaceMarks
 * @typedef {{name: string, range: Pair, ticks: number}} SpaceAxis
 * @typedef {{parts: (Sheet | SpaceLine | SpaceMarks)[], axes: SpaceAxis[], turn: Pair, title: string, about: string}} Solid
 * @typedef {(place: ArrayLike<number>) => number[]} Projection To pixels across, down, and towards the viewer.
 * @typedef {{depth: number, paint(): void}} Piece
 */

const SIDES = [1, 1, 0.75]; // of the box
const DISTANCE = 3.5; // of the eye from its middle
const ROOM = [62, 36]; // pixels for the labels, on each side of the box and under it
const LIFT = 0.04; // of lines and marks towards the eye, or the sheet that they lie on would swallow them
const LIGHT = [-0.35, -0.7, 0.62];

/**
 * However it is turned, the box fills the picture.
 * @type {(axes: SpaceAxis[], turn: Pair, size: Pair) => {project: Projection, unit: number}}
 */
function projection(axes, [yaw, pitch], [width, height]) {
  const [cos, sin, level, tilt] = [Math.cos(yaw), Math.sin(yaw), Math.cos(pitch), Math.sin(pitch)];
  /** @type {Projection} */
  function seen(place) {
    const [x, y, z] = axes.map(({ range: [low, high] }, n) => ((place[n] - low) / (high - low) - 0.5) * SIDES[n]);
    const [across, away] = [x * cos + y * sin, y * cos - x * sin];
    const near = z * tilt - away * level;
    const scale = DISTANCE / (DISTANCE - near);
    return [scale * across, -scale * (z * level + away * tilt), near];
  }
  const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => seen(axes.map(({ range }, n) => range[(bits >> n) & 1])));
  const [xs, ys] = [0, 1].map((n) => corners.map((corner) => corner[n]));
  const [reach, top, bottom] = [Math.max(...xs.map(Math.abs)), Math.min(...ys), Math.max(...ys)];
  const unit = Math.min((width / 2 - ROOM[0]) / reach, (height - ROOM[1]) / (bottom - top));
  const origin = [width / 2, (height - ROOM[1] - unit * (top + bottom)) / 2, 0];
  return { project: (place) => seen(place).map((each, n) => origin[n] + unit * each), unit };
}

/** @type {(pen: CanvasRenderingContext2D, corners: number[][]) => void} */
function trace(pen, corners) {
  pen.beginPath();
  for (const [x, y] of corners) pen.lineTo(x, y);
}

/**
 * From 0 to 1, for a patch whose corners go round it.
 * @param {number[][]} corners
 */
function brightness([a, b, c, d]) {
  const [u, v] = [a.map((each, n) => each - c[n]), b.map((each, n) => each - d[n])];
  const normal = [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
  return Math.abs(normal.reduce((sum, each, n) => sum + each * LIGHT[n], 0)) / Math.hypot(...normal) || 0;
}

/** @type {(pen: CanvasRenderingContext2D, sheet: Sheet, seen: number[][]) => Piece[]} */
function patches(pen, { xyz, colors, reach, opacity }, seen) {
  const [below, middle, above] = colors.map(
    (role) =>
      color(role)
        .match(/\w\w/g)
        ?.map((hex) => parseInt(hex, 16)) ?? [],
  );
  const columns = xyz.shape[1];
  return seen.slice(0, -columns).flatMap((_, n) => {
    if (n % columns === 0) return [];
    const round = [n - 1, n, n + columns, n + columns - 1];
    const corners = round.map((each) => seen[each]);
    const height = round.reduce((sum, each) => sum + xyz[3 * each + 2], 0) / 4;
    const [end, share] = [height < 0 ? below : above, Math.min(1, Math.abs(height) / reach)];
    const light = 0.6 + 0.45 * brightness(corners);
    const rgb = middle.map((each, k) => Math.round(light * (each + share * (end[k] - each))));
    function paint() {
      trace(pen, corners);
      pen.fillStyle = pen.strokeStyle = `rgba(${rgb},${opacity})`;
      pen.lineWidth = 1;
      pen.fill();
      if (opacity === 1) pen.stroke(); // which closes the seams
    }
    return { depth: (corners[0][2] + corners[2][2]) / 2, paint };
  });
}

/** @type {(pen: CanvasRenderingContext2D, part: SpaceLine | SpaceMarks, at: number[], before?: number[]) => void} */
function paintOnSheet(pen, part, at, before = at) {
  if (part.kind === "line") {
    trace(pen, [before, at]);
    Object.assign(pen, { strokeStyle: color(part.color), lineWidth: 2.5 }).stroke();
  } else {
    const outline = new Path2D(SHAPES[part.shape](at[0], at[1], part.size));
    Object.assign(pen, { strokeStyle: color("paper"), fillStyle: color(part.color), lineWidth: 1.5 }).stroke(outline);
    pen.fill(outline);
  }
}

/**
 * The floor's grid, with labels along its near edges, and the upright axis at its leftmost corner.
 * @type {(pen: CanvasRenderingContext2D, axes: SpaceAxis[], project: Projection) => void}
 */
function paintAxes(pen, axes, project) {
  const [xs, ys, [floor]] = axes.map(({ range }) => range);
  const corners = xs.flatMap((x) => ys.map((y) => [x, y, floor]));
  const [nearest] = corners.toSorted((a, b) => project(b)[2] - project(a)[2]);
  const [leftmost] = corners.toSorted((a, b) => project(a)[0] - project(b)[0]);
  for (const [n, { name, range, ticks }] of axes.entries()) {
    const [edge, other] = n < 2 ? [nearest, 1 - n] : [leftmost, 0];
    const opposite = axes[other].range[0] + axes[other].range[1] - edge[other];
    /** @type {(value: number, words: string, away: number) => void} */
    const label = (value, words, away) => {
      const [[x, y], [x0, y0]] = [edge, edge.with(other, opposite)].map((each) => project(each.with(n, value)));
      const angle = n < 2 ? Math.atan2(y - y0, x - x0) : Math.PI;
      pen.fillText(words, x + (away + pen.measureText(words).width / 2) * Math.cos(angle), y + away * Math.sin(angle));
    };
    const labels = ticks ? tickLabels(...range, ticks) : [];
    for (const value of n < 2 ? [...range, ...labels.map(([value]) => value)] : []) {
      trace(
        pen,
        [edge, edge.with(other, opposite)].map((each) => project(each.with(n, value))),
      );
      pen.stroke();
    }
    trace(
      pen,
      range.map((value) => project(edge.with(n, value))),
    );
    pen.stroke();
    for (const [value, words] of labels) label(value, words, 12);
    label((range[0] + range[1]) / 2, name, ticks ? 34 : 14);
  }
}

/**
 * Fills a clear canvas, whose pixels are `density` to each of the picture's.
 * @type {(canvas: HTMLCanvasElement, solid: Solid, density: number, family: string) => void}
 */
export function paintSolid(canvas, { parts, axes, turn, title }, density, family) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const [width, height] = [canvas.width / density, canvas.height / density];
  const { project, unit } = projection(axes, turn, [width, height]);
  pen.scale(density, density);
  Object.assign(pen, { fillStyle: color("ink"), strokeStyle: color("faint"), lineCap: "round", lineJoin: "round" });
  Object.assign(pen, { font: `700 16px ${family}`, textBaseline: "middle" }).fillText(title, 0, 12);
  Object.assign(pen, { font: `15px ${family}`, textAlign: "center" });
  paintAxes(pen, axes, project);
  const pieces = parts.flatMap((part) => {
    const seen = Array.from({ length: part.xyz.length / 3 }, (_, n) => project(part.xyz.subarray(3 * n, 3 * n + 3)));
    if (part.kind === "sheet") return patches(pen, part, seen);
    return seen.map((at, n) => ({ depth: at[2] + LIFT * unit, paint: () => paintOnSheet(pen, part, at, seen[n - 1]) }));
  });
  const placed = pieces.filter(({ depth }) => !Number.isNaN(depth)); // A row of NaN lifts the pen.
  for (const { paint } of placed.sort((a, b) => a.depth - b.depth)) paint();
}
