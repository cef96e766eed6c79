"""Powers, and a polynomial in two coordinates at many places."""

import numpy as np

from core.constants import SMALLEST_POWER, Floats
from core.loops.jit import loop, ordered_loop

# Places worked on at once: few enough to stay in the fastest cache.
BLOCK = 512
# Steps of Horner's rule that are taken in registers, between one store and the next.
STEPS = 8


@loop
def powers(x: Floats, factors: Floats, terms: int) -> Floats:
    table, power = np.empty((terms, len(x))), np.ones(len(x))
    for k in range(terms):
        row = table[k]
        for n in range(len(x)):
            row[n], higher = factors[n] * power[n], power[n] * x[n]
            power[n] = 0.0 if abs(higher) < SMALLEST_POWER else higher
    return table


@ordered_loop
def polynomial(coefficients: Floats, x1: Floats, x2: Floats) -> Floats:
    rows, columns = coefficients.shape
    falling = np.zeros((columns, -(-rows // STEPS) * STEPS))  # the highest powers first, after some zeros
    for a in range(rows):
        for b in range(columns):
            falling[columns - 1 - b, -1 - a] = coefficients[a, b]
    values, inner = np.zeros(len(x1)), np.zeros(BLOCK)
    for start in range(0, len(x1), BLOCK):
        u, v, outer = x1[start : start + BLOCK], x2[start : start + BLOCK], values[start : start + BLOCK]
        for row in falling:
            for a in range(0, len(row), STEPS):
                c = row[a], row[a + 1], row[a + 2], row[a + 3], row[a + 4], row[a + 5], row[a + 6], row[a + 7]
                for n in range(len(u)):
                    total = inner[n]
                    for coefficient in c:
                        total = total * u[n] + coefficient
                    inner[n] = total
            for n in range(len(u)):
                outer[n], inner[n] = outer[n] * v[n] + inner[n], 0.0
    return values
