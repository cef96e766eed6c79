"""Numbers as a student reads them."""

import math
from collections.abc import Iterable

from explorer.scene.fields import SUPERSCRIPTS

Caption = tuple[str, str]  # what the picture shows, and what to try


def number(value: float, digits: int = 3) -> str:
    """0.125, 1,500 or 7×10⁸, with a true minus sign."""
    if not math.isfinite(value):
        return {math.inf: "∞", -math.inf: "−∞"}.get(value, "not a number")
    mantissa, exponent = f"{value:.{digits - 1}e}".split("e")
    if not -3 <= int(exponent) < 6:
        text = f"{float(mantissa):g}×{power(int(exponent))}"
    else:
        text = f"{value:,.0f}" if int(exponent) >= digits else f"{value + 0.0:.{digits}g}"
    return text.replace("-", "−")


def signed(value: float, digits: int = 3) -> str:
    return ("+" if value > 0 else "") + number(value, digits)


def percent(share: float | None) -> str:
    """Only a share of exactly 0 reads "0%"."""
    if share is None:
        return "–"
    return "<0.1%" if 0 < share < 0.0005 else f"{100 * share:.1f}".removesuffix(".0") + "%"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def power(exponent: int) -> str:
    return "10" + str(exponent).translate(SUPERSCRIPTS)


def vector(values: Iterable[float], digits: int = 3) -> str:
    return f"({', '.join(number(value, digits) for value in values)})"
