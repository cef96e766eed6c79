"""The equations Φw = y: Φ as a heat map, with w and y beside it."""

import math

import numpy as np

from core import Interpolant
from core.bumps import bump_matrix
from core.checks import Floats, Ints
from core.neighbours import nearest_neighbour
from explorer import fits
from explorer.frame import Box, Field, Frame, Layer, Lines, Marks, Note, Panel, Picks, Text, Tool
from explorer.plane import Plane, plane_of
from explorer.scene import Scene
from explorer.views.interpolation import classifier
from explorer.views.interpolation.precision import largest_weight, sound
from explorer.views.parts import controls, layers
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.words import counted, signed

# The diagram's lengths are shares of Φ's side, which runs from 0 to 1.
HEAD, WIDTH = 0.1, 1.5  # the room for the headings, and the width of it all
W_AXIS, W_REACH, EQUALS, Y_AXIS, Y_REACH = 1.17, 0.14, 1.355, 1.445, 0.045
PIXELS = 300  # along Φ's side at least, since the browser blurs a wash as it stretches it
FELT = 0.01  # an entry of Φ that is worth counting
ROW = Tool("probe", "Row", "place", "probe", "Press a point to find its row of Φ")
FORMULAS = [
    ("One equation a point", r"\Phi w = y"),
    ("Bump m at point n", r"\Phi_{nm} = e^{-\gamma \lVert x_n - x_m \rVert^2}"),
]


def draw(scene: Scene) -> Frame:
    plane, remarks = plane_of(scene), Remarks()
    fit = remarks.attempt(fits.interpolant, plane, scene.gamma_small)
    drawn = classifier.picture(scene, plane, fit, remarks)
    diagram, caption = Panel("matrix", (0, WIDTH, 0, 1), [], axes=None, square=False, editable=False), ""
    if fit:
        order = np.lexsort((plane.X[:, 0], -plane.y))  # by class, then from left to right
        X = plane.X[order]
        Phi = bump_matrix(X, X, scene.gamma_small)
        spot = (
            plane.from_user(scene.probe) if scene.probe else np.reshape(plane.box, (2, 2)).mean(axis=1)[None]
        )
        row = int(nearest_neighbour(X, plane.y[order]).nearest(spot)[0])
        drawn.append(Marks("chosen", X[[row]], size=13, hollow=True, legend="the outlined row's point"))
        diagram = _diagram(Phi, fit.model, plane, order, row)
        caption = _caption(Phi[row], plane.y[order[row]]) if sound(fit.model) else ""
    slider = classifier.bare(classifier.slider(scene, plane))
    return classifier.frame(
        plane,
        [layers.panel("plane", plane, drawn, controls=[slider], notes=remarks.notes), diagram],
        layout="wide",
        tools=[*controls.point_tools(plane), ROW],
        caption=caption,
        formulas=FORMULAS,
        pending=remarks.pending,
    )


def _diagram(Phi: Floats, model: Interpolant, plane: Plane, order: Ints, row: int) -> Panel:
    N = len(Phi)
    heat, box = _heat_map(Phi)
    w = np.nan_to_num(model.weights[order])
    top, bottom = 1 - row / N, 1 - (row + 1) / N
    outlines = _rectangles(np.array([0, Y_AXIS - Y_REACH]), np.array([1, Y_AXIS + Y_REACH]), bottom, top)
    headings = np.array([[x, 1 + HEAD / 2] for x in (0.5, W_AXIS, EQUALS, Y_AXIS)])
    drawn = [
        heat,
        Lines("edge", _rectangles(np.zeros(1), np.ones(1), 0, 1), "muted", 1),
        *_bars("w", w / np.abs(w).max(), W_AXIS, W_REACH),
        *_bars("y", plane.y[order], Y_AXIS, Y_REACH),
        Lines("row", outlines, "ink", 2),
        Text("headings", headings, ["Φ", "w", "=", "y"], size=22),
    ]
    longest = f" The longest bar of w is {largest_weight(model)}." if model.trusted else ""
    note = Note(f"Rows go by class, then from left to right. Press one to find its point.{longest}")
    rows = np.column_stack([np.full(N, 0.5), 1 - (np.arange(N) + 0.5) / N])
    picks = Picks(rows, {"probe": plane.to_user(plane.X[order])[:, None].tolist()})
    return Panel("matrix", box, drawn, axes=None, square=False, editable=False, notes=[note], picks=picks)


def _heat_map(Phi: Floats) -> tuple[Field, Box]:
    """A wash covers its whole panel, so Φ is set into a clear one, and the box is cut to whole pixels."""
    repeats = math.ceil(PIXELS / len(Phi))
    side = repeats * len(Phi)
    values = np.zeros((round(side * (1 + HEAD)), round(side * WIDTH)), np.float32)
    values[:side, :side] = Phi[::-1].astype(np.float32).repeat(repeats, axis=0).repeat(repeats, axis=1)
    heat = Field("phi", values, ("network", "network"), 1, legend="Φ: 1 is this colour, 0 is clear")
    return heat, (0, values.shape[1] / side, 0, values.shape[0] / side)


def _bars(name: str, shares: Floats, axis: float, reach: float) -> list[Layer]:
    """One bar a row, to the right of the axis for a positive value and to the left for a negative one."""
    N = len(shares)
    middle, ends = 1 - (np.arange(N) + 0.5) / N, axis + reach * shares
    drawn: list[Layer] = [Lines(f"{name}-axis", np.array([[axis, 0], [axis, 1]]), "muted", 1)]
    for color, rows in (("plus", shares >= 0), ("minus", shares < 0)):
        bars = _rectangles(axis, ends[rows], middle[rows] - 0.36 / N, middle[rows] + 0.36 / N)
        drawn.append(Lines(f"{name}-{color}", bars, color, 0.5, fill=1))
    return drawn


def _rectangles(left: Floats | float, right: Floats, bottom: Floats | float, top: Floats | float) -> Floats:
    xs = np.broadcast_arrays(left, right, right, left, left)
    ys = np.broadcast_arrays(bottom, bottom, top, top, bottom, right)[:5]
    return layers.polylines(np.array([xs, ys]).T)


def _caption(row: Floats, target: float) -> str:
    others = int(np.count_nonzero(row >= FELT)) - 1
    equation = f"The outlined row times w makes {signed(target)}"
    if not others:
        return f"{equation}. No other bump is even 1% high at its point: as γ grows, Φ nears I and w nears y."
    felt = f"{counted(others, 'other bump')} {'is' if others == 1 else 'are'} at least 1% high"
    return f"{equation}. At its point, {felt}, and w must allow for that."
