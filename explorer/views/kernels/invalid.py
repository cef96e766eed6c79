"""A similarity that is no kernel: 1 for points within a radius of each other, and 0 otherwise."""

import numpy as np

from core.checks import Floats
from core.features import broken_chain, within_radius
from explorer.frame import Layer, Lines, Text
from explorer.views.kernels import gram
from explorer.views.parts import controls, layers, separators
from explorer.views.parts.words import counted, number
from explorer.views.tab import FrameBuilder, Tab

FORMULAS = [("Not a kernel", r"S(x, x') = 1 \text{ if } \lVert x - x' \rVert \le r, \text{ otherwise } 0")]


def draw(frame: FrameBuilder) -> None:
    left, right, bottom, top = frame.plane.whole
    radius, marked = frame.scene.kernels.near * max(right - left, top - bottom), []
    if found := frame.attempt(gram.gram_of, frame.plane, lambda A, B: within_radius(A, B, radius)):
        frame.caption = _caption(found.spectrum.eigenvalues)
        if chain := broken_chain(found.K):
            marked = _chain(found.X[list(chain)], radius)
            frame.say("S = 1 would need φ(a) = φ(b) and φ(b) = φ(c). Yet S(a, c) = 0.")
    gram.add_panels(frame, found, marked)
    hint = f"in widths of the window, so r = {number(radius)}"
    frame.controls = [controls.slider("radius", frame.scene, "near", 0.01, 1.5, hint=hint)]
    frame.formulas = FORMULAS


def _chain(places: Floats, radius: float) -> list[Layer]:
    return [
        Lines("reach", layers.circles(places, radius)[1], "muted", 1.5, separators.MARGIN_DASH),
        Lines("chain", places, "warning", 3),
        Text("chain-names", places, ["a", "b", "c"], size=20, offset=(0, -16)),
    ]


def _caption(eigenvalues: Floats) -> str:
    if not (negative := int(np.count_nonzero(eigenvalues < 0))):
        return "These points happen to pass at this radius, but a kernel must pass on any points."
    return f"With {counted(negative, 'negative eigenvalue')}, these cannot be the dot products of any lift φ."


TAB = Tab("Not a kernel", draw, gram.EXAMPLE, question="Is every similarity a kernel?", rare=True)
