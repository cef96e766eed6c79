"""Results as a Python script that fits them again with NumPy and scikit-learn.

The user's words enter it only through `repr`, so they can never become code.
"""

import math
import textwrap

import numpy as np

from core import SVM, SVR, Classifier, Gaussian, Interpolant, Linear, Network
from core.checks import Floats
from core.svm.model import ExpandedSVM
from explorer.files.results import Clusters, Fitted, Points, Results, parts_of
from explorer.files.results.contents import of_clusters, of_kernel, of_model
from explorer.scene.fields import CLASS_CODES

WIDTH = 100
ILL_CONDITIONED = 1e12  # from here on, a float64 solve keeps fewer than four digits
FAR = 100  # spreads from the origin, at which LIBSVM's kernel values lose digits that matter

OPENING = '''\
"""A scene of RBF Explorer, fitted again. It needs: pip install numpy scikit-learn"""

import numpy as np'''

DISTANCES = '''\
def distances(X, centers):
    """Squared, from each row of X to each center."""
    return ((X[:, None] - centers) ** 2).sum(axis=2)'''

LLOYD = '''\
def lloyd(X):
    """{title}."""
    centers = {starts}
    for _ in range({moves}):
        nearest = distances(X, centers).argmin(axis=1)
        for k in np.unique(nearest):
            centers[k] = X[nearest == k].mean(axis=0)
    return centers'''

SCHEMES = {
    "one-vs-rest": '''\
def one_vs_rest(fit, X, y, *settings):
    """The class whose own signal is highest."""
    labels = np.unique(y)
    signals = [fit(X, np.where(y == label, 1, -1), *settings) for label in labels]
    return lambda new: labels[np.argmax([h(new) for h in signals], axis=0)]''',
    "one-vs-one": '''\
def one_vs_one(fit, X, y, *settings):
    """The class that wins most duels. Among equals, the one whose worst duel was closest."""
    labels, duels = np.unique(y), {}
    for n, a in enumerate(labels):
        for b in labels[:n]:
            rows = (y == a) | (y == b)
            duels[a, b] = fit(X[rows], np.where(y[rows] == a, 1, -1), *settings)
            duels[b, a] = lambda new, h=duels[a, b]: -h(new)

    def score(a, new):
        signals = np.array([duels[a, b](new) for b in labels if b != a])
        return (signals >= 0).sum(axis=0) + np.arctan(signals.min(axis=0)) / 4

    return lambda new: labels[np.argmax([score(a, new) for a in labels], axis=0)]''',
}

CLUSTERED = """\
centers = lloyd(X)
print(f"Lloyd: objective {{distances(X, centers).min(axis=1).sum():.6g}} (RBF Explorer: {objective:.6g})")"""

CLASSIFIED = """\
for name, h in models.items():
    predictions = {board}
    print(f"{{name}}: {{np.sum(predictions != y)}} of {{len(y)}} wrong (RBF Explorer: {{expected[name]}})")"""

TESTED = """
    predictions = {test}
    print(f"{{name}}: {{np.sum(predictions != test[:, 2])}} of {{len(test)}} test points wrong")"""

INTERPOLATED = """\
for name, h in models.items():
    print(f"{name}: misses a point by at most {np.abs(h(X) - y).max():.3g}")"""

REGRESSED = """\
for name, h in models.items():
    error = np.sqrt(np.mean((h(X) - y) ** 2))
    print(f"{name}: training error {error:.4g} (RBF Explorer: {expected[name]:.4g})")"""

HELD_OUT = """
    print(f"{name}: held-out error {np.sqrt(np.mean((h(X_test) - y_test) ** 2)):.4g}")"""


