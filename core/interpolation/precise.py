"""The last tier: Gaussian elimination in python-flint, with as many bits as the condition number asks for.

A solve with p bits leaves a residual of about 2⁻ᵖ‖w‖ ≤ 2⁻ᵖ/σ, where σ is the smallest eigenvalue of Φ. An
interpolant of that residual is nowhere above 1/√σ times it. So 1.5·log₂(1/σ) bits, and some to spare, give
h everywhere. Each solve measures σ, and is kept only if it had that many.
"""

import math
from collections.abc import Iterator

import numpy as np
from flint import arb, arb_mat

from core.checks import Floats
from core.digits import precision
from core.distances import squared_distances
from core.interpolation import arithmetic, cholesky
from core.interpolation.expansion import SPARE_BITS
from core.interpolation.precise_sum import PreciseSum
from core.interpolation.system import Solution, System, probe_vector

# An estimate of σ within this many bits of the precision is itself rounding noise.
NOISE_BITS = 24
# A picture is fragile if rounding the points can change it by this share.
FRAGILE = 0.01
# Where that is tested, in half-widths from the middle of the points: off any axis or diagonal.
PROBES = np.array([[0.83, -0.47], [-0.31, -0.91]])
# Points closer than this share of their width to a line or a circle behave as if they were on it.
THIN = 1e-4
MAX_BITS = 1 << 20
# A finished solve is kept if its picture overruns the patience by less than this share of the solve.
OVERRUN_SHARE = 0.25


def solve(system: System, seconds: float) -> Solution | None:
    """The solution, or None where it and one picture of it are predicted to take longer than `seconds`."""
    probes = _probes(system.X)
    for bits, cost in _attempts(system, 1.0):
        if (seconds := seconds - cost) < 0:
            break
        with precision(bits):
            columns = arithmetic.exact(system.X.T)
            A = _matrix(system, columns)
            z = probe_vector(system.N).tolist()
            bumps = [arithmetic.bump_row(place, columns, system.gamma) for place in arithmetic.exact(probes)]
            sides = arb_mat([system.y.tolist(), z, *bumps]).mid().transpose()
            try:
                w, v, *cardinals = A.solve(sides, algorithm="approx").mid().transpose().tolist()
            except ZeroDivisionError:
                continue
            lost = arithmetic.log2(_dot(v, v) / _dot(v, z))  # log₂(1/σ), since v lies along σ's eigenvector
            if not _enough_bits(system, lost) <= bits:
                continue
            fragile = len(probes) > 0 and _is_fragile(system, A, w, bumps, cardinals)
            roughness = float(_dot(w, system.y.tolist()) - system.lam * _dot(w, w))
            size = max(arithmetic.log2(sum(abs(weight) for weight in w)), 0.0)
        packed = [arithmetic.pack(weight) for weight in w]
        surface = PreciseSum(system.X, system.gamma, packed, size, math.ceil(size) + _spare_bits(system))
        if surface.picture_seconds() > seconds + OVERRUN_SHARE * cost:
            break
        largest = cholesky.largest_eigenvalue(system.bump_matrix()) + system.lam
        log_condition = max(math.log10(largest) + lost * math.log10(2), 0.0)
        return Solution("multi-precision", surface, arithmetic.rounded(w), log_condition, roughness, fragile)
    return None


def left_out(system: System, seconds: float) -> Floats | None:
    """wₖ / ((Φ + λI)⁻¹)ₖₖ, or None where it is predicted to take longer than `seconds`."""
    N = system.N
    for bits, cost in _attempts(system, 3.0):
        if (seconds := seconds - cost) < 0:
            break
        with precision(bits):
            A = _matrix(system, arithmetic.exact(system.X.T))
            try:
                inverse = A.solve(arb_mat(np.eye(N).tolist()), algorithm="approx").mid()
            except ZeroDivisionError:
                continue
            if _enough_bits(system, arithmetic.log2(inverse.trace())) <= bits:
                w = (inverse * arb_mat(N, 1, system.y.tolist())).entries()
                return arithmetic.rounded([w[k] / inverse[k, k] for k in range(N)])
    return None


def _attempts(system: System, solves: float) -> Iterator[tuple[int, float]]:
    """Rising precisions, each with the seconds that it is predicted to take."""
    N = system.N
    likely, most = (_enough_bits(system, lost) for lost in _guess_lost_bits(system))
    bits = likely
    while bits < MAX_BITS:
        bits = 64 * math.ceil(bits / 64)
        products = solves * N**3 + 30 * N**2
        yield bits, products * arithmetic.product_seconds(bits) + N * N / 2 * arithmetic.exp_seconds(bits)
        bits = most if 1.2 * bits < most < 2.5 * bits else 1.75 * bits


