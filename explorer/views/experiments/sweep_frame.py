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
from explorer.frame import Choice, Control, Entry, Picks, Slider
from explorer.scene import Patch, Scene
from explorer.scene.experiments import ModelName
from explorer.views.experiments import downloads, grids, testing, validation
from explorer.views.experiments.grids import CS, GAMMAS, Axis
from explorer.views.experiments.picked import Picked
from explorer.views.experiments.sweeps import PARTS, Sweep
from explorer.views.parts import controls, layers, pairs, svms
from explorer.views.parts.data import without_drawing
from explorer.views.parts.words import counted, percent
from explorer.views.tab import FrameBuilder, Tab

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


def add_controls(frame: FrameBuilder, shown: Picked, choice: Choice) -> None:
    """`choice` says what the map or the curves show."""
    scene, varied = frame.scene, [axis.field for axis in shown.axes]
    fields = {field for name in shown.models for field in shown.methods[name].fields} - {shown.against}
    classes = pairs.choices(scene)  # all of them or a pair, and then the SVM's scheme
    frame.controls = [*classes[:1], choice, *controls.without_hints(_sliders(scene, shown.plane, fields))]
    frame.more = [*validation.controls(scene, shown.plane), *_lists(scene, varied)]
    if shown.against or shown.model == "svm":
        frame.more += [svms.kernel_choice(shown.kernel), *classes[1:]]
    training = TRAINING.replace(SIGN, "") if shown.plane.many else TRAINING
    frame.formulas = [("Training error", training), VALIDATION if shown.validation else TEST]


def add_progress(frame: FrameBuilder, found: Sweep) -> Picks:
    """With Run and “Test the best”, where they are needed. Returns the cells' places, for the panel."""
    patches = openings(found.scene, found.axes)
    frame.pending |= found.progress.pending
    if not found.quick:
        frame.actions.append(found.progress.button())
    if testing.is_offered(found):
        opens_best = found.chosen and not found.against
        frame.actions.append(testing.button(found, patches[found.best[found.model]] if opens_best else {}))
    return controls.picks(places(found), patches)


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


def _sliders(scene: Scene, plane: Plane, fields: Collection[str]) -> Iterator[Slider]:
    """Each takes the example along to the other views."""
    gamma, data = controls.gamma_slider(plane, scene.models.gamma, high=GAMMAS[-1]), controls.with_data(scene)
    C, _ = controls.c_controls(scene, high=CS[-1])
    for each in gamma, svms.degree_slider(scene), controls.k_slider(scene), C:
        if isinstance(each, Slider) and each.field in fields:
            infinity = each.infinity and {**each.infinity, **data}
            yield replace(each, also={**(each.also or {}), **data}, infinity=infinity)


def openings(scene: Scene, axes: Sequence[Axis]) -> list[Patch]:
    """For each cell, what opens its model, in the other views too."""
    fields, implied = [axis.field for axis in axes], dict(controls.with_data(scene))
    if "degree" in fields:
        implied["svm_kernel"] = "polynomial"
    if "K" in fields:
        implied |= controls.K_CHOSEN
    return [{**implied, **patch} for patch in grids.patches(axes)]


def readout(cell: Cell, model: ModelName) -> list[str]:
    e_in, e_out = (percent(None if math.isnan(error) else error) for error in cell[:2])
    return [e_in, e_out, "–" if math.isnan(cell.size) else counted(int(cell.size), PARTS[model])]
