"""The nearest neighbour's class as a continuous signal, whose zero line can be traced without steps."""

import numpy as np
from numpy.typing import ArrayLike

from core import checks
from core.checks import Floats
from core.errors import InputError
from core.neighbours import nearest_neighbour

TINY = float(np.finfo(np.float64).tiny)


def neighbour_lead(X: ArrayLike, y: ArrayLike, xs: ArrayLike, ys: ArrayLike) -> Floats:
    """‖x − nearest −1‖² − ‖x − nearest +1‖² on a grid, with shape (len(ys), len(xs)).

    Its sign is the nearest point's label, and a tie goes to the lower index. It is linear wherever
    those two points stay the same, so a straight line between grid points finds the boundary exactly.
    """
    X = checks.points(X, d=2)
    y = checks.targets(y, len(X))
    if set(y.tolist()) != {-1, 1}:
        raise InputError("y must hold both labels, −1 and +1, and no others.")
    across, down = np.meshgrid(checks.points(xs, "xs", d=1), checks.points(ys, "ys", d=1))
    places = np.column_stack([across.ravel(), down.ravel()])

    def nearest_of(label: int) -> tuple[Floats, Floats]:
        rows = np.flatnonzero(y == label)
        n = rows[nearest_neighbour(X[rows], y[rows]).nearest(places)].reshape(across.shape)
        return n, (across - X[:, 0][n]) ** 2 + (down - X[:, 1][n]) ** 2

    (minus, to_minus), (plus, to_plus) = nearest_of(-1), nearest_of(1)
    lead = to_minus - to_plus
    tied = lead == 0
    lead[tied] = np.where(plus[tied] < minus[tied], TINY, -TINY)
    return lead
