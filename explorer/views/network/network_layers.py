"""A network on the plane."""

from typing import Any

import numpy as np

from core import Network
from core.bumps import bump_grid
from core.checks import Floats
from explorer.datasets.plane import Plane
from explorer.fitting import contours
from explorer.fitting.fits import Fit
from explorer.frame import Field, Layer, Lines
from explorer.views.parts import layers, symbols

MAX_RADIUS = 4  # in widths of the window: a larger circle is out of sight, and slow for the browser
UNIT_OPACITY = 0.45
UNIT_GRID = 64  # lines each way: one unit is smooth, and has no boundary to trace


def boundary(fit: Fit[Any], name: str = "network-boundary") -> Lines:
    return layers.network_boundary(fit.boundary, name, "boundary")


def classified(plane: Plane, fit: Fit[Network] | None) -> list[Layer]:
    """Each class's side, the bumps' widths, the boundary and the points."""
    if not fit:
        return [layers.points(plane)]
    return [layers.regions(plane, fit.signal), widths(plane, fit.model), boundary(fit), layers.points(plane)]


def widths(plane: Plane, network: Network) -> Lines:
    xy = layers.polylines(circles(plane, network))
    return Lines("widths", xy, "muted", 1.2, opacity=0.55, glide=True, legend="a bump at half height")


def circles(plane: Plane, network: Network) -> Floats:
    """Around each center, where its bump is half as high."""
    radii = np.array([layers.half_height_radius(gamma) for gamma in np.ravel(network.gamma)])
    return layers.circles(network.centers, radii.clip(max=MAX_RADIUS * plane.spread))


def bump(plane: Plane, network: Network, k: int) -> list[Layer]:
    """One bump by itself."""
    heights = bump_grid(*contours.grid(plane.box, UNIT_GRID), network.centers[[k]], network.gamma, np.ones(1))
    return [
        Field("unit", heights, ("truth", "truth"), UNIT_OPACITY),
        Lines("unit-edge", circles(plane, network)[k], "truth", 3, legend="unit half on"),
    ]


def handles(plane: Plane, centers: Floats, **options: Any) -> list[Layer]:
    look: dict[str, Any] = {"handle": "centers", "size": 11 if len(centers) <= 15 else 7} | options
    return [layers.centers(centers, **look), *layers.empty_centers(layers.unused(plane, centers))]


def named_handles(plane: Plane, centers: Floats, gamma: float) -> list[Layer]:
    return [layers.reach(plane.box, centers, gamma), *handles(plane, centers), symbols.center_names(centers)]
