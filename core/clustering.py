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
from core.distances import squared_distances
from core.starts import draw_starts

# 100,000 uniform points settle in a few hundred moves.
MAX_MOVES = 2000


@dataclass(frozen=True, eq=False)
class Step:
    """The state after one half-step. The start already has the labels that the first "assign" reveals."""

    kind: Literal["start", "assign", "move"]
    centers: Floats
    labels: Ints
    objective: float


@dataclass(frozen=True, eq=False)
class Steps(Sequence[Step]):
    """start, assign, move, assign, …, assign.

    `trails[m]` holds the centers after m moves, and `objectives[i]` the objective of step i. A step's labels
    are worked out when it is asked for, since keeping them all would take N numbers a step.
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
        centers = self.trails[max(i - 1, 0) // 2].copy()
        labels = assign(np.array(self.X, order="F"), centers, np.zeros(len(self.X), np.int64))[0]
        kind: Literal["start", "assign", "move"] = "start" if i == 0 else "assign" if i % 2 else "move"
        return Step(kind, self.trails[i // 2], frozen(labels), float(self.objectives[i]))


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
    by_column = np.array(X, order="F")  # which lets the loops treat several points with one instruction
    runs = []
    for centers in draw_starts(X.copy(), K, init, seed, restarts):
        labels, _, objective = assign(by_column, centers, np.zeros(len(X), np.int64))
        trails, objectives = [centers], [objective, objective]
        for _ in range(max_moves):
            centers, before = move(by_column, centers, labels), labels
            labels, after_move, after_assign = assign(by_column, centers, before)
            trails.append(centers)
            objectives += after_move, after_assign
            if converged := not np.count_nonzero(labels != before):
                break
        # Neither half-step can raise the objective, but the rounding of its sum could seem to.
        steps = Steps(X, frozen(np.array(trails)), frozen(np.minimum.accumulate(objectives)))
        runs.append(
            Clustering(steps.trails[-1], frozen(labels), float(steps.objectives[-1]), converged, steps)
        )
    return min(runs, key=lambda run: run.objective)


@compiled_in("clustering")
def assign(X: Floats, centers: Floats, before: Ints) -> tuple[Ints, float, float]:
    """Each point's nearest center; the objective with the labels `before`; and with the new ones."""
    squares = squared_distances(X, centers)
    return squares.argmin(axis=1), squares[np.arange(len(X)), before].sum(), squares.min(axis=1).sum()


@compiled_in("clustering")
def move(X: Floats, centers: Floats, labels: Ints) -> Floats:
    """Each center goes to the mean of its points."""
    moved = centers.copy()
    for k in np.unique(labels):
        cluster = X[labels == k]
        moved[k] = cluster[-1] + (cluster - cluster[-1]).mean(axis=0)  # exact for repeats, and far from 0
    return moved
