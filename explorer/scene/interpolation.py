"""The settings of the Interpolation view."""

from typing import Annotated

from pydantic import Field

from explorer.scene.fields import MAX_REGRESSION, Fields, Gamma, Ridge, titled


class InterpolationSettings(Fields):
    # One point in so many, from left to right; 0 holds none out.
    curve_held_every: Annotated[int, Field(ge=0, le=MAX_REGRESSION)] = titled("Held out", 4)

    gamma_small: Gamma = titled("γ", 5.0)  # also the γ of the tabs that draw one interpolant
    gamma_large: Gamma = titled("The second γ", 100.0)
    gamma_basis: Gamma = titled("γ", 25.0)
    gamma_smooth: Gamma = titled("γ", 15.0)
    lam_smooth: Ridge = titled("λ", 0.2)
    show_bumps: bool = titled("The bumps' switch", False)
    show_roughness: bool = titled("The squared derivatives' switch", False)
    # What a plain float64 solve would have drawn.
    show_plain: bool = titled("The plain solve's switch", False)
