"""Results as CSV: a row for each point, or a row for each center."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

import numpy as np

from core import SVM, SVR, Classifier, Interpolant
from core.checks import Floats, Ints
from explorer.datasets.class_names import name_of
from explorer.datasets.table_points import REST
from explorer.files.results import Fitted, Points, Results, Single

Column = tuple[str, Sequence[object]]  # a short one is filled out with empty cells

_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
_NUMBER = re.compile(r"[+-]?[0-9]+(\.[0-9]+)?")


def points_csv(results: Results) -> bytes:
    """The board's points, then the test set. Every number is written to its last bit."""
    points = results.points
    xy = np.vstack([points.xy, points.test_xy])
    columns: list[Column] = list(zip(points.axes, xy.T.tolist(), strict=True))
    labels = np.concatenate([points.labels, points.test_labels])
    if labels.any():
        columns.append(("class", _class_names(points, labels)))
    if len(points.test_xy):
        columns.append(("set", ["training"] * len(points.xy) + [points.held_out_as] * len(points.test_xy)))
    if clusters := results.clusters:
        columns.append(("cluster", (clusters.run.steps[clusters.step].labels + 1).tolist()))
    for name, model in results.models.items():
        columns += _answers(points, name, model, points.inputs(xy))
    return _csv([name for name, _ in columns], zip_longest(*(values for _, values in columns)))


def _answers(points: Points, name: str, model: Fitted, X: Floats) -> Iterator[Column]:
    parts, labelled = _parts(points, name, model), np.flatnonzero(points.labels)
    if not points.classes:
        yield f"{name}_prediction", (parts[name].decision_function(X) + points.level).tolist()
        if isinstance(model, SVR):
            yield f"{name}_alpha", model.alpha.tolist()
        return
    for title, part in parts.items():
        yield f"{title}_signal", part.decision_function(X).tolist()
    yield f"{name}_prediction", _class_names(points, model.predict(X))
    seen = [labelled[rows] for rows in model.rows] if isinstance(model, Classifier) else [labelled]
    for (title, part), rows in zip(parts.items(), seen, strict=True):
        if isinstance(part, SVM):
            alphas = dict(zip(rows.tolist(), part.alpha.tolist(), strict=True))
            yield f"{title}_alpha", [alphas.get(n) for n in range(len(points.xy))]


def _parts(points: Points, name: str, model: Fitted) -> dict[str, Single]:
    """Its two-class models by name, such as "svm 2 (B against the rest)"."""
    if not isinstance(model, Classifier):
        return {name: model}
    assert points.classes
    names = {None: REST} | {n: name_of(points.classes, label) for n, label in enumerate(model.classes)}
    each = enumerate(zip(model.problems, model.models, strict=True), 1)
    return {f"{name} {n} ({names[plus]} against {names[minus]})": part for n, ((minus, plus), part) in each}


def _class_names(points: Points, labels: Floats | Ints) -> list[str | None]:
    assert points.classes
    # A spreadsheet takes a true minus sign for text.
    names = tuple("-1" if name == "−1" else name for name in points.classes)
    return [name_of(names, label) if label else None for label in labels]


def centers_csv(results: Results) -> bytes:
    """Each model's terms: h(x) is its bias, plus each weight times the kernel at that row's place."""
    points = results.points
    axes = points.axes[: points.dimension]
    head = ["model", "term", *axes, *(f"{name} (scaled)" for name in axes if points.rescaled)]

    def rows(model: str, term: str, places: Floats, *numbers: Iterable[float | None]) -> list[list[object]]:
        own = places * points.scale + points.origin
        both = np.hstack([own, places]) if points.rescaled else own
        each = enumerate(zip(both.tolist(), *numbers, strict=False), 1)
        return [[model, f"{term} {n}", *place, *rest] for n, (place, *rest) in each]

    table = []
    if results.clusters:
        table += [[*row, None, None] for row in rows("lloyd", "center", results.clusters.centers)]
    parts = (each for name, model in results.models.items() for each in _parts(points, name, model).items())
    for name, model in parts:
        weights = model.weights.tolist()
        if isinstance(model, SVM):
            gamma = getattr(model.kernel, "gamma", None)
            table += rows(name, "support vector", model.support_vectors, [gamma] * len(weights), weights)
        else:
            gammas = np.broadcast_to(model.gamma, len(weights)).tolist()
            table += rows(name, "center", model.centers, gammas, weights)
        bias = points.level + (0.0 if isinstance(model, Interpolant) else model.bias)
        table.append([name, "bias", *[None] * (len(head) - 1), bias])
    return _csv([*head, "gamma", "weight"], table)


def _csv(head: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """With a byte-order mark, without which Excel garbles any name that is not ASCII."""
    text = io.StringIO()
    csv.writer(text).writerows([_inert(cell) for cell in row] for row in (_distinct(head), *rows))
    return text.getvalue().encode("utf-8-sig")


def _distinct(head: Sequence[str]) -> list[str]:
    """The user's own column may be called "class" too."""
    names: list[str] = []
    for name in head:
        while name in names:
            name += "_"
        names.append(name)
    return names


def _inert(cell: object) -> object:
    """A leading apostrophe keeps a spreadsheet from running a name as a formula."""
    is_formula = isinstance(cell, str) and _FORMULA.match(cell) and not _NUMBER.fullmatch(cell)
    return f"'{cell}" if is_formula else cell
