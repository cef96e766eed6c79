"""The points and the models that a Scene's tab shows, gathered for writing out."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from core import SVM, Clustering, Gaussian, Interpolant, Linear
from explorer import fits, starts, views
from explorer.files.results import Clusters, Fitted, Points, Results
from explorer.files.results.script import beyond_float64
from explorer.plane import pairs, plane_of
from explorer.scene import Scene
from explorer.views import interpolation
from explorer.views.centers import elbow, placing, runs, stages
from explorer.views.interpolation import curves
from explorer.views.interpolation.line import Line
from explorer.views.margins import machine
from explorer.views.network import learning, model
from explorer.views.parts import lloyd
from explorer.views.parts.remarks import Remarks

Fitters = dict[str, Callable[[], Fitted]]


def points_of(scene: Scene) -> Points | None:
    """None where the tab draws a toy of its own."""
    scene = views.shown(scene)
    if line := _line(scene):
        xy = pairs(line.points)
        return Points(xy, np.zeros(len(xy)), xy[:0], np.zeros(0), line.axes, None, line.units)
    if views.tab_of(scene).example is None:
        return None
    plane = plane_of(scene)
    # Not `plane.to_user`, which would change the last digits of standardised points.
    own = {"points": scene.points, "test_points": scene.test_points, **plane.spelled_out}
    xy, test_xy = (np.array(own[name], float).reshape(-1, 2) for name in ("points", "test_points"))
    return Points(xy, plane.labels, test_xy, plane.y_test, plane.axes, plane.classes, plane.units)


def results_of(scene: Scene) -> Results | None:
    """A model that failed, or that cannot be trusted, is left out with a remark."""
    points, scene, remarks = points_of(scene), views.shown(scene), Remarks()
    if points is None:
        return None
    clusters = remarks.attempt(_clusters, scene)
    models = {}
    for name, fit in _fitters(scene, clusters).items():
        fitted = remarks.attempt(fit)
        if fitted and _sound(fitted):
            models[name] = fitted
            remarks.say(beyond_float64(fitted))
    results = Results(points, models, clusters, remarks=tuple(note.text for note in remarks.notes))
    obeys_lam = scene.view == "network" and views.tab_name(scene) != "learning"
    return replace(results, lam=scene.network_lam) if obeys_lam else results


def _sound(fitted: Fitted) -> bool:
    if isinstance(fitted, SVM):
        return fitted.converged
    return not isinstance(fitted, Interpolant) or fitted.trusted


def _line(scene: Scene) -> Line | None:
    problem = scene.view == "interpolation" and interpolation.problem_of(scene, views.tab_name(scene))
    return problem.points if problem and isinstance(problem.points, Line) else None


def _clusters(scene: Scene) -> Clusters | None:
    plane = plane_of(scene)
    match scene.view, views.tab_name(scene):
        case "compare", _ if not scene.exact:
            run = starts.clustering(scene, plane)
            return run and Clusters(run, lloyd.step_of(scene, run))
        case "centers", "stages":
            run = runs.run_of(scene)
            return run and Clusters(run, max(0, stages.lloyd_step(scene, run)))
        case "centers", "starts":
            run = placing.run_of(scene)
            return run and Clusters(run, lloyd.step_of(scene, run))
        case "centers", "minima":
            return _at_its_end(runs.minima_of(scene).best)
        case "centers", "elbow":
            return _at_its_end(elbow.runs_of(scene)[: runs.with_its_K(scene).K][-1])
        case "centers", "error":
            return _at_its_end(runs.run_of(scene))
        case "network", _ if not scene.centers:
            return _at_its_end(starts.clustering(scene, plane))
        case "experiments", "network-map" | "curves":
            return _at_its_end(starts.clustering(scene, plane))
    return None


def _at_its_end(run: Clustering | None) -> Clusters | None:
    return run and Clusters(run, len(run.steps) - 1)


def _fitters(scene: Scene, clusters: Clusters | None) -> Fitters:
    plane = plane_of(scene)
    network: Fitters = {}
    if clusters:
        network = {"network": lambda: fits.network(plane, clusters.centers, scene.gamma).model}
    svm: Fitters = {"svm": lambda: machine.fitted(plane, Gaussian(scene.gamma), scene.C).model}
    match scene.view, views.tab_name(scene):
        case "compare", _ if scene.exact:
            return {"network": lambda: fits.interpolant(plane, scene.gamma).model, **svm}
        case ("compare", _) | ("experiments", "curves"):
            return network | svm
        case ("centers", "error") | ("experiments", "network-map"):
            return network
        case "experiments", "svm-map":
            return svm
        case "interpolation", tab:
            return _interpolants(scene, tab)
        case "network", "learning":
            return {"network": partial(_learned, scene)}
        case "network", _:
            return {"network": lambda: model.fit_of(scene).model}
        case "margins", "widest" | "rescale":
            return {"svm": lambda: machine.fitted(plane, Linear(), None).model}
        case "margins", "soft" | "support":
            return {"svm": lambda: machine.chosen(scene).model}
        case "margins", _:
            return {"svm": lambda: machine.linear(scene).model}
        case "kernels", "three":
            chosen = {name: scene.model_copy(update={"margin_kernel": name}) for name in machine.KERNELS}
            return {f"{name}_svm": partial(_svm, each) for name, each in chosen.items()}
    return {}


def _svm(scene: Scene) -> SVM:
    return machine.chosen(scene).model


def _learned(scene: Scene) -> Fitted:
    """As last solved for w. After a descent on γ, the weights are no longer a fit to anything."""
    journey = learning.journey_of(scene)
    return journey.steps[journey.step_of(scene) // 2 * 2]


def _interpolants(scene: Scene, tab: str) -> Fitters:
    problem = interpolation.problem_of(scene, tab)
    if problem is None:
        return {}

    def fitted(gamma: float) -> Interpolant:
        fit = curves.fitted if isinstance(problem.points, Line) else fits.interpolant
        return fit(problem.points, gamma, problem.lam).model  # type: ignore[arg-type]

    names = ["interpolant"] if len(problem.gammas) == 1 else ["small_gamma", "large_gamma"]
    return {name: partial(fitted, gamma) for name, gamma in zip(names, problem.gammas, strict=True)}
