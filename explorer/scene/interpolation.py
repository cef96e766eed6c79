"""The settings of the Interpolation view."""

from typing import Annotated

from pydantic import Field, field_validator

from explorer.scene.data import Extent
from explorer.scene.fields import MAX_CURVE, Fields, Gamma, Name, Point, Ridge

Window = tuple[Extent, Extent, Extent, Extent]  # left, right, bottom, top


class InterpolationFields(Fields):
    # The 1-D tabs' own points: pairs (x, y) in the user's units. None is the tab's example.
    curve: Annotated[tuple[Point, ...], Field(max_length=MAX_CURVE)] | None = None
    curve_axes: tuple[Name, Name] | None = None
    curve_window: Window | None = None  # fixed by the first edit

    gamma_small: Gamma = 5.0  # also the γ of the tabs that draw one interpolant
    gamma_large: Gamma = 100.0
    gamma_basis: Gamma = 25.0
    gamma_smooth: Gamma = 15.0
    lam_smooth: Ridge = 0.2
    show_plain: bool = False  # what a plain float64 solve would have drawn

    @field_validator("curve_window")
    @classmethod
    def _curve_window_has_room(cls, window: Window | None) -> Window | None:
        if window and min(window[1] - window[0], window[3] - window[2]) < 1e-15:
            raise ValueError("curve_window must run from left to right and from bottom to top")
        return window
