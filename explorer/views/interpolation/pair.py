"""Two panels side by side, each with its own γ."""

from dataclasses import replace

from explorer.frame import Panel, Slider
from explorer.views.parts.words import number


def name(slider: Slider) -> str:
    return slider.field.removeprefix("gamma_")


def title(slider: Slider, other: Slider) -> str:
    gamma = f"γ = {number(slider.value)}"
    if slider.value == other.value:
        return gamma
    return f"{gamma}: {'wider' if slider.value < other.value else 'narrower'} bumps"


def without_repeated_notes(left: Panel, right: Panel) -> tuple[Panel, Panel]:
    """What keeps both panels empty needs only one line."""
    return left, replace(right, notes=[note for note in right.notes if note not in left.notes])
