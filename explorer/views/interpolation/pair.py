"""Two panels side by side, each with its own γ."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from explorer.frame import Panel, Slider
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.words import number

F = TypeVar("F")


def side_by_side(
    small: Slider, large: Slider, draw: Callable[[float, Remarks], tuple[Panel, F | None]]
) -> tuple[list[Panel], list[F | None], bool]:
    """`draw` gives the panel and the fit at one γ. Returns both of each, and whether any is pending."""
    panels: list[Panel] = []
    fits, pending = [], False
    for name, slider, other in (("small", small, large), ("large", large, small)):
        panel, fit = draw(slider.value, remarks := Remarks())
        fits.append(fit)
        pending |= remarks.pending
        said = panels[0].notes if panels and not any(fits) else ()  # What empties both needs only one line.
        notes = [note for note in remarks.notes if note not in said]
        title = f"γ = {number(slider.value)}"
        if slider.value != other.value:
            title += ": wider bumps" if slider.value < other.value else ": narrower bumps"
        panels.append(replace(panel, name=name, title=title, controls=[slider], notes=notes))
    return panels, fits, pending
