"""How good a set of multipliers is, whoever found them: the best bias, the slack and the duality gap."""

import math
from typing import NamedTuple

import numpy as np

from core.backend import compiled_in
from core.checks import Floats
from core.constants import SLACK_TOLERANCE

# The relative duality gap up to which a fit has converged.
LARGEST_GAP = 1e-6


class Certificate(NamedTuple):
    bias: float
    slack: Floats
    norm: float  # ‖w‖
    primal: float
    dual: float
    gap: float
    separates: bool  # whether the signal parts the classes, beyond doubt


def certify(
    y: Floats, beta: Floats, f: Floats, noise: Floats, C: float, targets: Floats | None = None
) -> Certificate:
    """Bound the optimum from both sides.

    β is αy, and f = Kβ is the signal without its bias, known to within ±noise. The gap allows for
    the noise, so a solver cannot earn a small one by fitting rounding errors.
    `targets` is the dual's linear term: y unless given, as it must be for a hard margin.
    """
    return Certificate(*bounds(y, y if targets is None else targets, beta, f, noise, C))


@compiled_in("certificate")
def bounds(
    y: Floats, targets: Floats, beta: Floats, f: Floats, noise: Floats, C: float
) -> tuple[float, Floats, float, float, float, float, bool]:
    """The fields of a Certificate."""
    alpha, plus, squared = np.abs(beta), y > 0, max(float(beta @ f), 0.0)
    dual = float(targets @ beta) - squared / 2
    lowest, highest = float(f[plus].min()), float(f[~plus].max())
    sure_margin = float((f - noise)[plus].min() - (f + noise)[~plus].max()) / 2
    separates = sure_margin > 0
    candidates = np.sort(targets + y * noise - f)  # Each such bias surely puts its point on its margin.
    # Σξ has the slope #{candidates < b} − #{y = +1} in b, so it is least between these two candidates.
    # They are equal if a multiplier is free, and otherwise they are the ends of the bias's interval.
    between = float(candidates[np.count_nonzero(plus) - 1 :][:2].sum()) / 2
    bias = -(lowest + highest) / 2 if math.isinf(C) and separates else between
    short = y * (targets - (f + bias))
    slack = np.where(short > SLACK_TOLERANCE + 4 * noise, short, 0.0)

    primal, gap = math.inf, 1.0
    if math.isfinite(C):
        # Each point's share of primal − dual is Cξ − αy(t − h), which is never negative.
        with np.errstate(over="ignore"):
            excess = float(np.maximum((C - alpha) * (short + noise), -alpha * short).sum())
        # Errors in the α terms go either way, and partly cancel. Those in Cξ do not.
        excess += abs(bias * math.fsum(beta.tolist())) + math.hypot(*(alpha * noise).tolist())
        primal = squared / 2 + C * float(slack.sum())
        gap = excess / (dual + excess) if dual > 0 and math.isfinite(excess) else 1.0 if excess else 0.0
    elif separates and squared > 0:  # w divided by the margin meets every constraint.
        primal = 2 * squared / (lowest - highest) ** 2
        gap = min(abs(1 - dual * 2 * sure_margin**2 / squared), 1.0)
    return bias, slack, math.sqrt(squared), primal, dual, gap, separates
