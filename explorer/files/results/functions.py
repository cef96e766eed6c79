"""Each model as the source of a function that fits it again, and of the call to that function."""

import math
import pprint
import textwrap

import numpy as np

from core import SVM, SVR, Classifier, Gaussian, Interpolant, Linear, Network
from core.checks import Floats
from core.classes import parts_of
from explorer.files.results import Fitted, Results
from explorer.files.results.contents import of_kernel, of_model
from explorer.files.results.precision import beyond_float64

WIDTH = 100  # characters in a line of the script
FAR = 100  # spreads from the origin, at which LIBSVM's kernel values lose digits that matter


def array_literal(values: Floats, labels: Floats | None = None, indent: int = 0) -> str:
    """Python for an array, exact to the last bit, with as many whole rows to a line as fit."""
    rows = values.tolist()
    if labels is not None:
        rows = [[*row, int(label)] for row, label in zip(rows, labels, strict=True)]
    listed = textwrap.indent(pprint.pformat(rows, width=WIDTH - 8, compact=True), "    ")
    return f"np.array(\n{listed}\n)".replace("\n", "\n" + " " * indent)


def function_source(name: str, model: Fitted, results: Results) -> str:
    first = parts_of(model)[0]
    if isinstance(first, SVR):
        lines = _svr(first)
    elif isinstance(first, SVM):
        lines = _svm(first, max(each.alpha.max() for each in parts_of(model) if isinstance(each, SVM)))
    else:
        lines = _interpolant(first) if isinstance(first, Interpolant) else _network(first, results)
    lines.insert(0, f'"""{of_model(model)}."""')
    return f"def {name}({_arguments(model, results)}):\n" + textwrap.indent("\n".join(lines), "    ")


def call_source(name: str, model: Fitted, results: Results) -> str:
    start = f"{model.scheme.replace('-', '_')}({name}, " if isinstance(model, Classifier) else f"{name}("
    return f"{start}{_arguments(model, results)})"


def _arguments(model: Fitted, results: Results) -> str:
    return "X, y, centers" if _on_lloyds_centers(model, results) else "X, y"


def _on_lloyds_centers(model: Fitted, results: Results) -> bool:
    clusters, first = results.clusters, parts_of(model)[0]
    return bool(isinstance(first, Network) and clusters and np.array_equal(first.centers, clusters.centers))


def _network(model: Network, results: Results) -> list[str]:
    lines = [] if _on_lloyds_centers(model, results) else [f"centers = {array_literal(model.centers)}"]
    gamma = array_literal(model.gamma) if isinstance(model.gamma, np.ndarray) else model.gamma
    lines += [f"gamma = {gamma}", "Phi = np.exp(-gamma * distances(X, centers))"]
    if model.lam:
        lines += [
            f"ridge = np.sqrt({model.lam}) * np.eye(len(centers))  # rows that add λ‖w‖² to the error",
            "Phi, y = np.r_[Phi, ridge], np.r_[y, np.zeros(len(centers))]",
        ]
    signal = "return lambda new: np.exp(-gamma * distances(new, centers)) @ w"
    if model.unknowns == len(model.centers):  # no bias
        return [*lines, "w = np.linalg.lstsq(Phi, y, rcond=None)[0]", signal]
    ones = "np.r_[np.ones(len(X)), np.zeros(len(centers))]" if model.lam else "np.ones(len(X))"
    solve = "b, *w = np.linalg.lstsq(np.c_[ones, Phi], y, rcond=None)[0]"
    return [*lines, f"ones = {ones}", solve, f"{signal} + b"]


def _interpolant(model: Interpolant) -> list[str]:
    matrix = f"Phi + {model.lam} * np.eye(len(X))" if model.lam else "Phi"
    return [
        *(f"# {line}" for line in textwrap.wrap(beyond_float64(model), WIDTH - 6)),
        f"gamma = {model.gamma}",
        "Phi = np.exp(-gamma * distances(X, X))",
        f"w = np.linalg.lstsq({matrix}, y, rcond=None)[0]",
        "return lambda new: np.exp(-gamma * distances(new, X)) @ w",
    ]


def _svm(model: SVM, largest_alpha: float) -> list[str]:
    settings, lines, C = of_kernel(model.kernel)[1], [], model.C
    if math.isinf(C):
        C = 10.0 ** math.ceil(math.log10(largest_alpha) + 1)
        lines.append("# A hard margin is a C that no α reaches.")
    lines.append(f"classifier = SVC({settings}, C={C}, tol=1e-6, max_iter=10**7)")
    vectors = model.support_vectors
    can_shift = isinstance(model.kernel, Gaussian | Linear)  # and give the same boundary
    if not can_shift or np.abs(vectors).max() <= FAR * np.ptp(vectors, axis=0).max():
        return [*lines, "return classifier.fit(X, y).decision_function"]
    return [
        *lines,
        "middle = X.mean(axis=0)  # Far from the origin, scikit-learn would lose digits.",
        "classifier.fit(X - middle, y)",
        "return lambda new: classifier.decision_function(new - middle)",
    ]


def _svr(model: SVR) -> list[str]:
    settings = f"{of_kernel(model.kernel)[1]}, C={model.C}, epsilon={model.epsilon}"
    return [
        "tol = 1e-6 * (np.ptp(y) or 1)  # It is in the units of y.",
        f"regressor = SVR({settings}, tol=tol, max_iter=10**7)",
        "return regressor.fit(X, y).predict",
    ]
