"""How well a model does, for a table of readouts."""

from explorer.datasets.plane import Plane
from explorer.fitting.classes import AnyFit
from explorer.views.parts.remarks import trusted
from explorer.views.parts.words import counted, percent

HEAD = ("training error", "test error")  # E_in and E_out


def cells(fit: AnyFit | None) -> list[str]:
    """E_in and E_out."""
    if not fit:
        return ["–", "–"]
    return [percent(error) + question_mark(fit, error) for error in (fit.e_in, fit.e_out)]


def question_mark(fit: AnyFit, error: float | None) -> str:
    """Follows each number of a fit that cannot be trusted."""
    return "" if error is None or trusted(fit.model) else "?"


def e_out_source(plane: Plane) -> str:
    if len(plane.y_test):
        return f"The test error, E_out, is measured on {counted(len(plane.y_test), 'held-out row')}."
    if plane.generator:
        noise = f", {percent(plane.noise)} noise included" if plane.noise else ""
        return f"The test error, E_out, is on fresh points of this data set{noise}."
    return "No test error, E_out: there are no other points to test on."


def units(plane: Plane) -> str:
    """A warning that w is not in the axes' units, or nothing."""
    return "Lengths, w and b are in standardised units." * plane.standardised
