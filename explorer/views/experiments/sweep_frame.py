"""All that the maps and the curves share."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from itertools import product
from typing import Any

import numpy as np

from core.checks import Floats
from core.experiments.maps import Cell
from explorer.datasets.plane import Plane, plane_of
from explorer.frame import Choice, Control, Entry, Frame, Panel, Picks, Slider
from explorer.scene import Patch, Scene
from explorer.scene.experiments import ModelName
from explorer.views.experiments import downloads, grids, sweeps, testing, validation
from explorer.views.experiments.grids import CS, GAMMAS
from explorer.views.experiments.picked import Picked
from explorer.views.experiments.sweeps import Sweep
from explorer.views.parts import controls, layers, pairs, svms
from explorer.views.parts.cells import Validation
from explorer.views.parts.data import without_drawing
from explorer.views.parts.words import counted, percent
from explorer.views.tab import Tab

PARTS: dict[ModelName, str] = {"network": "center", "svm": "support vector"}
SIGN = r"\operatorname{sign} \, "
TRAINING = r"E_\text{in} = \frac{1}{N} \sum_{n} [\![\, \operatorname{sign} \, h(x_n) \ne y_n \,]\!]"
TEST = r"E_\text{out} = \mathbb{P}[\, \operatorname{sign} \, h(x) \ne y \,]"
VALIDATION = r"E_\text{val} = \text{the error on points left out of the fit}"
EXAMPLES = {"gamma": "0.01, 0.03, …, 30", "C": "0.01, 0.03, …, 30", "K": "2, 4, …, 20", "degree": "1, 2, 3"}
LIST_HINT = "The values to try. Leave it empty for the usual ones"


def tab(title: str, draw: Callable[[Scene], Frame], **options: Any) -> Tab:
    return Tab(
        title,
        draw,
        {"data": "noisy-wave"},  # Without noise there is little to overfit.
        data=without_drawing,
        download=downloads.sweep_table,
        hides_test=True,
        all_classes=lambda scene: not scene.data.show_pair,  # as on Compare
        **options,
    )


def frame(
    scene: Scene, found: Sweep | None, shown: Picked, diagram: Panel, choice: Choice, **options: Any
) -> Frame:
    """`diagram` is the map or the curves, and `choice` says what it shows."""
    plane, on_map = plane_of(scene), scene.tab != "curves"
    varied = [axis.field for axis in sweeps.axes_of(scene, plane)]
    sliders = [each for each in _sliders(scene, shown.plane) if on_map or each.field not in varied]
    actions = [found.progress.button()] if found and not found.quick else []
    if found and testing.is_offered(found):
        opening = found.chosen.get(found.models[0], {}) if on_map else {}
        actions.append(testing.button(scene, found, {**opening, **implied(scene, opening)} if on_map else {}))
    classes = pairs.choices(scene)  # all of them or a pair, and then the SVM's scheme
    more = _more(scene, plane, varied)
    if not on_map or "svm" in sweeps.models_of(scene):
        more += [svms.kernel_choice(sweeps.kernel_of(scene)), *classes[1:]]
    judge = (
        ("Validation error", VALIDATION) if validation.validation_of(scene, plane) else ("Test error", TEST)
    )
    if found:
        diagram = replace(
            diagram, picks=picks(scene, places(found), [grids.patch(found.axes, at) for at in found.grid])
        )
    return Frame(
        [diagram, shown.panel()],
        layout="wide",
        actions=actions,
        controls=[*classes[:1], choice, *sliders],
        more=more,
        formulas=[("Training error", TRAINING.replace(SIGN, "") if plane.many else TRAINING), judge],
        pending=shown.remarks.pending or bool(found and found.progress.pending),
        **options,
    )


def places(found: Sweep) -> Floats:
    """Of the cells, in the unit square. Those of a curve stand on its axis."""
    xs, *ys = (layers.middles(len(axis.values)) for axis in found.axes)
    return np.array(list(product(xs, ys[0] if ys else [0])))


def head(validated: Validation | None) -> list[str]:
    return ["", "training error", validation.error_name(validated), "built from"]


def _sliders(scene: Scene, plane: Plane) -> list[Slider]:
    """Without their hints, to leave the height to the panels."""
    offered = [
        controls.gamma_slider(plane, scene.models.gamma, high=GAMMAS[-1]),
        svms.degree_slider(scene),
        controls.k_slider(scene),
        controls.c_controls(scene, high=CS[-1])[0],
    ]
    wanted = {field for name in sweeps.models_of(scene) for field in sweeps.fields(scene, name)}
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


def _more(scene: Scene, plane: Plane, varied: Sequence[str]) -> list[Control | Entry]:
    """How the best is chosen, and the values to try for the `varied` fields."""
    found: list[Control | Entry] = [*validation.controls(scene, plane)]
    for field in (each for each in varied if each in grids.LISTS):
        label, name = (
            f"{grids.symbol(field, as_sigma=scene.experiments.grid_in == 'sigma')} to try",
            grids.LISTS[field],
        )
        found.append(Entry(name, label, scene[name], f"such as {EXAMPLES[field]}", LIST_HINT))
    if "gamma" in varied:
        found.append(
            controls.choice("Widths as", scene, "grid_in", {"gamma": "γ", "sigma": "σ, with γ = 1/(2σ²)"})
        )
    return found


def implied(scene: Scene, fields: Collection[str]) -> Patch:
    """What a choice of these fields needs to open the same model in the other views."""
    kernel = {"svm_kernel": "polynomial"} if "degree" in fields else {}
    return {**controls.with_data(scene), **kernel, **(controls.K_CHOSEN if "K" in fields else {})}


def picks(scene: Scene, xy: Floats, patches: Sequence[Patch]) -> Picks:
    values = {field: [patch[field] for patch in patches] for field in patches[0]}
    return controls.picks(xy, values, implied(scene, values))


def readout(cell: Cell, model: ModelName) -> list[str]:
    e_in, e_out = (percent(None if math.isnan(error) else error) for error in cell[:2])
    return [e_in, e_out, "–" if math.isnan(cell.size) else counted(int(cell.size), PARTS[model])]
