"""Results as a Python script that fits them again with NumPy and scikit-learn.

The user's words enter it only through `repr`, so they can never become code.
"""

import math

import numpy as np

from core import SVM, Classifier, Interpolant
from core.classes import parts_of
from explorer.files.results import Points, Results
from explorer.files.results.contents import of_clusters
from explorer.files.results.functions import array_literal, call_source, function_source
from explorer.scene.fields import CLASS_CODES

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
    print(f"{{name}}: {{np.sum(predictions != {held}[:, 2])}} of {{len({held})}} {held} points wrong")"""

INTERPOLATED = """\
for name, h in models.items():
    print(f"{name}: misses a point by at most {np.abs(h(X) - y).max():.3g}")"""

REGRESSED = """\
for name, h in models.items():
    error = np.sqrt(np.mean((h(X) - y) ** 2))
    print(f"{name}: training error {error:.4g} (RBF Explorer: {expected[name]:.4g})")"""

HELD_OUT = """
    print(f"{name}: test error {np.sqrt(np.mean((h(X_test) - y_test) ** 2)):.4g}")"""


def write_script(results: Results) -> str:
    """A function for each model, then the points, then the fits.

    `models[name](scaled(xy))` is a signal, or with more than two classes a label.
    """
    points, models = results.points, results.models
    is_svm = [isinstance(parts_of(model)[0], SVM) for model in models.values()]
    peer = f"\nfrom sklearn.svm import {'SVC' if points.classes else 'SVR'}"
    parts = [OPENING + peer if any(is_svm) else OPENING, _scaled(points)]
    if results.clusters or not all(is_svm):
        parts.append(DISTANCES)
    if clusters := results.clusters:
        starts = array_literal(clusters.run.starts, indent=4)
        parts.append(LLOYD.format(title=of_clusters(clusters), starts=starts, moves=clusters.moves))
    parts += dict.fromkeys(SCHEMES[each.scheme] for each in models.values() if isinstance(each, Classifier))
    parts += [function_source(name, model, results) for name, model in models.items()]
    return "\n\n\n".join([*parts, "\n\n".join(_data(points) + _fits(results))]) + "\n"


def _scaled(points: Points) -> str:
    rescaled = f"(np.asarray(points) - {list(points.origin)}) / {list(points.scale)}"
    body = rescaled if points.rescaled else "np.asarray(points)"
    return f'def scaled(points):\n    """From your units to those in which γ is given."""\n    return {body}'


def _data(points: Points) -> list[str]:
    names = f"axes = {points.axes!r}"
    if not points.classes:
        level = f" - {points.level}  # The bumps stand on this level." if points.level else ""
        parts = [
            f"{names}\npoints = {array_literal(points.xy)}",
            f"X, y = scaled(points[:, :1]), points[:, 1]{level}",
        ]
        if len(points.test_xy):
            test = array_literal(points.test_xy)
            parts.append(f"test = {test}\nX_test, y_test = scaled(test[:, :1]), test[:, 1]{level}")
        return parts
    if not points.labels.any():
        return [f"{names}\npoints = {array_literal(points.xy)}", "X = scaled(points)"]
    names += f"\nclasses = {dict(zip(CLASS_CODES, points.classes, strict=False))!r}"
    tables = [f"{names}\npoints = {array_literal(points.xy, points.labels)}"]
    if len(points.test_xy):
        tables.append(f"{points.held_out_as} = {array_literal(points.test_xy, points.test_labels)}")
    return [*tables, "X, y = scaled(points[:, :2]), points[:, 2]"]


def _fits(results: Results) -> list[str]:
    points, parts = results.points, []
    if clusters := results.clusters:
        # The script assigns the points once more, which after a move is the next half-step.
        objective = clusters.run.steps.objectives[2 * clusters.moves + 1]
        parts.append(CLUSTERED.format(objective=objective))
    if not results.models:
        return parts
    calls = (
        f'    "{name}": {call_source(name, model, results)},\n' for name, model in results.models.items()
    )
    fitted = "models = {\n" + "".join(calls) + "}\n"
    if not points.classes:
        return [fitted + _misses(results)]
    labelled = points.labels != 0
    if not labelled.all():
        parts.append("X, y = X[y != 0], y[y != 0]  # A point without a label only helps to place centers.")
    X, y = points.inputs(points.xy[labelled]), points.labels[labelled]
    expected = {name: int(np.sum(model.predict(X) != y)) for name, model in results.models.items()}
    answer = "h({})" if len(points.classes) > 2 else "np.where(h({}) >= 0, 1, -1)"
    scoring = CLASSIFIED + TESTED if len(points.test_xy) else CLASSIFIED
    held = points.held_out_as
    board, test = answer.format("X"), answer.format(f"scaled({held}[:, :2])")
    scoring = scoring.format(board=board, test=test, held=held)
    return [*parts, f"{fitted}expected = {expected}\n{scoring}"]


def _misses(results: Results) -> str:
    """How a curve's models are reported."""
    points, models = results.points, results.models
    if all(isinstance(model, Interpolant) for model in models.values()):
        return INTERPOLATED
    X, y = points.inputs(points.xy), points.xy[:, 1] - points.level
    misses = {name: parts_of(model)[0].decision_function(X) - y for name, model in models.items()}
    expected = {name: math.sqrt(np.mean(each**2)) for name, each in misses.items()}
    return f"expected = {expected}\n{REGRESSED}{HELD_OUT if len(points.test_xy) else ''}"
