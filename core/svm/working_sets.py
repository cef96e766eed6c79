"""A large dual problem, solved a few hundred multipliers at a time (Osuna, Freund and Girosi 1997).

Each round holds most multipliers still, and gives the rest to the solver of `core.svm.dual`, whose notation
this is. That pays where the kernel's expansion makes it cheap to bring every residual up to date.
"""

import numpy as np

from core.backend import compiled_in
from core.constants import EPSILON, RESIDUAL_TOLERANCE, Floats, Ints
from core.kernels import Kernel
from core.svm.dual import solve_dual
from core.svm.expansion import LENGTH, evaluate, expand

# Beside the free multipliers, a round takes up to this many violators, but only one for every few points,
VIOLATORS, POINTS_PER_VIOLATOR = 280, 8
# and about this many of those that come nearest to breaking the optimality conditions.
NEIGHBOURS = 150
# With more violators than this, later rounds will undo fine work, so a round leaves this share of the worst.
MANY_VIOLATORS, ROUGH = 50, 0.1
# A cold start takes a round for about every 150 points. It is allowed one for every so many.
POINTS_PER_ROUND = 40
# Rounds pay while the expansion has at most this many terms for each point. A warm start needs few of them.
COLD_TERMS, WARM_TERMS = 1.5, 5.0
# Where C·K(x, x) is larger than this, the expansion has too few digits.
LARGEST_TERM = 1e8


def solve_in_rounds(
    X: Floats, y: Floats, kernel: Kernel, C: float, targets: Floats, start: Floats | None, budget: int
) -> tuple[Floats, Floats, Floats, int] | None:
    """What `solve_dual` gives, or None if rounds would not pay.

    If they cease to pay on the way, β is as far as they came.
    """
    expansion = expand(kernel, *X.T, max_size=len(y) * (COLD_TERMS if start is None else WARM_TERMS))
    if not expansion:
        return None
    places = expansion.places(*X.T)
    if not C * places.item(LENGTH, places[LENGTH].argmax()) ** 2 < LARGEST_TERM:
        return None
    beta, f, error = np.zeros(len(y)), np.zeros(len(y)), 0.0
    coefficients, most = np.zeros(expansion.counts.shape), min(VIOLATORS, len(y) // POINTS_PER_VIOLATOR)
    chosen, after = np.arange(len(y)), beta if start is None else start
    for rounds_left in range(len(y) // POINTS_PER_ROUND, -1, -1):
        change = after - beta[chosen]
        if len(moved := change.nonzero()[0]):
            terms, rounding = expansion.terms(places.take(chosen[moved], axis=1), change[moved])
            beta[chosen], coefficients, error = after, coefficients + terms, error + rounding
            f = evaluate(coefficients, places)
        r, noise = targets - f, error * places[LENGTH]
        chosen, violators = choose(y, C, beta, r, noise, most, NEIGHBOURS)
        if not (violators and budget and rounds_left):
            break
        part = X.take(chosen, axis=0), y[chosen], kernel, C, beta[chosen], r[chosen]
        leave = ROUGH if violators > MANY_VIOLATORS else EPSILON  # Above 0, so that no signal is summed.
        after, _, _, budget = solve_dual(*part, budget, leave)
    return beta, f, noise, budget


@compiled_in("working_sets")
def choose(
    y: Floats, C: float, beta: Floats, r: Floats, noise: Floats, most: int, neighbours: int
) -> tuple[Ints, int]:
    """The multipliers for the next round, and how many of all break the optimality conditions.

    It takes the free ones, the worst pair, and at `most` so many violators. Those are an even sample, since
    the worst lie side by side, where one does the work of all. Then come those that are nearest to breaking
    the conditions: so many `neighbours`, and one for each that is free.
    """
    rises, falls = beta < np.maximum(C * y, 0), beta > np.minimum(C * y, 0)
    top, bottom = np.where(rises, r, -np.inf).argmax(), np.where(falls, r, np.inf).argmin()
    free = rises & falls
    b = r[free].mean() if free.any() else (r[top] + r[bottom]) / 2
    distances = np.abs(r - b)
    violators = np.flatnonzero(np.where(r > b, rises, falls) & (distances > RESIDUAL_TOLERANCE + noise))
    sample = min(most, len(violators))
    distances[violators[np.arange(sample) * len(violators) // max(sample, 1)]] = -1
    distances[free] = distances[top] = distances[bottom] = -1
    size = np.count_nonzero(distances < 0) + np.count_nonzero(free) + neighbours
    return np.sort(distances.argsort(kind="stable")[:size]), len(violators)
