"""The sliders of γ: their range, a pair of them, and the way back into that range."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from explorer.frame import Button, Panel, Slider
from explorer.scene import DEFAULT
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.words import number
from explorer.views.tab import FrameBuilder

GAMMAS = (1e-3, 1e3)  # the sliders' range, for points of the lecture's spread
LAMBDAS = (1e-6, 1e3)  # after 0
PAIR = ("gamma_small", "gamma_large")
F = TypeVar("F")


def side_by_side(
    frame: FrameBuilder,
    small: Slider,
    large: Slider,
    draw: Callable[[float, Remarks], tuple[Panel, F | None]],
) -> list[F | None]:
    """Adds a panel for each slider, and returns their fits. `draw` gives the panel and the fit at one γ."""
    fits = []
    for name, slider, other in (("small", small, large), ("large", large, small)):
        panel, fit = draw(slider.value, remarks := frame.separate_remarks())
        fits.append(fit)
        said = frame.panels[0].notes if frame.panels and not any(fits) else ()  # One line does for both.
        notes = [note for note in remarks.notes if note not in said]
        title = f"γ = {number(slider.value)}"
        if slider.value != other.value:
            title += ": wider bumps" if slider.value < other.value else ": narrower bumps"
        frame.panels.append(replace(panel, name=name, title=title, controls=[slider], notes=notes))
    return fits


def offer_gamma_reset(frame: FrameBuilder) -> None:
    """γ follows the data's units, so one chosen for other points can lie far off its slider."""
    every = [*frame.controls, *(control for panel in frame.panels for control in panel.controls)]
    sliders = [each for each in every if isinstance(each, Slider) and each.label == "γ"]
    if not all(each.low <= each.value <= each.high for each in sliders):
        patch = {each.field: DEFAULT[each.field] * each.high / GAMMAS[1] for each in sliders}
        label, hint = "Suit γ to the points", "Choose bumps whose width suits the points' spread"
        frame.actions.append(Button(label, patch, hint=hint, name="suit_gamma"))
        frame.say(f"γ is off its slider for these points. Press “{label}”.")
