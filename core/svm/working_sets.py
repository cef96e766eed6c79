"""A large dual problem, solved a few hundred multipliers at a time (Osuna, Freund and Girosi 1997).

Each round holds most multipliers still, and gives the rest to the solver of `core.svm.dual`, whose notation
this is. That pays where the kernel's expansion makes it cheap to bring every residual up to date.
"""

import numpy as np

from core.backend import compiled_in
from core.constants import RESIDUAL_TOLERANCE, Floats
from core.kernels import Kernel
from core.svm.dual import improve
from core.svm.expansion import expand

# Beside the free multipliers, a round takes up to this many that break the optimality conditions,
VIOLATORS = 220
# and at least this many of those that come nearest to doing so.
NEIGHBOURS = 40
# A cold start takes a round for about every 150 points. It is allowed one for every so many.
POINTS_PER_ROUND = 40
# Rounds pay while the expansion has at most this many terms for each point. A warm start needs few of them.
COLD_TERMS, WARM_TERMS = 1.5, 5.0
# Where C·K(x, x) is larger than this, the expansion has too few digits.
LARGEST_TERM = 1e8


def solve_in_rounds(
    X: Floats, y: Floats, kernel: Kernel, C: float, targets: Floats, start: Floats | None, budget: int
) -> tuple[Floats, Floats, Floats] | None:
    """β, Kβ, and the size of Kβ's rounding error; or None if rounds would not pay.

    If they cease to pay on the way, β is as far as they came.
    """
    expansion = expand(kernel, *X.T, max_size=len(y) * (COLD_TERMS if start is None else WARM_TERMS))
    if not expansion or not C * float((places := expansion.places(*X.T)).length.max()) ** 2 < LARGEST_TERM:
        return None
    beta, finished = np.zeros(len(y)) if start is None else start.copy(), True
    chosen = np.flatnonzero(beta)
    change, coefficients, total = beta[chosen], np.zeros(expansion.counts.shape), 0.0
    rounds = len(y) // POINTS_PER_ROUND
    for rounds_left in range(rounds, -1, -1):
        centers = places.at(chosen)
        coefficients += expansion.coefficients(centers, change)
        total += float(np.abs(change) @ centers.length)
        f, noise = expansion.values(coefficients, places), expansion.error * total * places.length
        r = targets - f
        distances, free, taken = rank(y, C, beta, r, noise, VIOLATORS)
        size = taken + free + NEIGHBOURS
        if not (taken and finished and rounds_left and 2 * size < len(y)):
            break
        chosen = np.sort(distances.argpartition(size)[:size])
        before = beta[chosen]
        after, finished = improve(X[chosen], y[chosen], kernel, C, before, r[chosen], budget // rounds)
        beta[chosen], change = after, after - before
    return beta, f, noise


@compiled_in("working_sets")
def rank(y: Floats, C: float, beta: Floats, r: Floats, noise: Floats, most: int) -> tuple[Floats, int, int]:
    """|r − b| for each point, but −1 for those that a round must take; how many are free; and how many −1.

    It must take the free ones, the worst pair, and at `most` so many violators. Those are an even sample,
    since the worst lie side by side, where one does the work of all. If β is optimal, it takes none.
    """
    rises, falls = beta < np.maximum(C * y, 0), beta > np.minimum(C * y, 0)
    top, bottom = np.where(rises, r, -np.inf).argmax(), np.where(falls, r, np.inf).argmin()
    free = rises & falls
    b = r[free].mean() if free.any() else (r[top] + r[bottom]) / 2
    distances = np.abs(r - b)
    violators = np.flatnonzero(np.where(r > b, rises, falls) & (distances > RESIDUAL_TOLERANCE + noise))
    if len(violators):
        distances[violators[np.arange(most) * len(violators) // most]] = -1
        distances[free] = distances[top] = distances[bottom] = -1
    return distances, int(free.sum()), int((distances < 0).sum())
