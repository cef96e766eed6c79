"""A similarity that is no kernel: 1 for points within a radius of each other, and 0 otherwise."""

import numpy as np

from core.checks import Floats
from core.features import broken_chain, within_radius
from explorer.datasets.plane import plane_of
from explorer.frame import Frame, Layer, Lines, Slider, Text
from explorer.scene import Scene
from explorer.views.kernels import gram
from explorer.views.kernels.gram import Gram
from explorer.views.parts import layers, separators
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.words import counted, number
from explorer.views.tab import Tab

FORMULAS = [("Not a kernel", r"S(x, x') = 1 \text{ if } \lVert x - x' \rVert \le r, \text{ otherwise } 0")]


def draw(scene: Scene) -> Frame:
    plane, remarks = plane_of(scene), Remarks()
    left, right, bottom, top = plane.whole
    radius = scene.kernels.near * max(right - left, top - bottom)
    found = remarks.attempt(gram.gram_of, plane, lambda A, B: within_radius(A, B, radius))
    marked = []
    if found and (chain := broken_chain(found.K)):
        marked = _chain(found.X[list(chain)], radius)
        remarks.say("S = 1 would need φ(a) = φ(b) and φ(b) = φ(c). Yet S(a, c) = 0.")
    hint = f"in widths of the window, so r = {number(radius)}"
    slider = Slider("near", "radius", scene.kernels.near, 0.01, 1.5, hint=hint)
    caption = _caption(found) if found else ""
    return gram.frame(plane, found, remarks, marked, controls=[slider], caption=caption, formulas=FORMULAS)


def _chain(places: Floats, radius: float) -> list[Layer]:
    return [
        Lines("reach", layers.circles(places, radius)[1], "muted", 1.5, separators.MARGIN_DASH),
        Lines("chain", places, "warning", 3),
        Text("chain-names", places, ["a", "b", "c"], size=20, offset=(0, -16)),
    ]


def _caption(found: Gram) -> str:
    negative = int(np.count_nonzero(found.spectrum.eigenvalues < 0))
    if not negative:
        return "These points happen to pass at this radius, but a kernel must pass on any points."
    return f"With {counted(negative, 'negative eigenvalue')}, these cannot be the dot products of any lift φ."


TAB = Tab("Not a kernel", draw, gram.EXAMPLE, question="Is every similarity a kernel?", rare=True)