def _guess_lost_bits(system: System) -> tuple[float, float]:
    """A likely log₂(1/σ), and a high one. A wrong guess costs time, never accuracy.

    On a line, flat bumps give (Φ⁻¹)ₙₙ ≈ Πₖ k/(2γdₖ²), where dₖ is the distance to the k-th nearest point.
    In the plane it takes k + 1 more points to raise the degree by one, and on a circle it takes two.
    """
    X, N = system.X, system.N
    squares = np.maximum(np.sort(squared_distances(X, X), axis=1)[:, 1:], 1e-300)
    flatness = -1 - math.log2(system.gamma)
    ceiling = -math.log2(system.lam) if system.lam else math.inf

    def bits_by_degree(neighbours: Floats) -> Floats:
        """The bits lost up to each degree, where these neighbours raise the degree."""
        gaps = np.log2(squares[:, np.minimum(neighbours.astype(int), N - 1) - 1])
        steps = np.maximum(flatness - gaps + np.log2(np.arange(1, len(neighbours) + 1)), 0)
        return np.concatenate([[0.0], steps[steps.sum(axis=1).argmax()].cumsum()])

    def off_curve(along: Floats, thickness: float, degree: int) -> float:
        """Rounding gives a curve some thickness, and powers of the distance from it replace high degrees."""
        step = max(degree * flatness - 2 * math.log2(thickness), 0)
        return float(np.sort(np.add.outer(along, step * np.arange(12)), axis=None)[N - 1])

    line = bits_by_degree(np.arange(1.0, N))
    u = X - X.mean(axis=0)
    u /= np.abs(u).max() or 1.0
    if np.count_nonzero(np.ptp(X, axis=0)) <= 1:
        likely = line[-1]
    elif (thickness := _thickness(u)) < THIN:
        likely = off_curve(line, thickness, 1)
    elif (thickness := _thickness(np.column_stack([u, (u * u).sum(axis=1), np.ones(N)]))) < THIN:
        likely = off_curve(bits_by_degree(np.arange(1.0, N, 2)).repeat(2)[1:], thickness, 2)
    else:
        k = np.arange(1.0, math.sqrt(2 * N) + 1)
        likely = bits_by_degree(k * (k + 1) / 2)[-1]
    return min(likely + 32, line[-1] + 32, ceiling), min(line[-1] + 32, ceiling)


def _thickness(columns: Floats) -> float:
    singular = np.linalg.svd(columns, compute_uv=False)
    return max(singular[-1] / singular[0], 2.0**-54)


def _spare_bits(system: System) -> int:
    """More where some targets are tiny, since their signs must be right too."""
    smallest = np.abs(system.y[system.y != 0]).min(initial=1.0)
    return SPARE_BITS + max(math.ceil(-math.log2(smallest)) - 32, 0)


def _enough_bits(system: System, lost: float) -> float:
    return 1.5 * max(lost, 0.0) + _spare_bits(system) - NOISE_BITS


def _matrix(system: System, columns: list[list[arb]]) -> arb_mat:
    """Φ + λI. Each bump is computed once, for both of its places."""
    lower = [
        arithmetic.bump_row(
            [column[n] for column in columns], [column[:n] for column in columns], system.gamma
        )
        for n in range(system.N)
    ]
    diagonal = arb(1) + system.lam
    rows = [[*row, diagonal, *(below[n] for below in lower[n + 1 :])] for n, row in enumerate(lower)]
    return arb_mat(rows).mid()


def _dot(a: list[arb], b: list[arb] | list[float]) -> arb:
    return sum((x * y for x, y in zip(a, b, strict=True)), arb(0)).mid()


def _probes(X: Floats) -> Floats:
    """Where to test for fragility. Nowhere in 1-D, which has no shape for rounding to break."""
    if X.shape[1] == 1:
        return X[:0]
    low, high = X.min(axis=0), X.max(axis=0)
    return (low + high) / 2 + (high - low).max() / 2 * PROBES[:, np.arange(X.shape[1]) % 2]


def _is_fragile(
    system: System, A: arb_mat, w: list[arb], bumps: list[list[arb]], cardinals: list[list[arb]]
) -> bool:
    """Whether the last bit of the coordinates moves h at the probes, by its derivatives.

    With ℓ = Φ⁻¹φ(p), ∂h(p)/∂xₙ is −ℓₙ∇h(xₙ) − wₙ∇(Σₘ ℓₘφₘ − φₚ)(xₙ), where φₚ is a bump at the probe p.
    Equal coordinates round alike and so move together, which is why a lattice is not fragile.
    """
    probes, weights = _probes(system.X), [w, *cardinals]
    heights = (arb_mat(weights) * A).tolist()
    change = [arb(0)] * len(probes)
    for axis, x in enumerate(system.X.T.tolist()):
        moments = (arb_mat([[c * t for c, t in zip(row, x, strict=True)] for row in weights]) * A).tolist()
        slopes = [  # of each sum of bumps at each point, over 2γ
            [m - h * t for m, h, t in zip(moment, height, x, strict=True)]
            for moment, height in zip(moments, heights, strict=True)
        ]
        for k, probe in enumerate(probes[:, axis].tolist()):
            moves = dict.fromkeys(x, arb(0))
            for n, t in enumerate(x):
                own = slopes[k + 1][n] - bumps[k][n] * (arb(probe) - t)
                moves[t] += cardinals[k][n] * slopes[0][n] + w[n] * own
            change[k] += sum(abs(move) * math.ulp(t) for t, move in moves.items()) * system.gamma
    size = sum((abs(_dot(w, row)) for row in bumps), arb(0))
    return bool(sum(change, arb(0)).mid() > (FRAGILE * size).mid())
