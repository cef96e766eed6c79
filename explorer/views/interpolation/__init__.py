"""Exact interpolation: one bump on every point."""

from explorer.views.interpolation import basis, curve, matrix, neighbour, regions, smoothing, surface
from explorer.views.tab import View

TABS = {
    "curve": curve.TAB,
    "plane": regions.TAB,
    "surface": surface.TAB,
    "matrix": matrix.TAB,
    "neighbour": neighbour.TAB,
    "basis": basis.TAB,
    "smoothing": smoothing.TAB,
}
VIEW = View("interpolation", "Interpolation", TABS)
