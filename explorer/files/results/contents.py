"""What some results hold, in words."""

import math

import numpy as np

from core import SVM, Gaussian, Interpolant, Polynomial
from explorer.files.results import Clusters, Fitted, Results


def contents(results: Results) -> list[str]:
    """A phrase for the clusters, and one for each model."""
    clusters = [of_clusters(results.clusters)] if results.clusters else []
    return clusters + [of_model(model, results.lam) for model in results.models.values()]


def of_clusters(clusters: Clusters) -> str:
    state = "settled" if clusters.settled else f"as far as half-step {clusters.step}"
    objective = clusters.run.steps.objectives[clusters.step]
    return f"Lloyd's algorithm with K = {len(clusters.centers)}, {state}, objective {objective:.4g}"


def of_model(model: Fitted, lam: float) -> str:
    if isinstance(model, SVM):
        margin = "a hard margin" if math.isinf(model.C) else f"C = {model.C:.4g}"
        if isinstance(model.kernel, Gaussian):
            return f"Gaussian SVM with γ = {model.kernel.gamma:.4g} and {margin}"
        if isinstance(model.kernel, Polynomial):
            return f"Polynomial SVM of degree {model.kernel.degree} with {margin}"
        return f"Linear SVM with {margin}"
    if isinstance(model, Interpolant):
        return f"A center on every point, with γ = {model.gamma:.4g}{_ridge(model.lam)}"
    gamma = "a γ for each center" if np.ndim(model.gamma) else f"γ = {model.gamma:.4g}"
    bias = "" if model.unknowns > len(model.centers) else ", no bias"
    return f"RBF network with K = {len(model.centers)}, {gamma}{bias}{_ridge(lam)}"


def _ridge(lam: float) -> str:
    return f" and λ = {lam:.4g}" if lam else ""
