"""Only the support vectors matter: refit to them alone, and then to one fewer."""

from dataclasses import dataclass, replace

import numpy as np

from core import SVM, InputError
from core.checks import Ints
from core.separators import is_flat, signal_change
from explorer.datasets.plane import Plane, plane_of
from explorer.fitting import contours, fits
from explorer.frame import Layer, Lines, Marks, Picks, Table, Text
from explorer.scene import Scene
from explorer.scene.margins import Kept
from explorer.views.margins import solution
from explorer.views.parts import controls, layers, separators, svms
from explorer.views.parts.words import Caption, counted, number
from explorer.views.tab import FrameBuilder

KEPT: dict[Kept, str] = {"all": "all points", "support": "support vectors", "fewer": "one fewer"}
CHANGE_TOLERANCE = 1e-4  # a change of the signal, as a share of its range, that is far less than a pixel
COMPARISON_GRID = 40  # grid lines each way on which two signals are compared
MAX_NUMBERED = 40  # points whose α can be written beside them
DELETED_OPACITY = 0.18
HEAD = ["", "points", "support vectors", "width, 2/‖w‖"]
FORMULAS = [("Only points with α > 0 take part", r"h(x) = \sum_{\alpha_n > 0} \alpha_n y_n K(x_n, x) + b")]


@dataclass(frozen=True)
class Refit:
    whole: fits.Fit[SVM]  # to all the points
    fit: fits.Fit[SVM]  # to those kept
    change: float  # of the signal, as a share of its range

    @property
    def moved(self) -> bool:
        return self.change > CHANGE_TOLERANCE


def refit_of(scene: Scene) -> Refit:
    """Raises InputError if either SVM cannot be fitted, and `jobs.Pending` while one is."""
    whole, fit = solution.chosen(scene), _refitted(scene)
    grid = contours.grid(plane_of(scene).whole, COMPARISON_GRID)
    change = 0.0 if scene.margins.kept == "all" else signal_change(whole.model, fit.model, *grid)
    return Refit(whole, fit, change)


def _refitted(scene: Scene) -> fits.Fit[SVM]:
    plane, whole = plane_of(scene), solution.chosen(scene)
    if scene.margins.kept == "all":
        return whole
    kept = _kept(scene, whole.model)
    X, y = plane.X[kept], plane.y[kept]
    if (y == y[0]).all():
        raise InputError("That was its class's only support vector, and one class alone has no boundary.")
    rest = replace(plane, digest=plane.digest + kept.tobytes(), points=X, labels=y, X=X, y=y)
    # The deleted points are still on show, so nothing may be said of every point.
    return replace(fits.svm(rest, whole.model.kernel, scene.models.C), all_as=None)


def draw(frame: FrameBuilder) -> None:
    scene, plane, few = frame.scene, frame.plane, len(frame.plane.y) <= MAX_NUMBERED
    whole = frame.attempt(solution.chosen, scene)
    fit = frame.attempt(_refitted, scene) if whole else None
    drawn, picks = separators.svm_layers(plane, fit), None
    if whole and scene.margins.kept != "all":
        drawn += _deletions(scene, plane, whole)
        picks, frame.tools = _picks(whole.model), ()
    else:
        drawn.append(layers.points(plane))
        if whole and few and scene.margins.show_alpha:
            alphas = [f"α = {number(each, 2)}" for each in whole.model.alpha]
            drawn.append(Text("alphas", plane.X, alphas, offset=(0, 26)))
    rings = layers.support_vectors(plane, fit.model.support_vectors if fit else plane.X[:0])
    frame.add_plane([*drawn, rings], picks=picks)
    kept = controls.choice("Fit to", scene, "kept", KEPT)
    frame.controls = [kept, *svms.c_controls(scene), *solution.kernel_controls(scene, plane)]
    frame.more = [controls.switch("each point's α", scene, "show_alpha")] if few else []
    frame.formulas, frame.clear = FORMULAS, {**controls.CLEAR, "kept": "all"}
    if fit:
        refit = refit_of(scene)
        frame.tables = [_table(scene, refit)]
        frame.caption, frame.instruction = _caption(scene, refit)


