"""The kernel trick at degree 2: six products in the lifted space, or one in the plane, squared."""

import numpy as np

from core import Polynomial
from core.checks import Floats
from core.features import quadratic_features
from explorer.datasets.plane import pairs
from explorer.frame import Layer, Lines, Marks, Panel, Table, Text
from explorer.frame.palette import CLUSTERS
from explorer.scene import DEFAULT
from explorer.scene.kernels import REACH
from explorer.views.parts import layers, matrices
from explorer.views.tab import FrameBuilder, Tab

FEATURES = ("1", "√2 x₁", "√2 x₂", "x₁²", "x₂²", "√2 x₁x₂")  # as `quadratic_features` lists them
TERMS = ("1", "p", "q")  # of 1 + x·x′
TILE_NAMES = ("1", "p", "q", "p²", "q²", "pq")  # of each feature's tiles
TILES = np.array([[0, 1, 2], [1, 3, 5], [2, 5, 4]])  # the feature to whose product each pair of terms belongs
LEAST_NAMED = 0.09  # of the square's side; a thinner tile has no room for its name
FORMULAS = [
    ("The lift", r"\varphi(x) = (1,\ \sqrt2 x_1,\ \sqrt2 x_2,\ x_1^2,\ x_2^2,\ \sqrt2 x_1 x_2)"),
    ("The trick", r"\varphi(x) \cdot \varphi(x') = (1 + x \cdot x')^2"),
]


def draw(frame: FrameBuilder) -> None:
    X = pairs(frame.scene.kernels.pair)
    first, second = quadratic_features(X)
    lifted, direct = _fixed(first @ second), _fixed(Polynomial(2).matrix(X, X)[0, 1])
    axes = layers.segments(-REACH * np.eye(2), REACH * np.eye(2))
    drawn: list[Layer] = [
        Lines("axes", axes, "faint", 1.5),
        Lines("vectors", layers.segments(np.zeros(2), X), "muted", 2.5),
        Marks("pair", X, ("handle",), ("network", "truth"), np.arange(2), 11, handle="pair"),
        Text("names", X, ["x", "x′"], size=24, offset=(22, -20)),
    ]
    frame.panels = [Panel("pair", (-REACH, REACH, -REACH, REACH), drawn, editable=False), _square(X)]
    terms = [[name, *map(_fixed, (a, b, a * b))] for name, a, b in zip(FEATURES, first, second, strict=True)]
    terms.append(["φ(x)·φ(x′)", "", "", lifted])
    kernel = [["x·x′", _fixed(X[0] @ X[1])], ["K(x, x′) = (1 + x·x′)²", direct]]
    frame.tables = [
        Table("features", ["The long way", "φ(x)", "φ(x′)", "product"], terms, [*CLUSTERS[:6], "ink"]),
        Table("kernel", ["The short way", ""], kernel, ["muted", "ink"]),
    ]
    frame.caption = f"Six products add up to {lifted}. The kernel gets {direct} with no lift."
    frame.instruction, frame.formulas = "Drag x or x′.", FORMULAS
    frame.layout, frame.own = "side", {"pair": {"pair": X}}
    if frame.scene.kernels.pair != DEFAULT.kernels.pair:
        frame.example = DEFAULT.select("pair")


def _square(X: Floats) -> Panel:
    """(1 + p + q)² as an area. The tiles of one colour add up to one feature's product."""
    terms = np.array([1, *(X[0] * X[1])])
    sides = np.abs(terms) / np.abs(terms).sum()
    middles = sides.cumsum() - sides / 2
    rows, columns = np.divmod(np.arange(TILES.size), len(TERMS))
    xy = np.column_stack([middles[columns], 1 - middles[rows]])
    sizes = np.column_stack([sides[columns], sides[rows]])
    features = TILES.ravel()
    drawn: list[Layer] = [
        Lines(f"tiles-{n + 1}", layers.boxes(xy[features == n], sizes[features == n]), CLUSTERS[n], fill=0.3)
        for n in range(len(FEATURES))
    ]
    named = sizes.min(axis=1) >= LEAST_NAMED
    names = [TILE_NAMES[n] for n in features[named]]
    above, beside = [(each, 1.06) for each in middles], [(-0.06, 1 - each) for each in middles]
    drawn += [
        Text("tile-names", xy[named], names, size=22),
        Text("sides", np.array(above + beside), 2 * TERMS, size=22),
    ]
    signed = terms[rows] * terms[columns] < 0
    title = "Areas, with p = x₁x₁′ and q = x₂x₂′"
    if signed.any():
        outlines = layers.boxes(xy[signed], sizes[signed])
        drawn.append(Lines("negative-tiles", outlines, "ink", 3, (6, 4), legend="counts as negative"))
    return matrices.written_out("square", layers=drawn, title=title)


def _fixed(value: float) -> str:
    """Three decimals. Rounding twice makes two equal sums read alike even on a tie."""
    return f"{round(round(float(value), 10), 3) + 0.0:.3f}".replace("-", "−")


TAB = Tab("The kernel trick", draw, question="How can a kernel skip the lifted space?")
