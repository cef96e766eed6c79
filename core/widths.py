"""Learning γ by alternation: fix γ and solve for w, then fix w and descend on γ."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from core import checks
from core.bumps import bump_matrix
from core.checks import Floats, frozen
from core.constants import EPSILON, LARGEST_VALUE, TINY
from core.network import Network, fit_network

MAX_ROUNDS = 60
# A round that removes less than this share of the error is the last.
MIN_GAIN = 1e-5
# The most that log γ changes in one round. Further out, the slope says little about the error.
MAX_STEP = 0.5
HALVINGS = 20
# Damps the step of a γ that the error hardly depends on, as a share of the largest curvature.
DAMPING = 1e-3
# The alternation has stalled if its last round removed less than STALL_GAIN of the error, although one of
# these steps in log γ, with w solved afresh, would remove more than PROBE_GAIN.
STALL_GAIN, PROBE_GAIN = 1e-4, 1e-2
PROBES = (-2.0, -1.0, -0.5, -0.25, 0.25, 0.5, 1.0, 2.0)


@dataclass(frozen=True, eq=False)
class LearnedGamma:
    """`rounds[0]` is the network at the starting γ, and `errors` has each round's squared error.

    `stalled` means that progress has all but stopped although a clearly better γ lies near. With w fixed,
    any change of γ spoils the balance between large weights, so the steps become tiny.
    `converged` means that it stopped with no such γ near. If neither holds, it ran out of rounds.
    """

    rounds: tuple[Network, ...]
    errors: Floats
    stalled: bool
    converged: bool

    @property
    def network(self) -> Network:
        return self.rounds[-1]


def learn_gamma(
    X: ArrayLike,
    y: ArrayLike,
    centers: ArrayLike,
    gamma: ArrayLike,
    *,
    per_center: bool = False,
    bias: bool = True,
    lam: float = 0.0,
    max_rounds: int = MAX_ROUNDS,
) -> LearnedGamma:
    """Lower Σₙ (h(xₙ) − yₙ)² + λ‖w‖² in w and in γ by turns. It never rises from one round to the next.

    With `per_center` each γₖ moves by itself. Otherwise all change by the same factor.
    """
    X = checks.points(X)
    y, max_rounds = checks.targets(y, len(X)), checks.count(max_rounds, "max_rounds")
    lam = checks.positive(lam, "lam", zero=True)

    def solve(gamma: ArrayLike) -> Network:
        return fit_network(X, y, centers, gamma, bias=bias, lam=lam)

    def error(network: Network) -> float:
        return network.squared_error + lam * float(network.weights @ network.weights)

    rounds = [solve(gamma)]
    if per_center:
        rounds = [solve(np.broadcast_to(rounds[0].gamma, len(rounds[0].centers)))]
    gain = 1.0
    while len(rounds) <= max_rounds and gain > MIN_GAIN:
        last = rounds[-1]
        following = solve(_descend(X, y, last, per_center))
        gain = 1 - error(following) / error(last) if error(following) < error(last) else 0.0
        if gain > 0:
            rounds.append(following)

    last = rounds[-1]
    direction = _downhill(X, y, last) if per_center else 1.0
    # An error that is only rounding cannot be improved on, however it varies.
    clearly_better = (1 - PROBE_GAIN) * error(last) - EPSILON * (y @ y)
    stalled = gain < STALL_GAIN and any(
        error(solve(_scaled(last.gamma, step * direction))) < clearly_better for step in PROBES
    )
    errors = frozen(np.array([error(network) for network in rounds]))
    return LearnedGamma(tuple(rounds), errors, stalled, converged=gain <= MIN_GAIN and not stalled)


def half_steps(X: ArrayLike, y: ArrayLike, learned: LearnedGamma) -> list[Network]:
    """The rounds, and between each two the network that has the later γ but still the earlier w."""
    X = checks.points(X, d=learned.network.centers.shape[1])
    y = checks.targets(y, len(X))
    steps = [learned.rounds[0]]
    for following in learned.rounds[1:]:
        descended = replace(steps[-1], gamma=following.gamma)
        residuals, _ = _linearise(X, y, descended)
        steps += [replace(descended, squared_error=float(residuals @ residuals)), following]
    return steps


def gamma_gradient(X: ArrayLike, y: ArrayLike, network: Network) -> Floats:
    """∂E/∂γₖ = −2 Σₙ (h(xₙ) − yₙ) wₖ ‖xₙ − μₖ‖² Φ[n, k], with w fixed. For a shared γ, add them up."""
    X = checks.points(X, d=network.centers.shape[1])
    residuals, slopes = _linearise(X, checks.targets(y, len(X)), network)
    return 2 * residuals @ slopes / network.gamma


def _linearise(X: Floats, y: Floats, network: Network) -> tuple[Floats, Floats]:
    """h(xₙ) − yₙ, and its derivative in log γₖ, which is wₖ Φ log Φ."""
    Phi = network.activations(X)
    log_Phi = np.log(np.where(Phi > 0, Phi, 1.0))
    return Phi @ network.weights + network.bias - y, Phi * log_Phi * network.weights


def _descend(X: Floats, y: Floats, network: Network, per_center: bool) -> float | Floats:
    """One Gauss–Newton step in log γ, which keeps γ positive, halved until the error falls."""
    residuals, slopes = _linearise(X, y, network)
    if not per_center:
        slopes = slopes.sum(axis=1, keepdims=True)
    curvature = slopes.T @ slopes
    if not DAMPING * curvature.max() > TINY:
        return network.gamma
    curvature += DAMPING * curvature.max() * np.eye(len(curvature))
    step = np.linalg.solve(curvature, -residuals @ slopes).astype(np.float64)
    step *= MAX_STEP / max(np.abs(step).max(), MAX_STEP)
    for _ in range(HALVINGS):
        gamma = _scaled(network.gamma, step if per_center else step[0])
        trial = bump_matrix(X, network.centers, gamma) @ network.weights + network.bias - y
        if trial @ trial < residuals @ residuals:
            return gamma
        step /= 2
    return network.gamma


def _downhill(X: Floats, y: Floats, network: Network) -> Floats:
    """The direction of steepest descent in log γ, with a largest entry of 1."""
    direction = -gamma_gradient(X, y, network) * network.gamma
    return direction / (np.abs(direction).max() or 1.0)


def _scaled(gamma: float | Floats, log_factor: float | Floats) -> float | Floats:
    return np.clip(gamma * np.exp(log_factor), 1 / LARGEST_VALUE**2, LARGEST_VALUE)
