"""The look at the test set: on request, and only for the settings that validation has chosen."""

from explorer.datasets.plane import Plane
from explorer.frame import Button
from explorer.scene import Patch
from explorer.scene.experiments import ModelName
from explorer.views.experiments import sweeps
from explorer.views.experiments.picked import FITS
from explorer.views.experiments.pieces import digest
from explorer.views.experiments.sweeps import Sweep
from explorer.views.parts.cross_validation import has_test_set
from explorer.views.parts.words import counted


def is_offered(found: Sweep) -> bool:
    return bool(found.validation and found.validation.folds) and has_test_set(found.plane)


def _is_revealed(found: Sweep) -> bool:
    asked = found.scene.experiments
    return asked.reveal_test and asked.test_of in ("", _digest(found)) and is_offered(found)


def errors(found: Sweep) -> dict[ModelName, float | None]:
    """Of each chosen model, fitted to all its training points, once revealed. Raises `jobs.Pending`."""
    chosen = found.chosen if _is_revealed(found) else {}
    return {name: FITS[name](sweeps.at_subset(found.scene.edited(at))).e_out for name, at in chosen.items()}


def button(found: Sweep, also: Patch) -> Button:
    patch = {**also, "reveal_test": True, "test_of": _digest(found)}
    hint = "Validation has chosen. Only now measure that choice on points that took no part in it"
    return Button("Test the best", patch, not found.chosen or _is_revealed(found), hint, "reveal_test")


def instruction(found: Sweep) -> str:
    return "Press “Test the best” for a fair score." if is_offered(found) else ""


def tested_on(plane: Plane) -> str:
    return counted(len(plane.y_test), "held-out row") if len(plane.y_test) else "fresh points"


def _digest(found: Sweep) -> str:
    """Other points, folds or settings make another choice, which has to be asked about anew."""
    return digest((found.progress.work, found.chosen))
