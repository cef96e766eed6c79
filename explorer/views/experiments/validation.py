"""Choosing settings on the training points alone, so that the test set can judge the choice."""

import numpy as np

from explorer.datasets.plane import Plane
from explorer.frame import Choice, Control, Slider
from explorer.scene import Scene
from explorer.scene.experiments import MAX_FOLDS, MAX_SHARE, MIN_SHARE, Criterion
from explorer.views.parts import scores
from explorer.views.parts.cells import Validation, is_exact
from explorer.views.parts.words import counted

CRITERIA: dict[Criterion, str] = {
    "test": "test error",
    "folds": "cross-validation",
    "share": "a validation share",
}


def criterion(scene: Scene, plane: Plane) -> Criterion:
    return (
        "folds"
        if scene.experiments.choose_by == "test" and not is_exact(plane)
        else scene.experiments.choose_by
    )


def validation_of(scene: Scene, plane: Plane) -> Validation | None:
    """None where the generator's own E_out judges."""
    ways = {
        "folds": Validation(scene.experiments.folds),
        "share": Validation(1, scene.experiments.validation_share),
    }
    return ways.get(criterion(scene, plane))


def error_name(validation: Validation | None) -> str:
    return "validation error" if validation else "test error"


def source(validation: Validation | None, plane: Plane) -> str:
    """Where the errors that choose come from."""
    if validation is None:
        return scores.e_out_source(plane)
    folds, points = validation.split(plane), counted(len(plane.y), "training point")
    if validation.folds == 1:
        return f"Validated on {np.count_nonzero(folds == 0):,} of the {points}."
    return f"By {folds.max(initial=0) + 1}-fold cross-validation on the {points}."


def controls(scene: Scene, plane: Plane) -> list[Control]:
    offered = [name for name in CRITERIA if name != "test" or is_exact(plane)]
    options = [(CRITERIA[name], {"choose_by": name}) for name in offered]
    sliders = {
        "folds": [Slider("folds", "folds", scene.experiments.folds, 2, MAX_FOLDS, "whole")],
        "share": [
            Slider(
                "validation_share",
                "share",
                scene.experiments.validation_share,
                MIN_SHARE,
                MAX_SHARE,
                "linear",
            )
        ],
    }
    current = criterion(scene, plane)
    return [Choice("Choose by", options, offered.index(current), "choose_by"), *sliders.get(current, [])]
