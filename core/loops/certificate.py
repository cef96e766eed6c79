"""The SVM's certificate, in a few passes over the points."""

import math

import numpy as np

from core.constants import SLACK_TOLERANCE, Floats
from core.loops.arithmetic import kth_smallest
from core.loops.jit import loop


@loop
def bounds(
    y: Floats, targets: Floats, beta: Floats, f: Floats, noise: Floats, C: float
) -> tuple[float, Floats, float, float, float, float, bool]:
    N = len(y)
    candidates, slack = np.empty(N), np.empty(N)
    lowest, highest, surely_lowest, surely_highest = math.inf, -math.inf, math.inf, -math.inf
    squared, total, balance, positives = 0.0, 0.0, 0.0, 0
    for n in range(N):
        candidates[n] = targets[n] + y[n] * noise[n] - f[n]
        if y[n] > 0:
            lowest, surely_lowest = min(lowest, f[n]), min(surely_lowest, f[n] - noise[n])
            positives += 1
        else:
            highest, surely_highest = max(highest, f[n]), max(surely_highest, f[n] + noise[n])
        squared, total, balance = squared + beta[n] * f[n], total + targets[n] * beta[n], balance + beta[n]
    squared = max(squared, 0.0)
    dual = total - squared / 2
    margin, sure_margin = (lowest - highest) / 2, (surely_lowest - surely_highest) / 2
    separates = sure_margin > 0

    if math.isinf(C) and separates:
        bias = -(lowest + highest) / 2
    else:
        bias = (kth_smallest(candidates, positives - 1) + kth_smallest(candidates, positives)) / 2

    total_slack, excess, scatter = 0.0, abs(bias * balance), 0.0
    for n in range(N):
        short, alpha = y[n] * (targets[n] - (f[n] + bias)), abs(beta[n])
        slack[n] = short if short > SLACK_TOLERANCE + 4 * noise[n] else 0.0
        total_slack += slack[n]
        excess += max((C - alpha) * (short + noise[n]), -alpha * short)
        scatter += (alpha * noise[n]) ** 2
    excess += math.sqrt(scatter)

    primal, gap = math.inf, 1.0
    if math.isfinite(C):
        primal = squared / 2 + C * total_slack
        gap = excess / (dual + excess) if dual > 0 and math.isfinite(excess) else 1.0 if excess else 0.0
    elif separates and squared > 0:
        primal = squared / (2 * margin**2)
        gap = min(abs(1 - dual * 2 * sure_margin**2 / squared), 1.0)
    return bias, slack, math.sqrt(squared), primal, dual, gap, separates
