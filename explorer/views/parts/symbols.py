"""The names of a model's centers."""

from core.checks import Floats
from explorer.frame import Text

SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
MAX_NAMED = 20  # more names than this would hide the picture


def indexed(letter: str, k: int) -> str:
    """μ₁ for the center at index 0."""
    return letter + str(k + 1).translate(SUBSCRIPTS)


def center_names(centers: Floats) -> Text:
    named = centers if len(centers) <= MAX_NAMED else centers[:0]
    words = [indexed("μ", k) for k in range(len(named))]
    return Text("center-names", named, words, size=19, anchor="start", offset=(11, -14))
