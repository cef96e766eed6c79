"""What wᵀΦw measures, for a sum of Gaussian bumps on a line."""

import numpy as np

from core.checks import Floats


def roughness_terms(xs: Floats, centers: Floats, w: Floats, gamma: float, orders: int) -> Floats:
    """[k, i] is aₖ (dᵏh/dxᵏ)² at xs[i], where h(x) = Σ wₙ exp(−γ(x − xₙ)²) and aₖ = √(γ/π) / (k! (4γ)ᵏ).

    Summed over all k ≥ 0 and integrated over x, they give wᵀΦw.
    """
    u = np.sqrt(gamma) * (xs[:, None] - centers)
    # A bump's k-th derivative is ±Hₖ(u) exp(−u²) γ^(k/2). Hermite's recurrence, scaled by 1/√(k! 4ᵏ):
    before, now = np.zeros_like(u), np.exp(-(u**2))
    terms = np.empty((orders, len(xs)))
    for k in range(orders):
        terms[k] = (now @ w) ** 2
        before, now = now, (u * now - np.sqrt(k) / 2 * before) / np.sqrt(k + 1)
    return np.sqrt(gamma / np.pi) * terms
