"""Lloyd's algorithm for k-means, with every half-step kept."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Literal, overload

import numpy as np
from numpy.typing import ArrayLike

from core import checks
from core.checks import Floats, Ints, frozen
from core.compiled import loop
from core.starts import data_points, draw_starts, starting_centers

__all__ = ["Clustering", "Step", "Steps", "lloyd", "starting_centers"]

# 100,000 uniform points settle in a few hundred moves.
MAX_MOVES = 2000
# Points compared with every center at once: few enough to stay in the fastest cache.
BLOCK = 512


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
        labels = np.zeros(len(self.X), np.int64)
        _assign(self.X.T.copy(), self.trails[max(i - 1, 0) // 2].copy(), labels)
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
    point changes sides. A tie goes to the lower index, and a center with no points stays where it is.
    `init` is as in `starting_centers`. Of several `restarts`, the lowest objective wins.
    """
    X, K = frozen(data_points(X)), checks.count(K, "K")
    seed, restarts = checks.count(seed, "seed", least=0), checks.count(restarts, "restarts")
    max_moves = checks.count(max_moves, "max_moves")
    columns = X.T.copy()
    runs = (_run(X, columns, starts, max_moves) for starts in draw_starts(X.copy(), K, init, seed, restarts))
    return min(runs, key=lambda run: run.objective)


def _run(X: Floats, columns: Floats, starts: Floats, max_moves: int) -> Clustering:
    trails, objectives, labels, converged = _alternate(columns, starts, max_moves)
    steps = Steps(X, frozen(trails), frozen(objectives))
    return Clustering(trails[-1], frozen(labels), float(objectives[-1]), converged, steps)


@loop
def _alternate(columns: Floats, starts: Floats, max_moves: int) -> tuple[Floats, Floats, Ints, bool]:
    """`columns` is X transposed, which lets the loops treat several points with one instruction."""
    labels = np.zeros(columns.shape[1], np.int64)
    _, objective, changes = _assign(columns, starts, labels)
    trails, objectives = [starts], [objective, objective]
    for _ in range(max_moves):
        trails.append(_move(columns, trails[-1], labels))
        moved, assigned, changes = _assign(columns, trails[-1], labels)
        # Neither half-step can raise the objective, but the rounding of its sum could seem to.
        objectives.append(min(moved, objectives[-1]))
        objectives.append(min(assigned, objectives[-1]))
        if changes == 0:
            break
    stacked = np.empty((len(trails), starts.size))
    for m, centers in enumerate(trails):
        for i, value in enumerate(centers.ravel()):
            stacked[m, i] = value
    return stacked.reshape(len(trails), len(starts), -1), np.array(objectives), labels, changes == 0


# Sums may be reordered. A fused multiply-add would round the coordinates unequally, and so break ties.
@partial(loop, fastmath={"reassoc"})
def _assign(columns: Floats, centers: Floats, labels: Ints) -> tuple[float, float, int]:
    """Relabel in place. Returns the objective before and after, and how many labels changed."""
    d, N = columns.shape
    objective, gain, changes = 0.0, 0.0, 0
    so_far, least, nearest = np.zeros(BLOCK), np.empty(BLOCK), np.empty(BLOCK)
    for start in range(0, N, BLOCK):
        old = labels[start : start + BLOCK]
        size = len(old)
        for n in range(size):
            least[n], nearest[n] = np.inf, 0.0
        for k in range(len(centers)):
            for j in range(d - 1):
                column, center = columns[j, start : start + size], centers[k, j]
                for n in range(size):
                    so_far[n] = (so_far[n] if j else 0.0) + (column[n] - center) ** 2
            column, center = columns[d - 1, start : start + size], centers[k, d - 1]
            for n in range(size):
                distance = so_far[n] + (column[n] - center) ** 2
                # Added as a float: an `if` compiles to a masked store, which is slow on AMD's processors.
                nearest[n] += k - nearest[n] if distance < least[n] else 0.0
                least[n] = min(least[n], distance)
        for n in range(size):
            objective += least[n]
        for n in range(size):
            if nearest[n] != old[n]:
                distance = 0.0
                for j in range(d):
                    distance += (columns[j, start + n] - centers[old[n], j]) ** 2
                gain, changes, old[n] = gain + max(distance - least[n], 0.0), changes + 1, int(nearest[n])
    return objective + gain, objective, changes


@loop
def _move(columns: Floats, centers: Floats, labels: Ints) -> Floats:
    """Each mean is taken about one of its own points: exact for repeated points, and far from the origin."""
    K = len(centers)
    moved, counts, members = centers.copy(), np.zeros(K, np.int64), np.zeros(K, np.int64)
    owner = labels.view(np.uint64)  # An unsigned index is spared the test for a negative one.
    for n in range(len(owner)):
        counts[owner[n]] += 1
        members[owner[n]] = n
    for j in range(len(columns)):
        column = columns[j]
        anchors, sums = column[members], np.zeros(K)
        for n in range(len(owner)):
            sums[owner[n]] += column[n] - anchors[owner[n]]
        for k in range(K):
            if counts[k]:
                moved[k, j] = anchors[k] + sums[k] / counts[k]
    return moved
