"""Lloyd's algorithm for k-means, with every half-step kept."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, overload

import numpy as np
from numpy.typing import ArrayLike

from core import checks
from core.backend import compiled_in
from core.checks import Floats, Ints, frozen
from core.distances import nearest
from core.starts import draw_starts

# 100,000 uniform points settle in a few hundred moves.
MAX_MOVES = 2000


@dataclass(frozen=True, eq=False)
class Step:
    """The state after one half-step. The start already has the labels that the first "assign" reveals."""

    kind: Literal["start", "assign", "move"]
    centers: Floats
    objective: float
    _X: Floats
    _assigned_to: Floats  # the centers at the last assignment

    @cached_property
    def labels(self) -> Ints:
        """Worked out on request, since keeping every step's would take N numbers a step."""
        return frozen(nearest(self._X, self._assigned_to)[0])


@dataclass(frozen=True, eq=False)
class Steps(Sequence[Step]):
    """start, assign, move, assign, …, assign.

    `trails[m]` holds the centers after m moves, and `objectives[i]` the objective of step i.
    """

    X: Floats
    trails: Floats
    objectives: Floats

    def __len__(self) -> int:
        return len(self.objectives)

    @overload
    def __getitem__(self, index: int) -> Step: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Step, ...]: ...
    def __getitem__(self, index: int | slice) -> Step | tuple[Step, ...]:
        if isinstance(index, slice):
            return tuple(self[i] for i in range(len(self))[index])
        i = range(len(self))[index]
        kind: Literal["start", "assign", "move"] = "start" if i == 0 else "assign" if i % 2 else "move"
        assigned_to = self.trails[max(i - 1, 0) // 2]
        return Step(kind, self.trails[i // 2], float(self.objectives[i]), self.X, assigned_to)


@dataclass(frozen=True, eq=False)
class Clustering:
    """`labels[n]` is the index of the center nearest to point n."""

    centers: Floats
    labels: Ints
    objective: float
    converged: bool
    steps: Steps

    @property
    def starts(self) -> Floats:
        return self.steps.trails[0]

    @cached_property
    def empty(self) -> Ints:
        """The indices of the centers that have no points."""
        return frozen(np.flatnonzero(np.bincount(self.labels, minlength=len(self.centers)) == 0))

    @cached_property
    def ever_empty(self) -> bool:
        """Whether some center had no points at some step. It may have won points back since."""
        K = len(self.centers)
        assignments = (self.steps[i].labels for i in range(1, len(self.steps), 2))
        return any(not np.bincount(labels, minlength=K).all() for labels in assignments)


def lloyd(
    X: ArrayLike,
    K: int,
    *,
    init: str | ArrayLike = "points",
    seed: int = 0,
    restarts: int = 1,
    max_moves: int = MAX_MOVES,
) -> Clustering:
    """Find a local minimum of Σₙ ‖xₙ − μ(xₙ)‖², where μ(x) is the nearest of K centers.

    Assign each point to its nearest center, move each center to the mean of its points, and repeat until no
    point changes cluster. A tie goes to the lower index, and a center with no points stays where it is.
    `init` is as in `core.starts.starting_centers`. Of several `restarts`, the lowest objective wins.
    """
    X, K = frozen(checks.some_points(X)), checks.count(K, "K")
    seed, restarts = checks.count(seed, "seed", least=0), checks.count(restarts, "restarts")
    max_moves = checks.count(max_moves, "max_moves")
    runs = []
    for starts in draw_starts(X, K, init, seed, restarts):
        trails, objectives, labels, converged = settle(X, starts, max_moves)
        steps = Steps(X, frozen(trails), frozen(objectives))
        runs.append(Clustering(trails[-1], frozen(labels), float(objectives[-1]), converged, steps))
    return min(runs, key=lambda run: run.objective)


@compiled_in("distances")
def settle(X: Floats, centers: Floats, max_moves: int) -> tuple[Floats, Floats, Ints, bool]:
    """One run: the centers after each move, the objective of each step, the labels, and whether it ended."""
    labels, squares = nearest(X, centers)
    trails, objectives, converged = [centers], [squares.sum(), squares.sum()], False
    while len(trails) <= max_moves and not converged:
        centers, before = move(X, centers, labels), labels
        labels, squares = nearest(X, centers)
        trails.append(centers)
        objectives += np.square(X - centers[before]).sum(), squares.sum()
        converged = np.array_equal(labels, before)
    # Neither half-step can raise the objective, but the rounding of its sum could seem to.
    return np.array(trails), np.minimum.accumulate(objectives), labels, converged


def move(X: Floats, centers: Floats, labels: Ints) -> Floats:
    """Each center goes to the mean of its points."""
    # A mean about the cluster's first point is exact for repeats, and far from the origin.
    anchors, K = centers.copy(), len(centers)
    anchors[labels[::-1]] = X[::-1]
    sums = np.column_stack([np.bincount(labels, offsets, K) for offsets in (X - anchors[labels]).T])
    return anchors + sums / np.bincount(labels, minlength=K).clip(min=1)[:, None]
