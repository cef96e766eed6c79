"""The controls and readouts that the maps and the curves share."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from core.checks import Floats
from core.experiments.maps import Cell
from explorer.datasets.plane import Plane
from explorer.frame import Button, Picks, Slider
from explorer.scene import Scene
from explorer.scene.experiments import ModelName
from explorer.views.experiments.grids import CS, GAMMAS
from explorer.views.experiments.sweeps import Curves, ErrorMap
from explorer.views.parts import controls, scores
from explorer.views.parts.words import counted, percent

HEAD = ["", *scores.HEAD, "built from"]
PARTS: dict[ModelName, str] = {"network": "center", "svm": "support vector"}
FORMULAS = [
    (
        "Training error",
        r"E_\text{in} = \frac{1}{N} \sum_{n} [\![\, \operatorname{sign} \, h(x_n) \ne y_n \,]\!]",
    ),
    ("Test error", r"E_\text{out} = \mathbb{P}[\, \operatorname{sign} \, h(x) \ne y \,]"),
]


def sliders(scene: Scene, plane: Plane, models: Sequence[ModelName]) -> list[Slider]:
    """Without their hints, to leave the height to the panels."""
    others = {"network": controls.k_slider(scene), "svm": controls.c_controls(scene, high=CS[-1])[0]}
    wanted = [controls.gamma_slider(plane, scene.gamma, high=GAMMAS[-1]), *(others[name] for name in models)]
    sliders, data = [each for each in wanted if isinstance(each, Slider)], controls.with_data(scene)
    return [
        replace(
            each,
            hint="",
            also={**(each.also or {}), **data},
            infinity=each.infinity and {**each.infinity, **data},
        )
        for each in sliders
    ]


def picks(scene: Scene, xy: Floats, values: Mapping[str, Sequence[Any]]) -> Picks:
    return controls.picks(
        xy, values, {**controls.with_data(scene), **(controls.K_CHOSEN if "K" in values else {})}
    )


def actions(found: ErrorMap | Curves | None) -> list[Button]:
    return [found.progress.button()] if found and not found.quick else []


def readout(cell: Cell, model: ModelName) -> list[str]:
    e_in, e_out = (percent(None if math.isnan(error) else error) for error in cell[:2])
    return [e_in, e_out, "–" if math.isnan(cell.size) else counted(int(cell.size), PARTS[model])]
