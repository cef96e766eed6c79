"""A neural network with one layer of tanh units, to set beside the RBF network.

A bump answers only near its center. A tanh unit answers on a whole half-plane.
"""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from core import checks, deadline
from core.checks import Floats, frozen
from core.distances import in_blocks
from core.errors import InputError
from core.model import Model

# Without a penalty the units sharpen into steps for ever, and training has no minimum to reach.
DECAY = 0.01
MAX_STEPS = 200
# A step that removes less than this share of the loss is the last.
MIN_GAIN = 1e-8
# Levenberg–Marquardt's damping falls after a step that helps, and rises after one that does not.
DAMPING_DOWN, DAMPING_UP, MAX_TRIES = 0.3, 4.0, 40
# It begins at N, or at this share of N where a minimum is near.
WARM_DAMPING = 1e-3


@dataclass(frozen=True, eq=False)
class NeuralNetwork(Model):
    """h(x) = Σₖ wₖ tanh(aₖ·x + cₖ) + b, with aₖ in `directions`, cₖ in `offsets` and wₖ in `weights`.

    Unit k changes sign on the line aₖ·x + cₖ = 0. `losses` holds the loss before training and after each
    step. `converged` is false if training ran out of steps. `resumed` is true if it had a `start`.
    """

    directions: Floats
    offsets: Floats
    weights: Floats
    bias: float
    losses: Floats
    converged: bool
    resumed: bool

    def activations(self, X: ArrayLike) -> Floats:
        """The output of unit k at row n of X, with shape (N, K)."""
        return np.tanh(checks.points(X, d=self.directions.shape[1]) @ self.directions.T + self.offsets)

    def decision_function(self, X: ArrayLike) -> Floats:
        X = checks.points(X, d=self.directions.shape[1])
        return (
            in_blocks(lambda block: self.activations(block) @ self.weights, X, len(self.weights)) + self.bias
        )

    def on_grid(self, xs: ArrayLike, ys: ArrayLike) -> Floats:
        xs, ys = checks.grid_axes(xs, ys, self.directions.shape[1])
        values = np.full((len(ys), len(xs)), self.bias)
        for (a1, a2), c, w in zip(self.directions, self.offsets, self.weights, strict=True):
            values += w * np.tanh(a1 * xs + (a2 * ys[:, None] + c))
        return values


def fit_neural(
    X: ArrayLike,
    y: ArrayLike,
    K: int,
    *,
    seed: int = 0,
    decay: float = DECAY,
    max_steps: int = MAX_STEPS,
    start: NeuralNetwork | None = None,
) -> NeuralNetwork:
    """Find a local minimum of Σₙ (h(xₙ) − yₙ)² + decay · Σₖ (‖aₖ‖² + cₖ² + wₖ²), from seeded weights.

    The penalty is measured with each coordinate of X standardised, so the units of X do not matter.
    From an earlier network, as `start`, it takes fewer steps, but may well end at another minimum.
    """
    X = checks.some_points(X)
    y, K = checks.targets(y, len(X)), checks.count(K, "K")
    decay, max_steps = checks.positive(decay, "decay"), checks.count(max_steps, "max_steps")
    rng = np.random.default_rng(checks.count(seed, "seed", least=0))

    middle = X[0] + (X - X[0]).mean(axis=0)  # Exact for a coordinate that never varies.
    spread = np.sqrt(np.mean((X - middle) ** 2, axis=0))
    spread[spread == 0] = 1.0
    inputs = np.column_stack([(X - middle) / spread, np.ones(len(X))])
    if start is None:
        theta = np.concatenate([rng.normal(size=K * inputs.shape[1]), rng.normal(size=K) / K, [y.mean()]])
    elif isinstance(start, NeuralNetwork) and start.directions.shape == (K, X.shape[1]):
        units = np.column_stack([start.directions * spread, start.offsets + start.directions @ middle])
        theta = np.concatenate([units.ravel(), start.weights, [start.bias]])
    else:
        raise InputError(f"start must be a neural network with {K} units and {X.shape[1]} inputs.")
    damping = len(y) * (WARM_DAMPING if start else 1.0)
    theta, losses, converged = _train(inputs, y, theta, decay, damping, max_steps)

    units, weights, bias = _unpack(theta, inputs.shape[1])
    directions = units[:, :-1] / spread
    offsets = units[:, -1] - directions @ middle
    parts = frozen(directions), frozen(offsets), frozen(weights), bias
    return NeuralNetwork(*parts, frozen(np.array(losses)), converged, resumed=start is not None)


def tidied(network: NeuralNetwork, X: ArrayLike) -> NeuralNetwork:
    """The same h, with first the units that move it most over X, each turned to be off on most of X.

    Training leaves both to chance: the units' order does not matter, and w tanh(z) = −w tanh(−z).
    """
    hidden = network.activations(X)
    order = np.argsort(-(hidden * network.weights).std(axis=0))
    signs = np.where(np.median(hidden, axis=0) > 0, -1.0, 1.0)
    return replace(
        network,
        directions=frozen((signs[:, None] * network.directions)[order]),
        offsets=frozen((signs * network.offsets)[order]),
        weights=frozen((signs * network.weights)[order]),
    )


def _unpack(theta: Floats, width: int) -> tuple[Floats, Floats, float]:
    """All the parameters stand in one vector: a row (aₖ, cₖ) for each unit, then w, then b."""
    K = (len(theta) - 1) // (width + 1)
    return theta[: K * width].reshape(K, width), theta[K * width : -1], float(theta[-1])


def _jacobian(inputs: Floats, theta: Floats) -> Floats:
    """∂h(xₙ)/∂θ: backpropagation, for one layer."""
    units, weights, _ = _unpack(theta, inputs.shape[1])
    hidden = np.tanh(inputs @ units.T)
    through_units = ((1 - hidden**2) * weights)[:, :, None] * inputs[:, None, :]
    return np.hstack([through_units.reshape(len(inputs), -1), hidden, np.ones((len(inputs), 1))])


def _train(
    inputs: Floats, y: Floats, theta: Floats, decay: float, damping: float, max_steps: int
) -> tuple[Floats, list[float], bool]:
    """Levenberg–Marquardt. With so few parameters it needs far fewer steps than gradient descent."""
    penalties = np.append(np.full(len(theta) - 1, decay), 0.0)

    def evaluate(theta: Floats) -> tuple[Floats, float]:
        units, weights, bias = _unpack(theta, inputs.shape[1])
        residuals = np.tanh(inputs @ units.T) @ weights + bias - y
        return residuals, float(residuals @ residuals + penalties @ theta**2)

    residuals, loss = evaluate(theta)
    losses = [loss]
    for _ in range(max_steps):
        deadline.check()
        J = _jacobian(inputs, theta)
        curvature, gradient = J.T @ J, residuals @ J + penalties * theta
        for _ in range(MAX_TRIES):
            step = np.linalg.solve(curvature + np.diag(penalties + damping), gradient)
            if (trial := evaluate(theta - step))[1] < loss:
                break
            damping *= DAMPING_UP
        else:
            return theta, losses, True
        theta, (residuals, loss), damping = theta - step, trial, damping * DAMPING_DOWN
        losses.append(loss)
        if loss > (1 - MIN_GAIN) * losses[-2]:
            return theta, losses, True
    return theta, losses, False
