"""Which part of the plane is on show."""

from collections.abc import Sequence

import numpy as np

from explorer.datasets import EDGE, recipe_of
from explorer.datasets.plane import pairs, user_box
from explorer.frame import Box, Marks, Note, Panel
from explorer.scene import Patch, Scene
from explorer.views.parts.layers import ROWS

# Of the shapes that leave much of the square empty.
EXTENTS: dict[str, Box] = {"moons": (-1.05, 1.05, -0.7, 0.7)}
WELL_FILLED = 0.75  # of the window's width or height


def filled(scene: Scene) -> Scene:
    """Zoomed to its shape, with unequal scales, unless the user has zoomed or placed a point beyond that."""
    if scene.viewport.zoom or scene.data.standardise or not (extent := EXTENTS.get(recipe_of(scene).name)):
        return scene
    beyond = np.abs(pairs(scene.sample.points or ())) > extent[1::2]
    return scene if beyond.any() else scene.replaced(zoom=extent)


def stretched(panels: Sequence[Panel]) -> list[Note]:
    """A word on a zoom that has other proportions than the whole window."""

    def shape(box: Box) -> float:
        return (box[1] - box[0]) / (box[3] - box[2])

    unequal = any(each.whole and abs(shape(each.box) / shape(each.whole) - 1) > 0.05 for each in panels)
    return [Note("The axes are stretched unequally, so circles look like ellipses.")] if unequal else []


def fit(panels: Sequence[Panel]) -> Patch | None:
    """The zoom that holds every point, with the whole window's proportions. None if no panel can zoom."""
    planes = [(panel, panel.whole) for panel in panels if panel.whole]
    if not planes:
        return None
    panel, whole = planes[0]
    found = (each.xy for each in panel.layers if isinstance(each, Marks) and each.name in ROWS)
    if not len(xy := np.vstack([np.empty((0, 2)), *found])):
        return {"zoom": None}
    (x0, x1), (y0, y1) = ((float(each.min()), float(each.max())) for each in xy.T)
    left, right, bottom, top = whole
    share = max((x1 - x0) / (right - left), (y1 - y0) / (top - bottom)) * EDGE
    inside = left <= x0 and x1 <= right and bottom <= y0 and y1 <= top
    if inside and not 1e-6 < share < WELL_FILLED:
        return {"zoom": None}
    width, height = (right - left) * (share or 1), (top - bottom) * (share or 1)
    box = (x0 + x1 - width) / 2, (x0 + x1 + width) / 2, (y0 + y1 - height) / 2, (y0 + y1 + height) / 2
    return {"zoom": user_box(box, panel.units)}
