"""How good a set of multipliers is, whoever found them: the best bias, the slack and the duality gap."""

import math
from typing import NamedTuple

import numpy as np

from core.checks import Floats
from core.compiled import loop

# A slack below this, beyond rounding, is a point that lies on its margin.
NO_SLACK = 1e-9


class Certificate(NamedTuple):
    bias: float
    slack: Floats
    norm: float  # ‖w‖
    primal: float
    dual: float
    gap: float
    separates: bool  # whether the signal parts the classes, beyond doubt


def certify(y: Floats, beta: Floats, f: Floats, noise: Floats, C: float) -> Certificate:
    """Bound the optimum from both sides.

    β is αy, and f = Kβ is the signal without its bias, known to within ±noise. The gap is the worst that
    the noise allows, so a solver cannot earn a small one by fitting rounding errors.
    """
    return Certificate(*_bounds(y, beta, f, noise, C, np.sort(y - f)))


@loop
def _bounds(
    y: Floats, beta: Floats, f: Floats, noise: Floats, C: float, wishes: Floats
) -> tuple[float, Floats, float, float, float, float, bool]:
    """The fields of a Certificate, given y − f in rising order as `wishes`."""
    N = len(y)
    lowest, highest, doubt = math.inf, -math.inf, 0.0
    squared, total, balance, positives = 0.0, 0.0, 0.0, 0
    for n in range(N):
        if y[n] > 0:
            lowest, positives = min(lowest, f[n]), positives + 1
        else:
            highest = max(highest, f[n])
        squared, total, balance = squared + beta[n] * f[n], total + abs(beta[n]), balance + beta[n]
    for n in range(N):
        doubt = max(doubt, noise[n] - (f[n] - lowest if y[n] > 0 else highest - f[n]))
    squared = max(squared, 0.0)
    dual = total - squared / 2
    margin = (lowest - highest) / 2
    separates = margin > doubt

    bias = -(lowest + highest) / 2
    if math.isfinite(C) or not separates:
        # Σξ has the slope #{y − f < b} − #{y = +1} in b, so it is least between these two values of y − f.
        # They are equal if a multiplier is free, and otherwise they are the ends of the bias's interval.
        bias = (wishes[positives - 1] + wishes[positives]) / 2

    slack, total_slack = np.zeros(N), 0.0
    primal, gap = math.inf, 1.0
    excess = abs(bias * balance)
    for n in range(N):
        short, alpha = 1 - y[n] * (f[n] + bias), abs(beta[n])
        if short > NO_SLACK + 4 * noise[n]:
            slack[n], total_slack = short, total_slack + short
        # Each point's share of primal − dual is Cξ − α(1 − y·h), which is never negative.
        excess += max((C - alpha) * (short + noise[n]), -alpha * (short - noise[n]))
    if math.isfinite(C):
        primal = squared / 2 + C * total_slack
        gap = excess / (dual + excess) if dual > 0 and math.isfinite(excess) else 1.0
    if separates and squared > 0:
        # w/margin needs no slack, so it bounds the primal for any C, and a huge C cannot magnify rounding.
        bound = squared / (2 * (margin - doubt) ** 2)
        hard_gap = abs(bound - dual) / bound
        if hard_gap < gap or math.isinf(C):
            primal, gap = squared / (2 * margin**2), min(hard_gap, 1.0)
    return bias, slack, math.sqrt(squared), primal, dual, gap, separates
