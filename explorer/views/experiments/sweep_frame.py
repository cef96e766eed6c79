"""All that the maps and the curves share."""

import math
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import Any

import numpy as np

from core.checks import Floats
from core.experiments.maps import Cell
from explorer.datasets.plane import Plane
from explorer.frame import Choice, Control, Entry, Panel, Picks, Slider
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
from explorer.views.tab import FrameBuilder, Tab

PARTS: dict[ModelName, str] = {"network": "center", "svm": "support vector"}
SIGN = r"\operatorname{sign} \, "
TRAINING = r"E_\text{in} = \frac{1}{N} \sum_{n} [\![\, \operatorname{sign} \, h(x_n) \ne y_n \,]\!]"
TEST = "Test error", r"E_\text{out} = \mathbb{P}[\, \operatorname{sign} \, h(x) \ne y \,]"
VALIDATION = "Validation error", r"E_\text{val} = \text{the error on points left out of the fit}"
EXAMPLES = {"gamma": "0.01, 0.03, …, 30", "C": "0.01, 0.03, …, 30", "K": "2, 4, …, 20", "degree": "1, 2, 3"}
LIST_HINT = "The values to try. Leave it empty for the usual ones"


def tab(title: str, draw: Callable[[FrameBuilder], None], **options: Any) -> Tab:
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


def add_panels(
    frame: FrameBuilder, found: Sweep | None, shown: Picked, diagram: Panel, choice: Choice
) -> None:
    """With their controls. `diagram` is the map or the curves, and `choice` says what it shows."""
    scene, plane, on_map = frame.scene, frame.plane, frame.scene.tab != "curves"
    if found:
        patches = [grids.patch(found.axes, at) for at in found.grid]
        diagram = replace(diagram, picks=picks(scene, places(found), patches))
        frame.pending |= found.progress.pending
        if not found.quick:
            frame.actions.append(found.progress.button())
        if testing.is_offered(found):
            opening = found.chosen.get(found.models[0], {})
            frame.actions.append(
                testing.button(scene, found, {**opening, **implied(scene, opening)} if on_map else {})
            )
    frame.panels = [diagram, shown.panel(movable=diagram.name == "nine")]
    varied = [axis.field for axis in sweeps.axes_of(scene, plane)]
    sliders = [each for each in _sliders(scene, shown.plane) if on_map or each.field not in varied]
    classes = pairs.choices(scene)  # all of them or a pair, and then the SVM's scheme
    frame.controls = [*classes[:1], choice, *sliders]
    frame.more = [*validation.controls(scene, plane), *_lists(scene, varied)]
    if not on_map or "svm" in sweeps.models_of(scene):
        frame.more += [svms.kernel_choice(sweeps.kernel_of(scene)), *classes[1:]]
    judge = VALIDATION if validation.validation_of(scene, plane) else TEST
    frame.formulas = [("Training error", TRAINING.replace(SIGN, "") if plane.many else TRAINING), judge]


def _lists(scene: Scene, varied: Sequence[str]) -> Iterator[Control | Entry]:
    """The values to try for the `varied` fields."""
    for field in varied:
        if name := grids.LISTS.get(field):
            label = f"{grids.symbol(field, as_sigma=scene.experiments.grid_in == 'sigma')} to try"
            yield Entry(name, label, scene[name], f"such as {EXAMPLES[field]}", LIST_HINT)
    if "gamma" in varied:
        yield controls.choice("Widths as", scene, "grid_in", {"gamma": "γ", "sigma": "σ, with γ = 1/(2σ²)"})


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
