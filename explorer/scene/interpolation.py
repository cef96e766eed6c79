"""The settings of the Interpolation view."""

from typing import Annotated

from pydantic import Field

from explorer.scene.fields import MAX_CURVE, Fields, Gamma, Point


class InterpolationFields(Fields):
    curve: Annotated[tuple[Point, ...], Field(max_length=MAX_CURVE)] | None = None  # pairs (x, y)
    gamma_small: Gamma = 5.0
    gamma_large: Gamma = 100.0
