"""The ranges of γ and λ, and the way back into that of γ."""

from dataclasses import replace

from explorer.frame import Button, Frame, Note, Slider
from explorer.scene import DEFAULT

GAMMAS = (1e-3, 1e3)  # the sliders' range, for points of the lecture's spread
LAMBDAS = (1e-6, 1e3)  # after 0


def with_gamma_reset(frame: Frame) -> Frame:
    """γ follows the data's units, so one chosen for other points can lie far off its slider."""
    every = [*frame.controls, *(control for panel in frame.panels for control in panel.controls)]
    sliders = [each for each in every if isinstance(each, Slider) and each.label == "γ"]
    if all(each.low <= each.value <= each.high for each in sliders):
        return frame
    patch = {each.field: DEFAULT[each.field] * each.high / GAMMAS[1] for each in sliders}
    button = Button(
        "Suit γ to the points",
        patch,
        hint="Choose bumps whose width suits the points' spread",
        name="suit_gamma",
    )
    note = Note(f"γ is off its slider for these points. Press “{button.label}”.")
    return replace(frame, actions=[*frame.actions, button], notes=[*frame.notes, note])
