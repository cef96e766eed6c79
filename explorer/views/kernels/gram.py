"""A matrix of similarities, sorted by class, as three panels: the points, the matrix, and its eigenvalues."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from core import InputError
from core.checks import Floats
from core.features import Spectrum, class_order, spectrum
from explorer.datasets.plane import Plane
from explorer.frame import Layer, Lines, Marks, Note, Panel
from explorer.views.parts import layers, matrices
from explorer.views.parts.words import number
from explorer.views.tab import FrameBuilder

EXAMPLE = {"data": "moons", "N": 30}
MAX_ROWS = 200  # the eigenvalues take N³ steps, and a cell should be at least a pixel
PIXELS = 250  # along the matrix's side at least
BORDER = 0.1  # the room for the classes' marks, as a share of the matrix's side
LOWEST = -0.4  # of the eigenvalues' axis, as a share of the largest
# The two panels while they are empty.
MATRIX = layers.diagram("matrix", title="The matrix, by class", square=True)
AXES = ("largest first", "share of the largest")
EIGENVALUES = Panel("eigenvalues", (0, 1, LOWEST, 1.05), [], "Its eigenvalues", AXES, editable=False)


@dataclass(frozen=True, eq=False)
class Gram:
    X: Floats  # the points, in the order of the rows
    y: Floats
    K: Floats
    spectrum: Spectrum


def gram_of(plane: Plane, similarity: Callable[[Floats, Floats], Floats]) -> Gram:
    """Of the labelled points, or an even choice among them, by class and then from left to right."""
    if not len(plane.points):
        raise InputError("The board is empty: click it to place points.")
    if not len(plane.y):
        raise InputError("These points have no labels, so they cannot be sorted by class.")
    chosen = np.linspace(0, len(plane.y) - 1, min(len(plane.y), MAX_ROWS)).round().astype(int)
    chosen = chosen[plane.X[chosen, 0].argsort(kind="stable")]
    chosen = chosen[class_order(plane.y[chosen])]
    K = similarity(plane.X[chosen], plane.X[chosen])
    return Gram(plane.X[chosen], plane.y[chosen], K, spectrum(K))


def add_panels(frame: FrameBuilder, gram: Gram | None, marked: Sequence[Layer] = ()) -> None:
    """`marked` is drawn among the points."""
    frame.add_plane([layers.points(frame.plane, scale=0.8), *marked], title="The points", notes=frame.notes)
    frame.panels.append(_matrix(gram, frame.plane) if gram else MATRIX)
    frame.panels.append(_eigenvalues(gram.spectrum.eigenvalues) if gram else EIGENVALUES)


def _matrix(gram: Gram, plane: Plane) -> Panel:
    N, low, high = len(gram.y), min(gram.K.min(), 0), gram.K.max()
    shades = (gram.K - low) / (high - low or 1)
    heat, box = matrices.heat_map("matrix", shades, PIXELS, (-BORDER, 1, 0, 1 + BORDER))

    counts = np.array([np.count_nonzero(gram.y < 0), np.count_nonzero(gram.y > 0)]) / N
    split, middles = counts[0], (counts.cumsum() - counts / 2)[counts > 0]
    ticks = np.array([0.002, split, 0.998])
    starts = np.column_stack([np.zeros(3), 1 - ticks])
    across = layers.segments(starts, np.add(starts, (1, 0)))
    above, beside = [(m, 1 + BORDER / 2) for m in middles], [(-BORDER / 2, 1 - m) for m in middles]
    labels = np.tile(np.array([-1, 1])[counts > 0], 2)
    drawn: list[Layer] = [
        heat,
        Lines("blocks", np.vstack([across, 1 - across[:, ::-1]]), "ink", 1.5),
        layers.labelled("classes", plane, np.array(above + beside), labels, 7),
    ]
    subset = f" It holds {N} of the {len(plane.y):,} points." if len(plane.y) > N else ""
    note = Note(f"Clear is {number(low)}, full colour is {number(high)}.{subset}")
    return replace(MATRIX, box=box, layers=drawn, notes=[note])


def _eigenvalues(values: Floats) -> Panel:
    N, shares = len(values), values / (values[0] or 1)
    tips = np.column_stack([np.arange(1, N + 1), shares])
    box = (-0.03 * N, 1.03 * N + 1, min(LOWEST, 1.1 * shares[-1]), EIGENVALUES.box[3])
    drawn: list[Layer] = [Lines("zero", np.array([[box[0], 0], [box[1], 0]]), "muted", 1)]
    size = 3.5 if N <= 60 else 2
    for name, color, chosen in (("positive", "ink", values > 0), ("negative", "warning", values < 0)):
        drawn += [
            Lines(f"{name}-stems", layers.segments(tips[chosen] * (1, 0), tips[chosen]), color, size / 2),
            Marks(name, tips[chosen], colors=(color,), size=size),
        ]
    note = Note(f"The largest is {number(values[0])}, the least {number(values[-1])}.")
    return replace(EIGENVALUES, box=box, layers=drawn, notes=[note])
