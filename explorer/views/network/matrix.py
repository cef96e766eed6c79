"""The N×K matrix Φ: a row for each point and a column for each center, with w below and h beside it."""

from dataclasses import replace

import numpy as np

from core import Network
from core.checks import Floats, Ints
from explorer.frame import Box, Field, Frame, Layer, Lines, Panel, Picks, Text
from explorer.scene import Scene
from explorer.views.network import model, picture
from explorer.views.parts import frames, layers, symbols
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.words import counted, signed

# Lengths are shares of Φ's sides, which run from 0 to 1.
BOX: Box = (-0.1, 1.6, -0.3, 1.1)
W_AXIS, W_REACH, H_AXIS, Y_AXIS, ONE = -0.15, 0.12, 1.2, 1.5, 0.08
PIXELS = 200  # along each side of Φ, and so the most rows that can be drawn
NEAR = 0.5  # a bump's height
FORMULAS = [
    ("Bump k at point n", r"\Phi_{nk} = e^{-\gamma \lVert x_n - \mu_k \rVert^2}"),
    ("Least squares", r"w = (\Phi^\top \Phi + \lambda I)^{-1} \Phi^\top (y - b)"),
]


def draw(scene: Scene) -> Frame:
    layout, remarks = model.layout_of(scene), Remarks()
    plane, fit = layout.plane, model.attempted(scene, layout, remarks)
    model.mention_settings(scene, remarks)
    drawn: list[Layer] = [layers.points(plane)]
    diagram, caption = Panel("matrix", BOX, [], axes=None, square=False, editable=False), ""
    if fit and layout.run:
        k = min(scene.unit, len(layout.centers)) - 1
        # Lloyd's clusters gather the high entries into blocks, and hold still while a center is dragged.
        order = np.lexsort((-plane.y, layout.run.labels[plane.labels != 0]))
        if len(order) > PIXELS:
            remarks.say(f"{PIXELS} of the {len(order):,} rows are drawn. All are fitted.")
            order = order[np.arange(PIXELS) * len(order) // PIXELS]
        drawn = [*picture.bump(plane, fit.model, k), picture.boundary(fit), *drawn]
        diagram, caption = _diagram(fit.model, plane.X, plane.y, order, k), _caption(fit.model, plane.X, k)
    drawn += [picture.handles(layout.centers), symbols.center_names(layout.centers)]
    gamma, K = model.bare_sliders(scene, plane)
    board = layers.panel("plane", plane, drawn, title="Drag a center", controls=[gamma], notes=remarks.notes)
    return frames.editable(
        plane,
        [board, replace(diagram, controls=[K])],
        layout="wide",
        actions=[model.back_to_lloyd(scene)],
        caption=caption,
        formulas=FORMULAS,
        own=model.own(scene, layout),
    )


def _diagram(network: Network, X: Floats, y: Floats, order: Ints, k: int) -> Panel:
    w, K = network.weights, len(network.weights)
    columns = (np.arange(K) + 0.5) / K
    headings = np.column_stack([columns, np.full(K, 1.05)])
    named = range(K) if K <= 12 else [k]
    drawn = [
        _heat_map(network.activations(X[order])),
        Lines("edge", _boxes(np.array([0.5]), 1, 0, np.ones(1)), "muted", 1),
        Lines("column", _boxes(columns[[k]], 1 / K, 0, np.ones(1)), "truth", 3),
        *_bars("w", w / (np.abs(w).max() or 1) * W_REACH, W_AXIS, upright=True),
        *_bars("h", network.decision_function(X[order]).clip(-2, 2) * ONE, H_AXIS),
        *_bars("y", y[order] * ONE, Y_AXIS),
        Text("column-names", headings[named], [symbols.indexed("μ", n) for n in named]),
        Text(
            "headings",
            np.array([[-0.05, 0.5], [-0.05, W_AXIS], [H_AXIS, 1.05], [1.39, 1.05], [Y_AXIS, 1.05]]),
            ["Φ", "w", "Φw + b", "≈", "y"],
            size=20,
        ),
    ]
    title = f"{counted(len(X), 'point')} × {counted(K, 'center')}, rows by cluster. Click a column"
    picks = Picks(headings, {"unit": list(range(1, K + 1))})
    return Panel("matrix", BOX, drawn, title, axes=None, square=False, editable=False, picks=picks)


def _heat_map(Phi: Floats) -> Field:
    """A wash covers its whole panel, so Φ is set into a clear one."""
    left, right, bottom, top = (round(PIXELS * edge) for edge in BOX)
    rows, columns = (np.arange(PIXELS) * size // PIXELS for size in Phi.shape)
    values = np.zeros((top - bottom, right - left), np.float32)
    values[-bottom : PIXELS - bottom, -left : PIXELS - left] = Phi[rows[::-1]][:, columns]
    return Field("phi", values, ("network", "network"), 1, legend="Φ: 1 is this colour, 0 is clear")


def _bars(name: str, lengths: Floats, axis: float, *, upright: bool = False) -> list[Layer]:
    """One bar for each column if upright, and otherwise for each row."""
    places = (np.arange(len(lengths)) + 0.5) / len(lengths)
    drawn: list[Layer] = []
    for color, own in (("plus", lengths >= 0), ("minus", lengths < 0)):
        xy = _boxes((places if upright else 1 - places)[own], 0.7 / len(places), axis, axis + lengths[own])
        drawn.append(Lines(f"{name}-{color}", xy if upright else xy[:, ::-1], color, 0.5, fill=1))
    return drawn


def _boxes(middles: Floats, width: float, bottom: float, tops: Floats) -> Floats:
    xs = middles[:, None] + width * np.array([-0.5, 0.5, 0.5, -0.5, -0.5])
    ys = np.where([False, False, True, True, False], tops[:, None], bottom)
    return layers.polylines(np.stack([xs, ys], axis=-1))


def _caption(network: Network, X: Floats, k: int) -> str:
    near = int(np.count_nonzero(network.activations(X)[:, k] > NEAR))
    name = symbols.indexed("μ", k)
    return (
        f"Column {k + 1} is the bump on {name} at every point. It is over half its height at "
        f"{counted(near, 'point')}, and its weight is {signed(network.weights[k])}."
    )
