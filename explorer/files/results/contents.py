"""What some results hold, in words."""

import math

import numpy as np

from core import SVM, SVR, Classifier, Gaussian, Interpolant, Kernel, Linear, Polynomial
from explorer.files.results import Clusters, Fitted, Results


def contents(results: Results) -> list[str]:
    """A phrase for the clusters, and one for each model."""
    clusters = [of_clusters(results.clusters)] if results.clusters else []
    return clusters + [of_model(model) for model in results.models.values()]


def of_clusters(clusters: Clusters) -> str:
    state = "settled" if clusters.settled else f"as far as half-step {clusters.step}"
    objective = clusters.run.steps.objectives[clusters.step]
    return f"Lloyd's algorithm with K = {len(clusters.centers)}, {state}, objective {objective:.4g}"


def of_model(model: Fitted) -> str:
    if isinstance(model, SVR):
        name = of_kernel(model.kernel)[0].replace("SVM", "support vector regression")
        return f"{name} C = {model.C:,.7g}, in a tube of ε = {model.epsilon:.4g}"
    if isinstance(model, Classifier):
        against = "the rest" if model.scheme == "one-vs-rest" else "each other"
        return f"{of_model(model.models[0])}, for {len(model.classes)} classes against {against}"
    if isinstance(model, SVM):
        margin = "a hard margin" if math.isinf(model.C) else f"C = {model.C:,.7g}"
        return f"{of_kernel(model.kernel)[0]} {margin}"
    if isinstance(model, Interpolant):
        return f"A center on every point, with γ = {model.gamma:.4g}{_ridge(model.lam)}"
    gamma = "a γ for each center" if np.ndim(model.gamma) else f"γ = {model.gamma:.4g}"
    bias = "" if model.unknowns > len(model.centers) else ", no bias"
    return f"RBF network with K = {len(model.centers)}, {gamma}{bias}{_ridge(model.lam)}"


def of_kernel(kernel: Kernel) -> tuple[str, str]:
    """An SVM's name, up to its C, and the arguments that give scikit-learn's SVC the same kernel."""
    match kernel:
        case Gaussian(gamma):
            return f"Gaussian SVM with γ = {gamma:.4g} and", f'kernel="rbf", gamma={gamma}'
        case Polynomial(Q):
            return f"Polynomial SVM of degree {Q} with", f'kernel="poly", degree={Q}, gamma=1, coef0=1'
        case Linear():
            return "Linear SVM with", 'kernel="linear"'
    raise NotImplementedError(f"{kernel} cannot be exported.")


def _ridge(lam: float) -> str:
    return f" and λ = {lam:.4g}" if lam else ""
