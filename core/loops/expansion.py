"""A kernel multiplied out: powers, and a polynomial in two coordinates at many places."""

import numpy as np

from core.constants import LOWEST_EXPONENT, SMALLEST_POWER, Floats
from core.loops.arithmetic import exp_minus
from core.loops.jit import loop, ordered_loop

# Places worked on at once: few enough to stay in the fastest cache.
BLOCK = 512
# Steps of Horner's rule that are taken in registers, between one store and the next.
STEPS = 8


@loop
def taylor_counts(mean: float, rows: int, columns: int) -> Floats:
    counts, series = np.empty((rows, columns)), np.empty(rows)
    for a in range(rows):
        series[a] = series[a - 1] * (mean / a) if a else 1.0
    for a in range(rows):
        for b in range(columns):
            counts[a, b] = series[a] * series[b]
    return counts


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
def locate(columns: Floats, origin1: float, origin2: float, unit: float, gamma: float) -> Floats:
    places = np.empty((4, columns.shape[1]))
    for n in range(columns.shape[1]):
        x1, x2 = (columns[0, n] - origin1) / unit, (columns[1, n] - origin2) / unit
        places[0, n], places[1, n], places[3, n] = x1, x2, 1.0
        places[2, n] = exp_minus(gamma * (x1 * x1 + x2 * x2), -LOWEST_EXPONENT)
    return places


@loop
def multiply_out(counts: Floats, centers: Floats, weights: Floats) -> tuple[Floats, float]:
    rows, columns = counts.shape
    moments = np.dot(powers(centers[0], weights, rows), powers(centers[1], centers[2], columns).T)
    for a in range(rows):
        for b in range(columns):
            moments[a, b] *= counts[a, b]
    size = 0.0
    for n, weight in enumerate(weights):
        size += abs(weight) * centers[3, n]
    return moments, size


@ordered_loop
def evaluate(coefficients: Floats, places: Floats) -> Floats:
    x1, x2, envelope = places[0], places[1], places[2]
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
    for n in range(len(values)):
        values[n] *= envelope[n]
    return values