def write_script(results: Results) -> str:
    """A function for each model, then the points, then the fits.

    `models[name](scaled(xy))` is a signal, or with more than two classes a label.
    """
    points, models = results.points, results.models
    is_svm = [isinstance(parts_of(model)[0], SVM) for model in models.values()]
    peer = f"\nfrom sklearn.svm import {'SVC' if points.classes else 'SVR'}"
    parts = [OPENING + peer * any(is_svm), _scaled(points)]
    if results.clusters or not all(is_svm):
        parts.append(DISTANCES)
    if results.clusters:
        parts.append(_lloyd(results.clusters))
    parts += dict.fromkeys(SCHEMES[each.scheme] for each in models.values() if isinstance(each, Classifier))
    parts += [_function(name, model, results) for name, model in models.items()]
    return "\n\n\n".join([*parts, "\n\n".join(_data(points) + _fits(results))]) + "\n"


def _scaled(points: Points) -> str:
    rescaled = f"(np.asarray(points) - {list(points.origin)}) / {list(points.scale)}"
    body = rescaled if points.rescaled else "np.asarray(points)"
    return f'def scaled(points):\n    """From your units to those in which γ is given."""\n    return {body}'


def _lloyd(clusters: Clusters) -> str:
    starts = _array(clusters.run.starts, indent=4)
    return LLOYD.format(title=of_clusters(clusters), starts=starts, moves=clusters.moves)


def _function(name: str, model: Fitted, results: Results) -> str:
    first = parts_of(model)[0]
    if isinstance(first, SVR):
        lines = _svr(first)
    elif isinstance(first, SVM):
        lines = _svm(first, max(each.alpha.max() for each in parts_of(model) if isinstance(each, SVM)))
    else:
        lines = _interpolant(first) if isinstance(first, Interpolant) else _network(first, results)
    lines.insert(0, f'"""{of_model(model)}."""')
    arguments = "X, y, centers" if _on_lloyds_centers(model, results) else "X, y"
    return f"def {name}({arguments}):\n" + textwrap.indent("\n".join(lines), "    ")


def _on_lloyds_centers(model: Fitted, results: Results) -> bool:
    clusters, first = results.clusters, parts_of(model)[0]
    return bool(isinstance(first, Network) and clusters and np.array_equal(first.centers, clusters.centers))


def _network(model: Network, results: Results) -> list[str]:
    lines = [] if _on_lloyds_centers(model, results) else [f"centers = {_array(model.centers)}"]
    gamma = _array(model.gamma) if isinstance(model.gamma, np.ndarray) else model.gamma
    lines += [f"gamma = {gamma}", "Phi = np.exp(-gamma * distances(X, centers))"]
    bias = model.unknowns > len(model.centers)
    if model.lam:
        lines += [
            f"ridge = np.sqrt({model.lam}) * np.eye(len(centers))  # rows that add λ‖w‖² to the error",
            "ones = np.r_[np.ones(len(X)), np.zeros(len(centers))]" * bias,
            "Phi, y = np.r_[Phi, ridge], np.r_[y, np.zeros(len(centers))]",
        ]
    if bias:
        ones = "ones" if model.lam else "np.ones(len(X))"
        lines.append(f"b, *w = np.linalg.lstsq(np.c_[{ones}, Phi], y, rcond=None)[0]")
    else:
        lines.append("w = np.linalg.lstsq(Phi, y, rcond=None)[0]")
    lines.append("return lambda new: np.exp(-gamma * distances(new, centers)) @ w" + " + b" * bias)
    return list(filter(None, lines))


def _interpolant(model: Interpolant) -> list[str]:
    matrix = f"Phi + {model.lam} * np.eye(len(X))" if model.lam else "Phi"
    return [
        *(f"# {line}" for line in textwrap.wrap(beyond_float64(model), WIDTH - 6)),
        f"gamma = {model.gamma}",
        "Phi = np.exp(-gamma * distances(X, X))",
        f"w = np.linalg.lstsq({matrix}, y, rcond=None)[0]",
        "return lambda new: np.exp(-gamma * distances(new, X)) @ w",
    ]


def beyond_float64(model: Fitted) -> str:
    """Why neither the script nor the written weights can give this model's picture, or nothing."""
    if isinstance(model, Classifier):
        return next(filter(None, map(beyond_float64, model.models)), "")
    if isinstance(model, ExpandedSVM):
        where = "With this polynomial kernel"
    elif isinstance(model, Interpolant) and model.condition >= ILL_CONDITIONED:
        where = f"At γ = {model.gamma:.4g}"
    else:
        return ""
    return (
        f"{where} the weights cancel beyond the digits of float64, so a plain solve, or a "
        "sum of the written weights, may differ from RBF Explorer's picture."
    )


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


