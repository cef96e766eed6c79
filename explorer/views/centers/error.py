"""Does the best clustering make the best network? Each run's objective against its network's error."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from core import Clustering
from core.checks import Floats
from core.experiments.folds import deal
from core.experiments.maps import Judge, network_cells
from explorer.datasets.plane import Plane, plane_of
from explorer.fitting import fits, starts
from explorer.frame import Box, Layer, Marks, Panel
from explorer.scene import Scene
from explorer.views.centers import cluster_layers, runs
from explorer.views.parts import (
    charts,
    controls,
    cross_validation,
    formulas,
    layers,
    lloyd,
    scores,
    shared_fits,
)
from explorer.views.parts.cross_validation import has_test_set, test_error
from explorer.views.parts.data import without_drawing
from explorer.views.parts.words import counted, number, percent
from explorer.views.tab import FrameBuilder, Tab

ROOM = 0.15  # around the scatter, as a share of its extent


@dataclass(frozen=True)
class Trials:
    search: runs.Search
    errors: Floats  # of the network on each run's centers: in test, or in validation where there is none


def trials_of(scene: Scene) -> Trials:
    models = runs.with_its_K(scene).models
    return runs.searched(_trials, plane_of(scene), models.K, models.init, models.gamma)


def _trials(plane: Plane, K: int, init: str, gamma: float) -> Trials:
    fits.need_both_classes(plane)
    search = runs.search(plane, K, init)
    judge: Judge = partial(test_error, plane) if has_test_set(plane) else deal(plane.y, seed=plane.seed)
    cells = (
        network_cells(plane.points, plane.labels, [(gamma, len(run.starts))], run.starts, judge)
        for run in search.runs
    )
    return Trials(search, np.array([cell.e_out for (cell,) in cells]))


def draw(frame: FrameBuilder) -> None:
    scene, plane = runs.with_its_K(frame.scene), frame.plane
    trials, scatter = frame.attempt(trials_of, scene), layers.diagram("runs")
    drawn: list[Layer] = [layers.points(plane)]
    if run := starts.clustering(scene, plane):
        fit = frame.attempt(fits.network, plane, run.centers, scene.models.gamma)
        frame.say(lloyd.shortfall(scene, run))
        centers = [layers.centers(run.centers), *layers.empty_centers(run.centers[run.empty])]
        drawn = [*cluster_layers.cells(plane, run.centers, fill=0), *drawn, *centers]
        if fit:
            drawn = [layers.regions(plane, fit.signal), layers.network_boundary(fit.boundary), *drawn]
            error = fit.e_out
            if trials and error is None:
                error = frame.attempt(cross_validation.error, shared_fits.network, scene)
            if trials and error is not None:
                scatter = _scatter(trials, scene, plane, run, error)
    title = f"The network on this run's centers, γ = {number(scene.models.gamma)}"
    drawn = cluster_layers.not_draggable(drawn)
    frame.add_plane(drawn, title=title, editable=False, controls=[runs.k_slider(scene)], notes=frame.notes)
    choice = runs.starts_choice(scene, {"tab": "starts", "step": None, **controls.with_data(scene)})
    frame.panels.append(replace(scatter, controls=[choice]))
    if trials:
        frame.caption = _caption(trials.errors, scores.head(plane)[1])
    elif not frame.pending:
        frame.caption = "These points are too few to tell which run gives the best network."
    frame.formulas = [runs.OBJECTIVE, ("Network", formulas.NETWORK)]


def _scatter(trials: Trials, scene: Scene, plane: Plane, run: Clustering, error: float) -> Panel:
    xy = np.column_stack([[each.objective for each in trials.search.runs], 100 * trials.errors])
    here, measure = np.array([[run.objective, 100 * error]]), scores.head(plane)[1]
    drawn: list[Layer] = [
        Marks("runs", xy, colors=("network",), size=6),
        Marks("best-clustering", xy[:1], ("square",), ("truth",), size=9, legend="best clustering"),
        Marks("best-network", xy[[trials.errors.argmin()]], ("triangle",), size=9, legend="best network"),
        Marks("loaded", here, size=15, hollow=True, legend="this run"),
    ]
    title = f"This run: objective {number(run.objective, 4)}, {measure} {percent(error)}"
    box, axes = _around(np.vstack([xy, here])), ("objective", f"{measure}, %")
    picks = controls.picks(xy, [trials.search.opening(each, scene, plane) for each in trials.search.runs])
    return charts.plot("runs", box, drawn, title, axes, picks=picks, instruction="Click a run.")


def _around(xy: Floats) -> Box:
    low, high = xy.min(axis=0), xy.max(axis=0)
    # Runs that differ only by rounding must not be spread over the whole panel.
    room = ROOM * np.where(high > 0, np.maximum(high - low, high / 100), 1)
    (left, bottom), (right, top) = (low - room).tolist(), (high + room).tolist()
    return left, right, bottom, top


def _caption(errors: Floats, name: str) -> str:
    first = percent(errors[0])
    # Errors that read the same on the screen count as equal.
    if better := sum(error < errors[0] and percent(error) != first for error in errors):
        beaten = f"{counted(better, 'other run')} beat it, down to {percent(errors.min())}"
        return f"The best clustering need not classify best: its {name} is {first}, and {beaten}."
    return f"Here no run classifies better than the best clustering, whose {name} is {first}."


TAB = Tab(
    "Does it classify?",
    draw,
    {"data": "wave"},
    models={"network": lambda scene: shared_fits.network(runs.with_its_K(scene))},
    clusters=lambda scene: shared_fits.settled(runs.run_of(scene)),
    data=without_drawing,
    question="Does a better clustering classify better?",
    rare=True,
)
