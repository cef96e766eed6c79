"""Choosing settings without the test set, so that it can judge the choice."""

from collections.abc import Iterator

import numpy as np

from explorer.datasets.plane import Plane
from explorer.frame import Choice, Control
from explorer.scene import Scene
from explorer.scene.experiments import MAX_FOLDS, MAX_REPEATS, MAX_SHARE, MIN_SHARE, Criterion
from explorer.views.parts import scores
from explorer.views.parts.cells import Validation, is_exact
from explorer.views.parts.controls import slider
from explorer.views.parts.words import counted

CRITERIA: dict[Criterion, str] = {
    "test": "test error",
    "folds": "cross-validation",
    "share": "a validation share",
    "held_out": "the held-out rows",
}


def _offered(plane: Plane) -> list[Criterion]:
    possible = {"test": is_exact(plane), "held_out": len(plane.y_test) > 0}
    return [name for name in CRITERIA if possible.get(name, True)]


def criterion(scene: Scene, plane: Plane) -> Criterion:
    offered = _offered(plane)
    return scene.experiments.choose_by if scene.experiments.choose_by in offered else offered[0]


def validation_of(scene: Scene, plane: Plane) -> Validation | None:
    """None where the generator's own E_out judges."""
    ways = {
        "folds": Validation(scene.experiments.folds),
        "share": Validation(1, scene.experiments.validation_share),
        "held_out": Validation(0),
    }
    return ways.get(criterion(scene, plane))


def source(validation: Validation | None, plane: Plane) -> str:
    """Where the errors that choose come from."""
    if validation is None or not validation.folds:
        return scores.e_out_source(plane)
    folds, points = validation.split(plane), counted(len(plane.y), "training point")
    if validation.folds == 1:
        return f"Validated on {np.count_nonzero(folds == 0):,} of the {points}."
    return f"By {folds.max(initial=0) + 1}-fold cross-validation on the {points}."


def controls(scene: Scene, plane: Plane) -> Iterator[Control]:
    offered, current = _offered(plane), criterion(scene, plane)
    options = [(CRITERIA[name], {"choose_by": name}) for name in offered]
    yield Choice("Choose by", options, offered.index(current), "choose_by")
    if current == "folds":
        yield slider("folds", scene, "folds", 2, MAX_FOLDS, scale="whole")
    if current == "share":
        yield slider("share", scene, "validation_share", MIN_SHARE, MAX_SHARE, scale="linear")
    if current in ("folds", "share"):
        yield slider("runs", scene, "repeats", 1, MAX_REPEATS, scale="whole", hint="each with a fresh split")
