"""The settings of the Interpolation view."""

from typing import Annotated

from pydantic import Field

from explorer.scene.fields import MAX_CURVE, Fields, Gamma, Name, Point, Ridge, Window, titled


class InterpolationFields(Fields):
    # The 1-D tabs' own points: pairs (x, y) in the user's units. None is the tab's example.
    curve: Annotated[tuple[Point, ...], Field(max_length=MAX_CURVE)] | None = titled(
        "The curve's points", None
    )
    curve_axes: tuple[Name, Name] | None = titled("The curve's axes", None)
    curve_window: Window | None = titled("The curve's window", None)  # fixed by the first edit

    gamma_small: Gamma = titled("γ", 5.0)  # also the γ of the tabs that draw one interpolant
    gamma_large: Gamma = titled("The second γ", 100.0)
    gamma_basis: Gamma = titled("γ", 25.0)
    gamma_smooth: Gamma = titled("γ", 15.0)
    lam_smooth: Ridge = titled("λ", 0.2)
    show_roughness: bool = titled("The squared derivatives' switch", False)
    # What a plain float64 solve would have drawn.
    show_plain: bool = titled("The plain solve's switch", False)
