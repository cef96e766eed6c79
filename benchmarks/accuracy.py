"""Exact interpolation beside SciPy's RBFInterpolator, both against a multi-precision truth.

The truth is solved in ball arithmetic, which carries a proven bound on each number's error, and shares no
code with `core`. Run it with `python -m benchmarks.accuracy`.
"""

import math
import time
import warnings

import numpy as np
from flint import arb, arb_mat, ctx
from scipy.interpolate import RBFInterpolator

from core.checks import Floats
from core.interpolation import interpolate

LAYOUTS = ("random", "lattice", "1-D", "level line", "slanted line", "circle", "blobs")
GAMMAS = (0.001, 0.03, 1.5, 30.0, 1000.0)
CASES = [(name, N, gamma) for N in (30, 100) for name in LAYOUTS for gamma in GAMMAS] + [
    (name, 200, gamma) for name in ("random", "lattice", "blobs") for gamma in GAMMAS
]
# The picture reaches beyond the points. It is a little lopsided, so that no pixel lies where h is exactly 0.
XS, YS = np.linspace(-1.15, 1.14, 24), np.linspace(-1.13, 1.15, 24)
PROVEN_BITS = 40


def layout(name: str, N: int, seed: int = 0) -> tuple[Floats, Floats]:
    """N points of [−1, 1]², or of [−1, 1], with random labels. A lattice has the square number below N."""
    rng = np.random.default_rng(seed)
    t = rng.uniform(-1, 1, N)
    side = np.linspace(-1, 1, math.isqrt(N))
    X = {
        "random": rng.uniform(-1, 1, (N, 2)),
        "lattice": pixels(side, side),
        "1-D": t[:, None],
        "level line": np.column_stack([t, np.full(N, 0.3)]),
        "slanted line": np.column_stack([t, 0.6 * t + 0.1]),
        "circle": 0.8 * np.column_stack([np.cos(np.pi * t), np.sin(np.pi * t)]),
        "blobs": rng.uniform(-0.7, 0.7, (3, 2))[np.arange(N) % 3] + rng.normal(0, 0.01, (N, 2)),
    }[name]
    return X, rng.choice([-1.0, 1.0], len(X))


def pixels(xs: Floats, ys: Floats) -> Floats:
    """The places of a grid, in the order of its flattened values."""
    return np.column_stack([np.tile(xs, len(ys)), np.repeat(ys, len(xs))])


def proven(X: Floats, y: Floats, gamma: float, places: Floats) -> tuple[Floats, Floats]:
    """h at the places, each to twelve proven digits, and its sign, which survives underflow."""

    def bumps(rows: Floats) -> arb_mat:
        tables = [
            {a: [(-gamma * (arb(a) - b) * (arb(a) - b)).exp() for b in column] for a in set(coordinates)}
            for coordinates, column in zip(rows.T.tolist(), X.T.tolist(), strict=True)
        ]
        factors = ([table[a] for table, a in zip(tables, row, strict=True)] for row in rows.tolist())
        return arb_mat([[math.prod(parts) for parts in zip(*row, strict=True)] for row in factors])

    bits = 256
    while True:
        with ctx.workprec(bits):
            weights = bumps(X).solve(arb_mat(len(y), 1, y.tolist()), nonstop=True, algorithm="precond")
            if weights[0, 0].is_finite():
                values = (bumps(places) * weights).entries()
                if all(value.rel_accuracy_bits() >= PROVEN_BITS for value in values):
                    return np.array(values, dtype=float), np.array([1.0 if v > 0 else -1.0 for v in values])
        bits *= 2


def _scipy(X: Floats, y: Floats, gamma: float, places: Floats) -> Floats | None:
    with warnings.catch_warnings(action="ignore"):
        try:
            return RBFInterpolator(X, y, kernel="gaussian", epsilon=math.sqrt(gamma), degree=-1)(places)
        except np.linalg.LinAlgError:
            return None


def _score(values: Floats | None, truth: Floats, signs: Floats) -> tuple[float, float]:
    """The worst error over the largest true value, and the share of wrong classes. NaN for no answer."""
    if values is None:
        return math.nan, math.nan
    return np.abs(values - truth).max() / np.abs(truth).max(), float(np.mean((values >= 0) != (signs > 0)))


def _cells(error: float, wrong: float) -> str:
    return "singular | " if math.isnan(error) else f"{error:.0e} | {wrong:.1%}"


def main() -> bool:
    """Print a Markdown table, in a few minutes. True if every answer of ours is trusted and right."""
    print(
        "| Layout | N | γ | Condition | Method | Fit, ms | Error | Wrong sign | SciPy's error | Wrong sign |"
    )
    print("|" + " --- |" * 10)
    ours, theirs, trusted = [], [], True
    for name, N, gamma in CASES:
        X, y = layout(name, N)
        places = pixels(XS, YS) if X.shape[1] == 2 else np.linspace(XS[0], XS[-1], 100)[:, None]
        truth, signs = proven(X, y, gamma, places)
        model = interpolate(X, y, gamma)
        values = model.on_grid(XS, YS).ravel() if X.shape[1] == 2 else model.decision_function(places)
        start = time.process_time()
        interpolate(X, y, gamma)
        milliseconds = 1e3 * (time.process_time() - start)
        ours.append(_score(values, truth, signs))
        theirs.append(_score(_scipy(X, y, gamma, places), truth, signs))
        trusted &= model.trusted
        method = (
            model.method + ("" if model.trusted else ", untrusted") + (", fragile" if model.fragile else "")
        )
        print(
            f"| {name} | {len(X)} | {gamma:g} | 1e{model.log_condition:.0f} | {method} | {milliseconds:.1f} "
            f"| {_cells(*ours[-1])} | {_cells(*theirs[-1])} |",
            flush=True,
        )
    print()
    all_right = _summarise("Ours", np.array(ours))
    _summarise("SciPy", np.array(theirs))
    return trusted and all_right


def _summarise(who: str, scores: Floats) -> bool:
    right = int(((scores[:, 0] <= 1e-6) & (scores[:, 1] == 0)).sum())
    error, wrong = np.nanmax(scores, axis=0)
    print(f"{who}: {right} of {len(scores)} right; worst error {error:.0e}, worst wrong sign {wrong:.1%}.")
    return right == len(scores)


if __name__ == "__main__":
    raise SystemExit(not main())
