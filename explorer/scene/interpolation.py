"""The settings of the Interpolation view."""

from typing import Annotated, Literal

from pydantic import Field

from explorer.scene.fields import MAX_REGRESSION, Fields, Gamma, Name, Point, Ridge, Window, titled


class InterpolationFields(Fields):
    # The 1-D tabs and Compare's Curves share these pairs (x, y), in the user's units. None is an example.
    curve: Annotated[tuple[Point, ...], Field(max_length=MAX_REGRESSION)] | None = titled(
        "The curve's points", None
    )
    curve_axes: tuple[Name, Name] | None = titled("The curve's axes", None)
    curve_window: Window | None = titled("The curve's window", None)  # fixed by the first edit
    # 1 for a point that is held out. Unless every point has a mark, `curve_held_every` chooses them.
    curve_held: Annotated[tuple[Literal[0, 1], ...], Field(max_length=MAX_REGRESSION)] = titled(
        "The curve's held-out points", ()
    )
    # One point in so many, from left to right; 0 holds none out.
    curve_held_every: Annotated[int, Field(ge=0, le=MAX_REGRESSION)] = titled("Held out", 4)

    gamma_small: Gamma = titled("γ", 5.0)  # also the γ of the tabs that draw one interpolant
    gamma_large: Gamma = titled("The second γ", 100.0)
    gamma_basis: Gamma = titled("γ", 25.0)
    gamma_smooth: Gamma = titled("γ", 15.0)
    lam_smooth: Ridge = titled("λ", 0.2)
    show_roughness: bool = titled("The squared derivatives' switch", False)
    # What a plain float64 solve would have drawn.
    show_plain: bool = titled("The plain solve's switch", False)
