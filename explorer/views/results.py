"""The points and the models that a Scene's tab shows, gathered for writing out."""

from collections.abc import Callable
from functools import partial

import numpy as np

from core import SVM, Clustering, Interpolant, Linear
from explorer import views
from explorer.datasets.plane import pairs, plane_of
from explorer.files.results import Clusters, Fitted, Points, Results
from explorer.files.results.script import beyond_float64
from explorer.fitting import fits, starts
from explorer.scene import Scene
from explorer.scene.margins import KernelName
from explorer.views import interpolation
from explorer.views.centers import elbow, placing, runs, stages
from explorer.views.interpolation.line import Line
from explorer.views.network import learning, model
from explorer.views.parts import lloyd
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.svms import KERNELS, svm_of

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
    obeys_lam = scene.view == "network" and views.tab_name(scene) != "learning"
    lam = scene.network_lam if obeys_lam else 0.0
    return Results(points, models, clusters, lam, tuple(note.text for note in remarks.notes))


def _sound(fitted: Fitted) -> bool:
    if isinstance(fitted, SVM):
        return fitted.converged
    return not isinstance(fitted, Interpolant) or fitted.trusted


def _line(scene: Scene) -> Line | None:
    problem = scene.view == "interpolation" and interpolation.problem_of(scene, views.tab_name(scene))
    return problem.points if problem and isinstance(problem.points, Line) else None


def _clusters(scene: Scene) -> Clusters | None:
    run = _run(scene)
    if run is None:
        return None
    match scene.view, views.tab_name(scene):
        case "centers", "stages":
            return Clusters(run, max(0, stages.lloyd_step(scene, run)))
        case ("compare", _) | ("centers", "starts"):
            return Clusters(run, lloyd.step_of(scene, run))
    return Clusters(run, len(run.steps) - 1)


def _run(scene: Scene) -> Clustering | None:
    """Where a tab shows several runs, the best."""
    match scene.view, views.tab_name(scene):
        case "centers", "starts":
            return placing.run_of(scene)
        case "centers", "minima":
            return runs.minima_of(scene).best
        case "centers", "elbow":
            return elbow.runs_of(scene)[: runs.with_its_K(scene).K][-1]
        case "centers", _:
            return runs.run_of(scene)
        case "compare", _ if scene.exact:
            return None
        case "network", _ if scene.centers:  # They have been dragged away from their clusters.
            return None
        case ("compare" | "network", _) | ("experiments", "network-map" | "curves"):
            return starts.clustering(scene, plane_of(scene))
    return None


def _fitters(scene: Scene, clusters: Clusters | None) -> Fitters:
    plane = plane_of(scene)
    network: Fitters = {}
    if clusters:
        network = {"network": lambda: fits.network(plane, clusters.centers, scene.gamma).model}
    svm: Fitters = {"svm": partial(_svm, scene, "gaussian")}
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
            return {"svm": lambda: fits.svm(plane, Linear(), None).model}
        case "margins", "soft" | "support":
            return {"svm": partial(_svm, scene, scene.margin_kernel)}
        case "margins", _:
            return {"svm": partial(_svm, scene, "linear")}
        case "kernels", "three":
            return {f"{name}_svm": partial(_svm, scene, name) for name in KERNELS}
    return {}


def _svm(scene: Scene, kernel: KernelName) -> SVM:
    return svm_of(scene, kernel).model


def _learned(scene: Scene) -> Fitted:
    """As last solved for w. After a descent on γ, the weights are no longer a fit to anything."""
    journey = learning.journey_of(scene)
    return journey.steps[journey.step_of(scene) // 2 * 2]


def _interpolants(scene: Scene, tab: str) -> Fitters:
    problem = interpolation.problem_of(scene, tab)
    if problem is None:
        return {}
    names = ["interpolant"] if len(problem.gammas) == 1 else ["small_gamma", "large_gamma"]
    return {name: partial(problem.model, gamma) for name, gamma in zip(names, problem.gammas, strict=True)}