def _in_order(svm: SVM) -> Ints:
    """The support vectors, from the class with more of them first: it can spare one."""
    signs = np.sign(svm.weights)
    return svm.support[np.argsort(-signs * (signs.sum() or 1), kind="stable")]


def _dropped(scene: Scene, svm: SVM) -> Ints:
    """The index of the support vector that is left out, if one is."""
    place = min(scene.margins.dropped, len(svm.support)) - 1
    return _in_order(svm)[[place] if scene.margins.kept == "fewer" else []]


def _kept(scene: Scene, svm: SVM) -> Ints:
    return np.setdiff1d(svm.support, _dropped(scene, svm))


def _picks(svm: SVM) -> Picks:
    count = len(svm.support)
    places = svm.support_vectors[np.searchsorted(svm.support, _in_order(svm))]
    return Picks(places, {"kept": ["fewer"] * count, "dropped": list(range(1, count + 1))})


def _deletions(scene: Scene, plane: Plane, whole: fits.Fit[SVM]) -> list[Layer]:
    kept, size = np.isin(np.arange(len(plane.y)), _kept(scene, whole.model)), layers.point_size(plane)
    first = whole.boundary if whole.model.converged and not is_flat(whole.model) else contours.NO_LINE
    dropped = plane.X[_dropped(scene, whole.model)]
    return [
        Lines("first-boundary", first, "network", 9, opacity=0.3, legend="fitted to all points"),
        layers.labelled("deleted", plane, plane.X[~kept], plane.y[~kept], size, opacity=DELETED_OPACITY),
        layers.labelled("points", plane, plane.X[kept], plane.y[kept], size),
        Marks(
            "dropped", dropped, ("cross",), ("warning",), size=11, legend="deleted" if len(dropped) else ""
        ),
    ]


def _table(scene: Scene, refit: Refit) -> Table:
    def row(name: str, svm: SVM) -> list[str]:
        return [name, f"{len(svm.alpha):,}", f"{len(svm.support):,}", solution.width(svm)]

    second = [] if scene.margins.kept == "all" else [row("Refit", refit.fit.model)]
    return Table("fits", HEAD, [row("All points", refit.whole.model), *second])


def _caption(scene: Scene, refit: Refit) -> Caption:
    svm = refit.whole.model
    if is_flat(svm):
        return "With w = 0, the fit to all the points has no boundary to keep.", ""
    if not (svm.converged and refit.fit.model.converged):
        return "", ""
    others = counted(len(svm.alpha) - len(svm.support), "point")
    # With no α between 0 and C, nothing pins b: any point may bound the interval whose middle is taken.
    loose = not ((svm.alpha > 0) & (svm.alpha < svm.C)).any()
    if scene.margins.kept == "all":
        if len(svm.support) == len(svm.alpha):
            return "Every point is a support vector here, so there is none to spare.", ""
        still = "w stays as it is" if loose else "nothing else moves"
        return f"α is 0 for {others}, left unringed.", f"Drag one: {still} until it reaches its margin."
    if scene.margins.kept == "fewer":
        outcome = "the fit has changed" if refit.moved else "nothing has moved: the others hold the same fit"
        return f"Without the crossed support vector, {outcome}.", "Click another to delete that one instead."
    if not refit.moved:
        return f"With {others} deleted, nothing has moved.", "Now click a support vector to delete it too."
    moved = "the fit has moved, which only rounding can explain"
    if loose:
        moved = "only b has moved: when every α is C, a range of b is equally good"
    return f"With {others} deleted, {moved}.", ""


QUESTION = "Which points hold the boundary in place?"


TAB = solution.tab("Support vectors", draw, solution.SEPARABLE, QUESTION, measured={"svm": _refitted})
