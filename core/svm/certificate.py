"""How good a set of multipliers is, whoever found them: the best bias, the slack and the duality gap."""

import math
from typing import NamedTuple

import numpy as np

from core.checks import Floats
from core.compiled import loop

# The relative duality gap up to which a fit has converged.
LARGEST_GAP = 1e-6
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

    β is αy, and f = Kβ is the signal without its bias, known to within ±noise. The gap allows for
    the noise, so a solver cannot earn a small one by fitting rounding errors.
    """
    wishes = y * (1 + noise) - f  # The bias that surely puts each point on its margin.
    wishes.sort()
    return Certificate(*_bounds(y, beta, f, noise, C, wishes))


@loop
def _bounds(
    y: Floats, beta: Floats, f: Floats, noise: Floats, C: float, wishes: Floats
) -> tuple[float, Floats, float, float, float, float, bool]:
    """The fields of a Certificate, given in rising order the bias that each point `wishes` for."""
    N = len(y)
    lowest, highest, surely_lowest, surely_highest = math.inf, -math.inf, math.inf, -math.inf
    squared, total, balance, positives = 0.0, 0.0, 0.0, 0
    for n in range(N):
        if y[n] > 0:
            lowest, surely_lowest = min(lowest, f[n]), min(surely_lowest, f[n] - noise[n])
            positives += 1
        else:
            highest, surely_highest = max(highest, f[n]), max(surely_highest, f[n] + noise[n])
        squared, total, balance = squared + beta[n] * f[n], total + abs(beta[n]), balance + beta[n]
    squared = max(squared, 0.0)
    dual = total - squared / 2
    margin, sure_margin = (lowest - highest) / 2, (surely_lowest - surely_highest) / 2
    separates = sure_margin > 0

    if math.isinf(C) and separates:
        bias = -(lowest + highest) / 2
    else:
        # Σξ has the slope #{wish < b} − #{y = +1} in b, so it is least between these two wishes.
        # They are equal if a multiplier is free, and otherwise they are the ends of the bias's interval.
        bias = (wishes[positives - 1] + wishes[positives]) / 2

    slack, total_slack, excess, scatter = np.zeros(N), 0.0, abs(bias * balance), 0.0
    for n in range(N):
        short, alpha = 1 - y[n] * (f[n] + bias), abs(beta[n])
        if short > NO_SLACK + 4 * noise[n]:
            slack[n], total_slack = short, total_slack + short
        # Each point's share of primal − dual is Cξ − α(1 − y·h), which is never negative.
        excess += max((C - alpha) * (short + noise[n]), -alpha * short)
        scatter = math.hypot(scatter, alpha * noise[n])
    excess += scatter  # Errors in the α terms go either way, and partly cancel. Those in Cξ do not.

    primal, gap = math.inf, 1.0
    if math.isfinite(C):
        primal = squared / 2 + C * total_slack
        gap = excess / (dual + excess) if dual > 0 and math.isfinite(excess) else 1.0
    elif separates and squared > 0:  # w/margin meets every constraint.
        primal = squared / (2 * margin**2)
        gap = min(abs(1 - dual * 2 * sure_margin**2 / squared), 1.0)
    return bias, slack, math.sqrt(squared), primal, dual, gap, separates
