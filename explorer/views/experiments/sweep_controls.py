"""The controls and readouts that the maps and the curves share."""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace

from core.checks import Floats
from core.experiments.maps import Cell
from explorer.datasets.plane import Plane
from explorer.frame import Button, Control, Entry, Picks, Slider
from explorer.scene import Patch, Scene
from explorer.scene.experiments import ModelName
from explorer.views.experiments import grids, sweeps, validation
from explorer.views.experiments.grids import CS, GAMMAS
from explorer.views.experiments.sweeps import Sweep
from explorer.views.experiments.validation import Validation
from explorer.views.parts import controls, pairs, svms
from explorer.views.parts.words import counted, percent

PARTS: dict[ModelName, str] = {"network": "center", "svm": "support vector"}
SIGN = r"\operatorname{sign} \, "
TRAINING = r"E_\text{in} = \frac{1}{N} \sum_{n} [\![\, \operatorname{sign} \, h(x_n) \ne y_n \,]\!]"
TEST = r"E_\text{out} = \mathbb{P}[\, \operatorname{sign} \, h(x) \ne y \,]"
VALIDATION = r"E_\text{val} = \text{the error on points left out of the fit}"
EXAMPLES = {"gamma": "0.01, 0.03, …, 30", "C": "0.01, 0.03, …, 30", "K": "2, 4, …, 20", "degree": "1, 2, 3"}
LIST_HINT = "The values to try. Leave it empty for the usual ones"


def formulas(validated: Validation | None, plane: Plane) -> list[tuple[str, str]]:
    return [
        ("Training error", TRAINING.replace(SIGN, "") if plane.many else TRAINING),
        ("Validation error", VALIDATION) if validated else ("Test error", TEST),
    ]


def head(validated: Validation | None) -> list[str]:
    return ["", "training error", validation.error_name(validated), "built from"]


def classes(scene: Scene) -> list[Control]:
    """All the classes, or a pair. The SVM's scheme waits under More."""
    return pairs.choices(scene)[:1]


def sliders(scene: Scene, plane: Plane, models: Sequence[ModelName]) -> list[Slider]:
    """Without their hints, to leave the height to the panels."""
    offered = [
        controls.gamma_slider(plane, scene.gamma, high=GAMMAS[-1]),
        svms.degree_slider(scene),
        controls.k_slider(scene),
        controls.c_controls(scene, high=CS[-1])[0],
    ]
    wanted = {field for name in models for field in sweeps.fields(scene, name)}
    data = controls.with_data(scene)
    sliders = [each for each in offered if isinstance(each, Slider) and each.field in wanted]
    return [
        replace(
            each,
            hint="",
            also={**(each.also or {}), **data},
            infinity=each.infinity and {**each.infinity, **data},
        )
        for each in sliders
    ]


def more(scene: Scene, plane: Plane, varied: Sequence[str], *, kernel: bool) -> list[Control | Entry]:
    """How the best is chosen, the values to try for the `varied` fields, and the kernel."""
    found: list[Control | Entry] = [*validation.controls(scene, plane)]
    for field in (each for each in varied if each in grids.LISTS):
        label, name = f"{grids.symbol(field, as_sigma=scene.grid_in == 'sigma')} to try", grids.LISTS[field]
        found.append(Entry(name, label, getattr(scene, name), f"such as {EXAMPLES[field]}", LIST_HINT))
    if "gamma" in varied:
        found.append(
            controls.choice("Widths as", scene, "grid_in", {"gamma": "γ", "sigma": "σ, with γ = 1/(2σ²)"})
        )
    return (
        [*found, svms.kernel_choice(sweeps.kernel_of(scene)), *pairs.choices(scene)[1:]] if kernel else found
    )


def implied_settings(scene: Scene, fields: Collection[str]) -> Patch:
    """What a choice of these fields needs to open the same model in the other views."""
    kernel = {"svm_kernel": "polynomial"} if "degree" in fields else {}
    return {**controls.with_data(scene), **kernel, **(controls.K_CHOSEN if "K" in fields else {})}


def picks(scene: Scene, xy: Floats, patches: Sequence[Patch]) -> Picks:
    values = {field: [patch[field] for patch in patches] for field in patches[0]}
    return controls.picks(xy, values, implied_settings(scene, values))


def actions(found: Sweep | None) -> list[Button]:
    return [found.progress.button()] if found and not found.quick else []


def readout(cell: Cell, model: ModelName) -> list[str]:
    e_in, e_out = (percent(None if math.isnan(error) else error) for error in cell[:2])
    return [e_in, e_out, "–" if math.isnan(cell.size) else counted(int(cell.size), PARTS[model])]