def _data(points: Points) -> list[str]:
    names = f"axes = {points.axes!r}"
    if not points.classes:
        level = f" - {points.level}  # The bumps stand on this level." if points.level else ""
        return [
            f"{names}\npoints = {_array(points.xy)}",
            f"X, y = scaled(points[:, :1]), points[:, 1]{level}",
            *[f"test = {_array(points.test_xy)}\nX_test, y_test = scaled(test[:, :1]), test[:, 1]{level}"]
            * bool(len(points.test_xy)),
        ]
    if not points.labels.any():
        return [f"{names}\npoints = {_array(points.xy)}", "X = scaled(points)"]
    names += f"\nclasses = {dict(zip(CLASS_CODES, points.classes, strict=False))!r}"
    tables = [f"{names}\npoints = {_array(points.xy, points.labels)}"]
    if len(points.test_xy):
        tables.append(f"test = {_array(points.test_xy, points.test_labels)}")
    return [*tables, "X, y = scaled(points[:, :2]), points[:, 2]"]


def _fits(results: Results) -> list[str]:
    points, parts = results.points, []
    if clusters := results.clusters:
        # The script assigns the points once more, which after a move is the next half-step.
        objective = clusters.run.steps.objectives[2 * clusters.moves + 1]
        parts.append(CLUSTERED.format(objective=objective))
    if not results.models:
        return parts
    calls = (f'    "{name}": {_call(name, model, results)},\n' for name, model in results.models.items())
    fitted = "models = {\n" + "".join(calls) + "}\n"
    if not points.classes:
        return [fitted + _misses(results)]
    labelled = points.labels != 0
    if not labelled.all():
        parts.append("X, y = X[y != 0], y[y != 0]  # A point without a label only helps to place centers.")
    X, y = points.inputs(points.xy[labelled]), points.labels[labelled]
    expected = {name: int(np.sum(model.predict(X) != y)) for name, model in results.models.items()}
    answer = "h({})" if len(points.classes) > 2 else "np.where(h({}) >= 0, 1, -1)"
    scoring = CLASSIFIED + TESTED * bool(len(points.test_xy))
    scoring = scoring.format(board=answer.format("X"), test=answer.format("scaled(test[:, :2])"))
    return [*parts, f"{fitted}expected = {expected}\n{scoring}"]


def _call(name: str, model: Fitted, results: Results) -> str:
    start = f"{model.scheme.replace('-', '_')}({name}, " if isinstance(model, Classifier) else f"{name}("
    return f"{start}X, y{', centers' * _on_lloyds_centers(model, results)})"


def _misses(results: Results) -> str:
    """How a curve's models are reported."""
    points, models = results.points, results.models
    if all(isinstance(model, Interpolant) for model in models.values()):
        return INTERPOLATED
    X, y = points.inputs(points.xy), points.xy[:, 1] - points.level
    misses = {name: parts_of(model)[0].decision_function(X) - y for name, model in models.items()}
    expected = {name: math.sqrt(np.mean(each**2)) for name, each in misses.items()}
    return f"expected = {expected}\n{REGRESSED}{HELD_OUT * bool(len(points.test_xy))}"


def _array(values: Floats, labels: Floats | None = None, indent: int = 0) -> str:
    """Python for an array, exact to the last bit, with as many whole rows to a line as fit."""
    rows = values.tolist()
    if labels is not None:
        rows = [[*row, int(label)] for row, label in zip(rows, labels, strict=True)]
    margin = " " * indent
    unbroken = ", ".join(repr(row).replace(" ", "~") for row in rows) + ","
    lines = textwrap.wrap(unbroken, WIDTH - 8, break_on_hyphens=False)
    return (
        "np.array([\n" + "".join(f"{margin}    {line.replace('~', ' ')}\n" for line in lines) + f"{margin}])"
    )
