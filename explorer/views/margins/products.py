"""The inner products xₙ·xₘ, or a kernel's, which are all that the dual knows of the points."""

from collections.abc import Iterator

import numpy as np

from core import Kernel, Linear
from core.checks import Floats, Ints
from explorer.datasets.plane import Plane
from explorer.frame import Layer, Lines, Panel, Picks, Text
from explorer.scene import Scene
from explorer.views.parts import layers, matrices
from explorer.views.parts.words import number, vector

SHADES = 4  # of each sign


def drawn(scene: Scene, plane: Plane, listed: Ints, kernel: Kernel) -> tuple[list[Layer], Panel, str]:
    """Arrows to the chosen pair, the matrix of the listed points, and a caption."""
    listed, count = np.sort(listed), len(listed)
    X = plane.X[listed]
    row, column = (min(each, count) - 1 for each in (scene.margins.product_row, scene.margins.product_column))
    products, middles = kernel.matrix(X, X), layers.middles(count)
    cells = np.column_stack([np.tile(middles, count), np.repeat(1 - middles, count)])
    names = [str(n + 1) for n in listed]  # x₁ and x₂ name the axes
    edge, size = np.full(count, 0.06), np.full(2, 1 / count)
    matrix: list[Layer] = [
        *_shades(cells, products.ravel(), size),
        Lines("chosen-product", layers.boxes(cells[row * count + column], size), "network", 4),
        Text("products", cells, [number(each) for each in _rounded(products).flat], size=14, bold=False),
        Text("row-names", np.column_stack([-edge, 1 - middles]), names),
        Text("column-names", np.column_stack([middles, 1 + edge]), names),
    ]
    rows, columns = np.divmod(np.arange(count**2), count)
    picks = Picks(cells, {"product_row": (rows + 1).tolist(), "product_column": (columns + 1).tolist()})
    linear = isinstance(kernel, Linear)
    some = f", for {count} of {len(plane.y):,} points" if count < len(plane.y) else ""
    title = f"Inner products {'xₙ·xₘ' if linear else 'K(xₙ, xₘ)'}{some}"
    panel = matrices.written_out(
        "products", layers=matrix, title=title, picks=picks, instruction="Click one."
    )
    arrows = Lines("pair-arrows", layers.segments(np.zeros(2), X[[row, column]]), "network", 3, arrow=True)
    a, b = vector(X[row], 2), vector(X[column], 2)
    product = f"{f'{a}·{b}' if linear else f'K({a}, {b})'} = {number(products[row, column])}"
    pair = f"points {names[row]} and {names[column]}"
    caption = f"The dual meets the points only in inner products, as here {pair}: {product}."
    return [arrows], panel, caption


def _rounded(products: Floats) -> Floats:
    """An entry far below the largest would need more digits than its cell holds."""
    unit = 10 ** (np.floor(np.log10(np.abs(products).max() or 1)) - 2)
    return np.round(products / unit) * unit


def _shades(cells: Floats, values: Floats, size: Floats) -> Iterator[Lines]:
    levels = np.ceil(SHADES * np.abs(values) / (np.abs(values).max() or 1))
    for color, own in (("truth", values > 0), ("muted", values < 0)):
        for level in range(1, SHADES + 1):
            xy = layers.boxes(cells[own & (levels == level)], size)
            yield Lines(f"shade-{color}-{level}", xy, color, 0, fill=level / 9)
