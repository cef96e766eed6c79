"""Two panels side by side, each with its own γ."""

from dataclasses import replace

from explorer.frame import Panel, Slider


def name(slider: Slider) -> str:
    return slider.field.removeprefix("gamma_")


def title(slider: Slider, other: Slider) -> str:
    if slider.value == other.value:
        return "The same γ"
    return "Smaller γ: wide bumps" if slider.value < other.value else "Larger γ: narrow bumps"


def without_repeated_notes(left: Panel, right: Panel) -> tuple[Panel, Panel]:
    """What keeps both panels empty needs only one line."""
    return left, replace(right, notes=[note for note in right.notes if note not in left.notes])
