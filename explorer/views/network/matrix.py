"""The N×K matrix Φ: a row for each point and a column for each center, with w below and h beside it."""

import numpy as np

from core import Network
from core.checks import Floats, Ints
from explorer.datasets.plane import Plane
from explorer.frame import Box, Lines, Panel, Picks, Text
from explorer.views.network import model, network_layers, numerics
from explorer.views.parts import layers, matrices, symbols
from explorer.views.parts.words import counted, signed
from explorer.views.tab import FrameBuilder

# Lengths are shares of Φ's sides, which run from 0 to 1.
BOX: Box = (-0.1, 1.6, -0.3, 1.1)
W_AXIS, W_REACH, H_AXIS, Y_AXIS, ONE = -0.15, 0.12, 1.2, 1.5, 0.08
HEADINGS = np.array([[-0.05, 0.5], [-0.05, W_AXIS], [H_AXIS, 1.05], [1.39, 1.05], [Y_AXIS, 1.05]])
PIXELS = 200  # along each side of Φ at least, and the most rows that are drawn
NEAR = 0.5  # a bump's height
PHI = ("Bump k at point n", r"\Phi_{nk} = e^{-\gamma \lVert x_n - \mu_k \rVert^2}")
SOLUTION = r"w = (\Phi^\top \Phi + \lambda I)^{-1} \Phi^\top "


def draw(frame: FrameBuilder) -> None:
    scene, plane, layout = frame.scene, frame.plane, model.begin(frame)
    fit, bias = model.attempted(frame, layout), scene.network.network_bias
    drawn = [layers.points(plane), *network_layers.named_handles(plane, layout.centers, scene.models.gamma)]
    diagram = layers.diagram("matrix", BOX)
    if fit and layout.run:
        k = min(scene.network.unit, len(layout.centers)) - 1
        # Lloyd's clusters gather the high entries into blocks, and hold still while a center is dragged.
        order = np.lexsort((-plane.y, layout.run.labels[plane.labels != 0]))
        if len(order) > PIXELS:
            frame.say(f"{PIXELS} of the {len(order):,} rows are drawn. All are fitted.")
            order = order[np.arange(PIXELS) * len(order) // PIXELS]
        drawn = [*network_layers.bump(plane, fit.model, k), network_layers.boundary(fit), *drawn]
        diagram = _diagram(plane, fit.model, order, k, bias)
        frame.caption = _caption(fit.model, plane.X, k)
    model.add_with_diagram(frame, drawn, diagram, instruction="Drag a center.")
    frame.formulas = [PHI, ("Least squares", SOLUTION + ("(y - b)" if bias else "y"))]


def _diagram(plane: Plane, network: Network, order: Ints, k: int, bias: bool) -> Panel:
    X, y, w, K = plane.X, plane.y, network.weights, len(network.weights)
    columns = layers.middles(K)
    headings = np.column_stack([columns, np.full(K, 1.05)])
    named = range(K) if K <= 12 else [k]
    heat, box = matrices.heat_map("phi", network.activations(X[order]), PIXELS, BOX, matrices.PHI_LEGEND)
    drawn = [
        heat,
        matrices.EDGE,
        Lines("column", layers.boxes((columns[k], 0.5), (1 / K, 1)), "truth", 3),
        *matrices.bars("w", plane, w / (np.abs(w).max() or 1) * W_REACH, W_AXIS, upright=True),
        *matrices.bars("h", plane, network.decision_function(X[order]).clip(-2, 2) * ONE, H_AXIS),
        *matrices.bars("y", plane, y[order] * ONE, Y_AXIS),
        Text("column-names", headings[named], [symbols.indexed("μ", n) for n in named]),
        Text("headings", HEADINGS, ["Φ", "w", "Φw + b" if bias else "Φw", "≈", "y"], size=20),
    ]
    title = f"{counted(len(X), 'point')} × {counted(K, 'center')}, rows by cluster"
    picks = Picks(headings, {"unit": list(range(1, K + 1))})
    return layers.diagram("matrix", box, drawn, title, picks=picks, instruction="Click a column.")


def _caption(network: Network, X: Floats, k: int) -> str:
    near = int(np.count_nonzero(network.activations(X)[:, k] > NEAR))
    name = symbols.indexed("μ", k)
    return (
        f"Column {k + 1} is the bump on {name} at every point. It is over half its height at "
        f"{counted(near, 'point')}, and its weight is {signed(network.weights[k])}."
    )


TAB = model.tab(
    "The matrix Φ",
    draw,
    question="How are the weights found, with fewer bumps than points?",
    numerics=numerics.report,
)
