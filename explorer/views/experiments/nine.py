"""A map as nine small pictures: the present setting, among its neighbours on either axis."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import product

import numpy as np

from core import InputError
from core.checks import Floats
from explorer.compute import jobs
from explorer.datasets.plane import Plane
from explorer.fitting import contours, fits
from explorer.frame import Layer, Lines, Panel, Text
from explorer.scene import Scene
from explorer.scene.experiments import ModelName
from explorer.views.experiments import grids, plot, sweep_frame, sweeps
from explorer.views.experiments.grids import Axis
from explorer.views.experiments.picked import FITS, boundary
from explorer.views.parts import controls, layers
from explorer.views.parts.remarks import trusted
from explorer.views.parts.words import counted, number, percent
from explorer.views.tab import FrameBuilder

# The panel is measured in the cells of its tint, of which a picture has one for every third line of its grid.
STRIDE = 3
SIDE = math.ceil(contours.GRID / STRIDE)
PITCH = SIDE + 13  # with a line for the errors
LEFT, BOTTOM = 26, 8
WIDTH = LEFT + 2 * PITCH + SIDE + 1
MAX_MARKS = 300  # in each picture
LEAST_WIDTH = 340  # pixels for which the words are laid out


def draw(frame: FrameBuilder, plan: sweeps.Plan) -> Panel:
    """It also captions the Frame."""
    scene, plane, model, name = plan.scene, plan.plane, plan.model, plan.error_name
    across, up = axes = list(map(around, plan.axes, plan.setting(model)))
    settings = list(product(across.values, up.values))
    patches = sweep_frame.openings(scene, axes)
    scenes = [scene.replaced(**patch, pin=None, table=None, probe=()) for patch in patches]
    quick = len(plane.points) <= sweeps.MAX_QUICK_POINTS
    calls = [(_fit, each, model) for each in scenes]
    fitted: list[fits.AnyFit | None] = frame.attempt(jobs.results, calls, inline=quick) or []
    judged = [_judged(plan, each, fit, frame) for each, fit in zip(scenes, fitted, strict=False)]

    xs, ys = _starts(across, LEFT), _starts(up, BOTTOM + PITCH - SIDE)
    corners = np.array(list(product(xs, ys)))
    middles = corners + SIDE / 2
    errors = [
        f"{percent(fit.e_in)} · {'…' if error is None else percent(error)}" if fit else "no fit"
        for fit, error in zip(fitted, judged, strict=False)
    ]
    current = middles[settings.index(plan.setting(model))]
    drawn = [
        *_pictures(plane, model, corners, fitted),
        Lines("frame", layers.boxes(middles, (SIDE, SIDE)), "muted", 1),
        Lines("current", layers.boxes(current, (SIDE, SIDE)), "ink", 3),
        Text("errors", (middles - (0, SIDE / 2))[: len(errors)], errors, size=14, offset=(0, 8)),
        *_labels(across, up, xs, ys),
    ]
    frame.attempt(fits.need_both_classes, plane)
    if failed := fitted.count(None):
        frame.say(f"{counted(failed, 'model')} could not be fitted.", warning=True)
    frame.pending |= len(fitted) < len(calls)
    scored = [(error, values) for error, values in zip(judged, settings, strict=False) if error is not None]
    if scored and not frame.pending:
        error, values = min(scored)
        frame.caption = f"Of these, the {name} is lowest, {percent(error)}, at {grids.words(axes, values)}."
    frame.instruction = "Drag a point, and all follow."
    picks = replace(controls.picks(middles, patches), follows=False)
    box, title = (0, WIDTH, 0, WIDTH), f"Training error · {name}"
    panel = layers.diagram("nine", box, drawn, title, square=True, least_width=LEAST_WIDTH)
    return replace(panel, instruction="Click a picture.", notes=frame.notes, picks=picks)


def around(axis: Axis, value: float) -> Axis:
    """The value, with one a third of the axis away on each side. At an end, both are on the same side."""
    stride = 1 if axis.field == "degree" else max(len(axis.values) // 3, 1)
    lower = sorted((each for each in axis.values if each < value), reverse=True)
    higher = sorted(each for each in axis.values if each > value)
    below, above = ([*side[stride - 1 : -1 : stride], *side[-1:]] for side in (lower, higher))
    values = sorted([*below[: 1 if above else 2], value, *above[: 1 if below else 2]], reverse=axis.as_sigma)
    return replace(axis, values=values)


def _fit(scene: Scene, model: ModelName) -> fits.AnyFit | None:
    try:
        fit = FITS[model](scene)
    except InputError:
        return None
    return fit if trusted(fit.model) else None


def _judged(plan: sweeps.Plan, scene: Scene, fit: fits.AnyFit | None, frame: FrameBuilder) -> float | None:
    """The error that the map would show. A drag does not wait for validation."""
    if not fit or not plan.validation:
        return fit.e_out if fit else None
    cell = None if jobs.in_draft() else frame.attempt(sweeps.Plan(scene).cell, plan.model)
    return cell.e_out if cell and cell.converged else None


def _starts(axis: Axis, margin: int) -> list[int]:
    """Where each picture begins along this axis. Fewer than three stand in the middle."""
    first = margin + (3 - len(axis.values)) * PITCH // 2
    return [first + n * PITCH for n in range(len(axis.values))]


def _pictures(
    plane: Plane, model: ModelName, corners: Floats, fitted: Sequence[fits.AnyFit | None]
) -> list[Layer]:
    low, high = np.reshape(plane.box, (2, 2)).T
    regions, lines = np.zeros((WIDTH, WIDTH), np.int8), []
    for (x, y), fit in zip(corners, fitted, strict=False):
        if fit:
            regions[y : y + SIDE, x : x + SIDE] = fit.regions[::STRIDE, ::STRIDE]
            lines.append((fit.boundary - low) / (high - low) * SIDE + (x, y))
    inside = np.flatnonzero(((low <= plane.points) & (plane.points <= high)).all(axis=1))
    shown = np.random.default_rng(0).permutation(inside)[:MAX_MARKS]
    xy = ((plane.points[shown] - low) / (high - low) * SIDE + corners[:, None]).reshape(-1, 2)
    return [
        *layers.class_regions(plane, regions),
        layers.labelled("small-points", plane, xy, np.tile(plane.labels[shown], len(corners)), 1.7),
        replace(boundary(model, contours.joined(lines)), name="boundaries", width=1.6, dash=()),
    ]


def _labels(across: Axis, up: Axis, xs: Sequence[int], ys: Sequence[int]) -> list[Layer]:
    columns = [across.words(value) if across.field else "" for value in across.values]
    rows = [(xs[0], y + SIDE / 2) for y in ys]
    return [
        plot.labels("x-ticks", [(x + SIDE / 2, BOTTOM / 2) for x in xs], columns),
        plot.labels("y-name", rows, [f"{up.symbol} ="] * len(ys), "end", (-6, -9)),
        plot.labels("y-ticks", rows, list(map(number, up.values)), "end", (-6, 9)),
    ]
