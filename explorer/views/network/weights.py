"""K centers with their widths and signed weights. Drag a center, and the weights follow."""

import numpy as np

from core import Network
from explorer.datasets.plane import Plane
from explorer.frame import Layer, Table, Text
from explorer.views.network import model, network_layers, numerics
from explorer.views.parts import controls, scores, symbols
from explorer.views.parts.words import Caption, number, signed
from explorer.views.tab import FrameBuilder

LAMBDAS = (1e-4, 100.0)
LARGE = 10  # for a weight, since the targets are ±1
LEAST_SQUARES = r"\min \sum_{n} (h(x_n) - y_n)^2 + \lambda \lVert w \rVert^2"


def draw(frame: FrameBuilder) -> None:
    scene, plane, layout = frame.scene, frame.plane, model.begin(frame)
    error = bias = "–"
    if fit := model.attempted(frame, layout, offered=True):
        error = number(fit.model.squared_error)
        bias = signed(fit.model.bias) if scene.network.network_bias else "–"
        frame.caption, frame.instruction = _caption(fit.model, plane)
    centers = _weighted(plane, fit.model) if fit else network_layers.handles(plane, layout.centers)
    frame.add_plane([*network_layers.classified(plane, fit), *centers])
    frame.controls = [
        controls.gamma_slider(plane, scene.models.gamma),
        controls.k_slider(scene),
        controls.slider("λ", scene, "network_lam", *LAMBDAS, zero=True, hint="the price of large weights"),
        controls.switch("bias", scene, "network_bias"),
    ]
    head = ["", *scores.head(plane), "squared error", "b"]
    row = ["RBF network", *scores.cells(fit, frame, model.fit_of, scene), error, bias]
    frame.tables = [Table("scores", head, [row], ["network"], scores.e_out_source(plane))]
    frame.formulas = [model.formula(scene), ("Weights", LEAST_SQUARES)]


def _weighted(plane: Plane, network: Network) -> list[Layer]:
    """Each center in the colour of the class that it pulls towards, and the larger the harder it pulls."""
    w, few = network.weights, len(network.weights) <= symbols.MAX_NAMED
    sizes = (8 + 10 * np.sqrt(np.abs(w) / (np.abs(w).max() or 1))) * (1 if few else 0.65)
    look = {"size": sizes, "colors": plane.colors, "style": (w >= 0).astype(int)}
    drawn = network_layers.handles(plane, network.centers, legend="center, sized by its weight", **look)
    words = [signed(each, 2) for each in w] if few else []
    return [*drawn, Text("weights", network.centers[: len(words)], words, size=18, offset=(0, -30))]


def _caption(network: Network, plane: Plane) -> Caption:
    w = network.weights
    if np.abs(w).max() > LARGE:
        extremes = f"Weights run from {signed(w.min(), 2)} to {signed(w.max(), 2)}"
        # Where single pulls are large at the points, they can only be working against each other.
        if np.abs(network.activations(plane.X) * w).max() > LARGE / 2:
            return f"{extremes}, and overlapping bumps mostly cancel.", "Raise γ or λ to calm them."
        return f"{extremes}, because some bumps hardly reach any point.", "Lower γ, or raise λ, to calm them."
    minus, plus = plane.classes
    pulls = f"{np.count_nonzero(w > 0)} towards {plus}, {np.count_nonzero(w < 0)} towards {minus}"
    return f"Each bump pulls by its weight: {pulls}.", "Drag a center, and all the weights follow."


TAB = model.tab(
    "Centers and weights",
    draw,
    numerics=numerics.report,
    error_curves=True,
    network_options=("centers", "network_bias", "network_lam"),
    question="How do a few bumps make a boundary?",
)
