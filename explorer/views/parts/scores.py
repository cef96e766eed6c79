"""How well a model does, for a table of readouts."""

from collections.abc import Hashable

from core import InputError
from core.experiments.folds import FOLDS
from explorer.compute import jobs
from explorer.datasets.plane import Plane
from explorer.fitting.fits import AnyFit
from explorer.scene import Scene
from explorer.views.parts import cross_validation
from explorer.views.parts.cross_validation import Refit, has_test_set
from explorer.views.parts.remarks import Remarks, trusted
from explorer.views.parts.words import counted, percent


def head(plane: Plane) -> tuple[str, str]:
    return "training error", f"{plane.held_out_as} error" if has_test_set(plane) else "validation error"


def cells(fit: AnyFit | None, remarks: Remarks, refit: Refit, scene: Scene, *args: Hashable) -> list[str]:
    """E_in and E_out. With no test set, `refit(scene, *args)`, which gave `fit`, is cross-validated."""
    if not fit:
        return ["–", "–"]
    e_in, e_out = (percent(error) + question_mark(fit, error) for error in (fit.e_in, fit.e_out))
    if fit.e_out is not None or not trusted(fit.model):
        return [e_in, e_out]
    if jobs.in_draft():  # A drag does not wait for five more fits.
        return [e_in, "…"]
    try:
        return [e_in, percent(cross_validation.error(refit, scene, *args))]
    except jobs.Pending:
        remarks.pending = True
        return [e_in, "…"]
    except InputError:
        return [e_in, "–"]


def question_mark(fit: AnyFit, error: float | None) -> str:
    """Follows each number of a fit that cannot be trusted."""
    return "" if error is None or trusted(fit.model) else "?"


def e_out_source(plane: Plane) -> str:
    if len(plane.y_test):
        return f"The {plane.held_out_as} error is measured on {counted(len(plane.y_test), 'held-out row')}."
    if plane.generator:
        noise = f", {percent(plane.noise)} noise included" if plane.noise else ""
        return f"The test error is on fresh points of this data set{noise}."
    return f"No test error, as no points are held out. In its place: {FOLDS}-fold cross-validation."


def units(plane: Plane) -> str:
    """A warning that w is not in the axes' units, or nothing."""
    return "Lengths, w and b are in standardised units." if plane.standardised else ""
