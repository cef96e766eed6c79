"""Two panels side by side, each with its own γ."""

from explorer.frame import Slider


def name(slider: Slider) -> str:
    return slider.field.removeprefix("gamma_")


def title(slider: Slider, other: Slider) -> str:
    if slider.value == other.value:
        return "The same γ"
    return "Smaller γ: wide bumps" if slider.value < other.value else "Larger γ: narrow bumps"
