"""The settings of the Interpolation view."""

from typing import Annotated

from pydantic import Field

from explorer.scene.data import Extent
from explorer.scene.fields import MAX_CURVE, Fields, Gamma, Name, Point


class InterpolationFields(Fields):
    curve: Annotated[tuple[Point, ...], Field(max_length=MAX_CURVE)] | None = None  # pairs (x, y)
    curve_axes: tuple[Name, Name] | None = None
    curve_window: tuple[Extent, Extent, Extent, Extent] | None = None  # fixed by the first edit
    gamma_small: Gamma = 5.0
    gamma_large: Gamma = 100.0
