"""The equations Φw = y: Φ as a heat map, with w and y beside it."""

import numpy as np

from core import Interpolant
from core.bumps import bump_matrix
from core.checks import Floats, Ints
from core.neighbours import nearest_neighbour
from explorer.datasets.plane import Plane
from explorer.fitting import fits
from explorer.frame import Layer, Lines, Marks, Note, Panel, Picks, Text, Tool
from explorer.views.interpolation import classifier
from explorer.views.interpolation.precision import largest_weight, reliable
from explorer.views.parts import controls, layers, matrices
from explorer.views.parts.words import counted, signed
from explorer.views.tab import FrameBuilder

# The diagram's lengths are shares of Φ's side, which runs from 0 to 1.
HEAD, WIDTH = 0.1, 1.5  # the room for the headings, and the width of it all
W_AXIS, W_REACH, EQUALS, Y_AXIS, Y_REACH = 1.17, 0.14, 1.355, 1.445, 0.045
PIXELS = 300  # along Φ's side at least
NOTICEABLE = 0.01  # an entry of Φ that is worth counting
ROW = Tool("probe", "Row", "place", "probe", "Press a point to find its row of Φ")
FORMULAS = [
    ("One equation a point", r"\Phi w = y"),
    ("Bump m at point n", r"\Phi_{nm} = e^{-\gamma \lVert x_n - x_m \rVert^2}"),
]


def draw(frame: FrameBuilder) -> None:
    scene, plane = frame.scene, frame.plane
    fit = frame.attempt(fits.interpolant, plane, scene.interpolation.gamma_small)
    drawn, diagram = classifier.picture(scene, plane, fit, frame), layers.diagram("matrix", (0, WIDTH, 0, 1))
    if fit:
        order = np.lexsort((plane.X[:, 0], -plane.y))  # by class, then from left to right
        X = plane.X[order]
        Phi = bump_matrix(X, X, scene.interpolation.gamma_small)
        spot = controls.probe_of(scene, plane, (0.5, 0.5))
        row = int(nearest_neighbour(X, plane.y[order]).nearest(spot)[0])
        drawn.append(Marks("chosen", X[[row]], size=13, hollow=True, legend="the outlined row's point"))
        diagram = _diagram(Phi, fit.model, plane, order, row)
        frame.caption = _caption(Phi[row], plane.y[order[row]]) if reliable(fit.model) else ""
        frame.instruction = "Press a row of Φ to find its point."
    frame.add_plane(drawn, controls=[classifier.slider(frame)], notes=frame.notes)
    frame.panels.append(diagram)
    frame.tools, frame.formulas = [*controls.point_tools(plane), ROW], FORMULAS
    classifier.offer_ways_out(frame)


def _diagram(Phi: Floats, model: Interpolant, plane: Plane, order: Ints, row: int) -> Panel:
    N = len(Phi)
    heat, box = matrices.heat_map("phi", Phi, PIXELS, (0, WIDTH, 0, 1 + HEAD), matrices.PHI_LEGEND)
    w = np.nan_to_num(model.weights[order])
    heights = 1 - layers.middles(N)
    outlines = layers.boxes([(0.5, heights[row]), (Y_AXIS, heights[row])], [(1, 1 / N), (2 * Y_REACH, 1 / N)])
    headings = np.array([[x, 1 + HEAD / 2] for x in (0.5, W_AXIS, EQUALS, Y_AXIS)])
    drawn = [
        heat,
        matrices.EDGE,
        *_bars("w", plane, w / np.abs(w).max() * W_REACH, W_AXIS),
        *_bars("y", plane, plane.y[order] * Y_REACH, Y_AXIS),
        Lines("row", outlines, "ink", 2),
        Text("headings", headings, ["Φ", "w", "=", "y"], size=22),
    ]
    longest = f" The longest bar of w is {largest_weight(model)}." if model.trusted else ""
    note = Note(f"Rows go by class, then from left to right.{longest}")
    rows = np.column_stack([np.full(N, 0.5), heights])
    picks = Picks(rows, {"probe": plane.to_user(plane.X[order])[:, None].tolist()})
    return layers.diagram("matrix", box, drawn, notes=[note], picks=picks)


def _bars(name: str, plane: Plane, lengths: Floats, at: float) -> list[Layer]:
    axis = Lines(f"{name}-axis", np.array([[at, 0], [at, 1]]), "muted", 1)
    return [axis, *matrices.bars(name, plane, lengths, at)]


def _caption(row: Floats, target: float) -> str:
    others = int(np.count_nonzero(row >= NOTICEABLE)) - 1
    equation = f"The outlined row times w makes {signed(target)}"
    if not others:
        return f"{equation}. No other bump is even 1% high at its point: as γ grows, Φ nears I and w nears y."
    felt = f"{counted(others, 'other bump')} {'is' if others == 1 else 'are'} at least 1% high"
    return f"{equation}. At its point, {felt}, and w must allow for that."


TAB = classifier.tab("The matrix Φ", draw, "Where do the weights come from?")
