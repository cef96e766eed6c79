"""Counts and sums over one array."""

from core.constants import Floats
from core.loops.jit import loop, vector_loop


@loop
def in_range(values: Floats, least: float, most: float) -> bool:
    """Compiled, because one picture checks a dozen small arrays, and NumPy's overhead would show."""
    good = 0
    for n in range(len(values)):
        good += (least <= abs(values[n])) & (abs(values[n]) <= most)
    return good == len(values)


@vector_loop
def wrong_mass(signal: Floats, signed_masses: Floats) -> float:
    total = 0.0
    for n in range(len(signal)):
        total += abs(signed_masses[n]) if (signal[n] >= 0) != (signed_masses[n] > 0) else 0.0
    return total
