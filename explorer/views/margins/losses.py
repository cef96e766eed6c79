"""Five losses against y·signal, with the SVM's points on one of them."""

import numpy as np

from core.checks import Floats
from core.losses import LOSSES
from core.margins import ON_MARGIN_TOLERANCE
from explorer.datasets.plane import Plane
from explorer.frame import Layer, Lines, Note, Panel, Table, Text
from explorer.scene.margins import LossName
from explorer.views.margins import solution
from explorer.views.parts import charts, controls, layers, separators, svms
from explorer.views.parts.words import counted, number
from explorer.views.tab import FrameBuilder

LEFT, RIGHT, BOTTOM, TOP = BOX = (-3.0, 4.0, -0.3, 5.0)
# Either side of 0, so that the 0/1 loss has an upright step.
AGREEMENTS = np.union1d(np.linspace(LEFT, RIGHT, 141), [0, 1e-9])
# For each loss: its name in `core.losses`, its colour, its dashes, and where its label stands.
CURVES: dict[LossName, tuple[str, str, tuple[float, ...], tuple[float, float]]] = {
    "zero-one": ("0/1", "ink", (), (-2.6, 1.25)),
    "squared": ("squared", "cluster-1", (11, 6), (2.35, 4.5)),
    "absolute": ("absolute", "warning", (2, 5), (3.45, 1.55)),
    "hinge": ("hinge", "network", (), (-2.5, 2.8)),
    "logistic": ("logistic", "truth", (10, 4, 2, 4), (-2.2, 4.4)),
}
FORMULAS: dict[LossName, str] = {
    "zero-one": r"1 \text{ if } y\,h \le 0, \text{ otherwise } 0",
    "squared": r"(1 - y\,h)^2 = (h - y)^2",
    "absolute": r"\lvert 1 - y\,h \rvert = \lvert h - y \rvert",
    "hinge": r"\max(0,\ 1 - y\,h) = \xi",
    "logistic": r"\log_2 (1 + e^{-y\,h})",
}
LINE, KERNEL_SUM = r"h = w \cdot x + b", r"h = \sum \alpha_n y_n K(x_n, x) + b"


def draw(frame: FrameBuilder) -> None:
    scene, plane, loss = frame.scene, frame.plane, frame.scene.margins.loss
    fit = frame.attempt(solution.chosen, scene)
    agreement = plane.y * fit.model.decision_function(plane.X) if fit else np.empty(0)
    drawn = [*separators.svm_layers(plane, fit), layers.points(plane)]
    frame.add_plane(layers.unnamed(drawn), notes=frame.notes)
    frame.panels.append(_plot(loss, plane, agreement))
    names = {each: name for each, (name, *_) in CURVES.items()}
    frame.controls = [*svms.c_controls(scene), controls.choice("Loss", scene, "loss", names)]
    frame.more += solution.kernel_controls(scene, plane)
    means = [number(each(agreement).mean(), 2) if fit else "–" for each in LOSSES.values()]
    frame.tables = [Table("losses", ["", *LOSSES], [["mean", *means]])]
    frame.caption = _caption(loss, agreement) if fit and fit.model.converged else ""
    signal = LINE if solution.kernel(scene) == "linear" else KERNEL_SUM
    frame.formulas = [(f"The {names[loss]} loss", FORMULAS[loss]), ("The SVM's signal", signal)]


def _plot(chosen: LossName, plane: Plane, agreement: Floats) -> Panel:
    guides = layers.segments(np.array([[0, BOTTOM], [1, BOTTOM]]), np.array([[0, TOP], [1, TOP]]))
    drawn: list[Layer] = [Lines("guides", guides, "faint", 1.5)]
    for each, (name, color, dash, place) in CURVES.items():
        width, opacity = (4, 1.0) if each == chosen else (2, 0.7)
        curve = np.column_stack([AGREEMENTS, LOSSES[name](AGREEMENTS)])
        drawn += [
            Lines(f"loss-{each}", curve, color, width, dash, opacity),
            Text(f"loss-{each}-label", np.array([place]), [name], color, bold=each == chosen),
        ]
    cost = LOSSES[CURVES[chosen][0]](agreement)
    seen = (agreement >= LEFT) & (agreement <= RIGHT) & (cost <= TOP)
    xy, y = np.column_stack([agreement, cost])[seen], plane.y[: len(seen)][seen]
    drawn.append(layers.labelled("charged", plane, xy, y, layers.point_size(plane)))
    beyond = int(np.count_nonzero(~seen))
    notes = [Note(f"Beyond this chart, but counted: {counted(beyond, 'point')}.")] if beyond else []
    axes = ("y·h: wrong side left of 0, margin at 1", "loss")
    return charts.plot("losses", BOX, drawn, axes=axes, notes=notes)


def _caption(chosen: LossName, agreement: Floats) -> str:
    wrong = counted(int(np.count_nonzero(agreement <= 0)), "point")
    beyond = counted(int(np.count_nonzero(agreement > 1 + ON_MARGIN_TOLERANCE)), "point")
    match chosen:
        case "zero-one":
            return f"The 0/1 loss charges only for errors: {wrong}. It has no slope to follow."
        case "hinge":
            return f"The hinge loss is the SVM's slack: 0 for {beyond} beyond the margin."
        case "logistic":
            return "The logistic loss never reaches 0, so even the safest point keeps a little pull."
    return f"The {chosen} loss also charges for being very right: here for {beyond} beyond the margin."


TAB = solution.tab(
    "Losses", draw, solution.OVERLAPPING, "What does each model charge for a point?", rare=True
)
