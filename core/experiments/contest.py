"""Two models set against each other on fresh samples, as in Learning From Data's final exam."""

import math
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from core import checks
from core.checks import Floats
from core.clustering import lloyd
from core.errors import InputError, NotSeparable
from core.experiments.maps import error
from core.kernels import Kernel
from core.network import Network, fit_network
from core.samples import out_of_sample_error, sample
from core.svm import SVM, fit_svm

# Why a run is discarded.
ONE_CLASS = "a sample of one class"
EMPTY_CLUSTER = "an empty cluster"
UNSETTLED = "Lloyd's algorithm cut short"
NOT_SEPARATED = "a sample that the SVM could not separate"
NOT_CONVERGED = "an SVM that did not converge"

RUNS_PER_SEED = 10_000  # keeps the samples of one seed apart from those of the next
SEEDS = 2**31  # a run's own seed stays below this, so that a Scene can hold it


@dataclass(frozen=True)
class NetworkSettings:
    gamma: float
    K: int


@dataclass(frozen=True)
class SVMSettings:
    kernel: Kernel
    C: float = math.inf


Contestant = NetworkSettings | SVMSettings


@dataclass(frozen=True)
class Contest:
    """Each run draws N points from the generator `name`, and fits both contestants to them.

    Lloyd starts from uniform places of [−1,1]², as in the lecture, or from data points. Two networks with
    the same K share their starts.
    """

    a: Contestant
    b: Contestant
    name: str = "wave"
    N: int = 100
    noise: float = 0.0
    seed: int = 0
    starts: Literal["uniform", "points"] = "uniform"

    def sample_seed(self, run: int) -> int:
        if checks.count(run, "run", least=0) >= RUNS_PER_SEED:
            raise InputError(f"run must be below {RUNS_PER_SEED:,}.")
        return (checks.count(self.seed, "seed", least=0) * RUNS_PER_SEED + run) % SEEDS


class Run(NamedTuple):
    """A discarded run has its reason, and no errors."""

    a_in: float = math.nan
    a_out: float = math.nan
    b_in: float = math.nan
    b_out: float = math.nan
    discarded: str = ""


class Entry(NamedTuple):
    """One contestant in one run."""

    model: Network | SVM
    fault: str  # the reason to discard the run, if there is one
    starts: Floats | None = None  # of Lloyd's algorithm


@dataclass(frozen=True, eq=False)
class Played:
    """A run with all that led to it. The models of a discarded run are there to be looked at."""

    X: Floats
    y: Floats
    entries: tuple[Entry, ...]  # A and B, or none where one of them does not exist
    run: Run


def play(contest: Contest, run: int) -> Played:
    """Run number `run`, counted from 0. It depends on no other, so runs can be made in any order."""
    seed = contest.sample_seed(run)
    X, y = sample(contest.name, contest.N, contest.noise, seed)
    if abs(y.sum()) == len(y):
        return Played(X, y, (), Run(discarded=ONE_CLASS))
    try:
        a, b = (_fit_contestant(each, X, y, contest.starts, seed) for each in (contest.a, contest.b))
    except NotSeparable:
        return Played(X, y, (), Run(discarded=NOT_SEPARATED))
    if fault := a.fault or b.fault:
        return Played(X, y, (a, b), Run(discarded=fault))
    truth = seed if contest.name == "line" else 0  # The other targets never change, and are labelled once.
    a_out, b_out = (out_of_sample_error(each.model, contest.name, truth, contest.noise) for each in (a, b))
    return Played(X, y, (a, b), Run(error(a.model, X, y), a_out, error(b.model, X, y), b_out))


def _fit_contestant(settings: Contestant, X: Floats, y: Floats, starts: str, seed: int) -> Entry:
    if not isinstance(settings, NetworkSettings):
        svm = fit_svm(X, y, settings.kernel, settings.C)
        return Entry(svm, "" if svm.converged else NOT_SEPARATED if math.isinf(settings.C) else NOT_CONVERGED)
    K = checks.count(settings.K, "K")
    rng = np.random.default_rng([seed, K, 2])  # a stream apart from the sample's, and from other K's
    if starts == "uniform":
        clusters = lloyd(X, K, init=rng.uniform(-1, 1, (K, 2)))
    else:
        clusters = lloyd(X, K, init=starts, seed=int(rng.integers(SEEDS)))
    fault = EMPTY_CLUSTER if clusters.ever_empty else "" if clusters.converged else UNSETTLED
    return Entry(fit_network(X, y, clusters.centers, settings.gamma), fault, clusters.starts)
