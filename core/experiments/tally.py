"""What many runs add up to, with 95% confidence intervals."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from core.checks import Floats, Ints, frozen
from core.experiments.contest import Run

CONFIDENCE = 0.95
TIE = 1e-12  # errors this close differ only by rounding


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def share(count: int, total: int) -> Estimate:
    """A chance, with Wilson's score interval, which stays honest near 0 and 1."""
    z2 = NormalDist().inv_cdf((1 + CONFIDENCE) / 2) ** 2
    middle = (count + z2 / 2) / (total + z2)
    half = math.sqrt(z2 * (count * (total - count) / total + z2 / 4)) / (total + z2)
    return Estimate(count / total, middle - half if count else 0.0, middle + half if count < total else 1.0)


def mean(values: Floats) -> Estimate:
    """A mean, with Student's interval. One value sets no bounds."""
    n, value = len(values), float(values.mean())
    half = _student(n - 1) * values.std(ddof=1) / math.sqrt(n) if n > 1 else math.inf
    return Estimate(value, value - float(half), value + float(half))


@lru_cache(maxsize=64)
def _student(freedom: int) -> float:
    """Student's t at this confidence. With t = √ν·tan θ, the density of θ is proportional to cos^(ν−1) θ."""
    edges = np.linspace(0, min(math.pi / 2, 8 / math.sqrt(freedom)), 50_001)
    mass = np.cumsum(np.cos((edges[1:] + edges[:-1]) / 2) ** (freedom - 1))
    return math.sqrt(freedom) * math.tan(np.interp(CONFIDENCE * mass[-1], mass, edges[1:]))


@dataclass(frozen=True, eq=False)
class Tally:
    """The runs that were kept. In the errors, column 0 is A and column 1 is B."""

    kept: Ints  # their numbers
    e_in: Floats
    e_out: Floats
    discarded: dict[str, int]  # by reason, the commonest first

    @property
    def outcomes(self) -> Ints:
        """Counts of runs. From A to B, E_in falls, stays or rises by row, and E_out by column."""
        rows, columns = (_change(errors) + 1 for errors in (self.e_in, self.e_out))
        return np.bincount(3 * rows + columns, minlength=9).reshape(3, 3)

    @property
    def winners(self) -> Ints:
        """For each run, who has the lower E_out: 0 for A, 1 for B, 2 for neither."""
        return np.array([1, 2, 0])[_change(self.e_out) + 1]

    def wins(self, side: int) -> Estimate:
        return share(int(np.count_nonzero(self.winners == side)), len(self.kept))

    @property
    def advantage(self) -> Estimate:
        """How much lower A's E_out is. Pairing the runs takes out the luck of the sample."""
        return mean(self.e_out[:, 1] - self.e_out[:, 0])


def tally(runs: Sequence[Run]) -> Tally:
    kept = np.flatnonzero([not run.discarded for run in runs])
    errors = frozen(np.array([run[:4] for run in runs if not run.discarded]).reshape(-1, 4))
    reasons = Counter(run.discarded for run in runs if run.discarded)
    return Tally(frozen(kept), errors[:, 0::2], errors[:, 1::2], dict(reasons.most_common()))


def _change(errors: Floats) -> Ints:
    change = errors[:, 1] - errors[:, 0]
    return (change > TIE).astype(np.int64) - (change < -TIE)
