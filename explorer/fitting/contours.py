"""A model's signal on the window's grid, and the lines traced through it."""

import functools
from collections.abc import Iterable

import numpy as np

from core import SVM, Classifier
from core.checks import Floats, Ints
from core.margins import ON_MARGIN_TOLERANCE
from core.model import Model
from core.tracing import between_lines, level_lines
from explorer.frame import Box

GRID = 160  # lines each way: about three pixels apart
MAX_EXTRA_LINES = 300
MISS = 0.1  # of a cell: a line this far from a point does not meet it
NO_LINE = np.empty((0, 2))
PEN_UP = np.full((1, 2), np.nan)


@functools.lru_cache(maxsize=64)
def grid(box: Box, size: int = GRID) -> tuple[Floats, Floats]:
    steps = np.arange(size) / (size - 1)
    return box[0] + (box[1] - box[0]) * steps, box[2] + (box[3] - box[2]) * steps


def trace(xs: Floats, ys: Floats, values: Floats, level: float = 0.0) -> Floats:
    """Where `values` crosses the level: polylines, with a row of NaN between them."""
    return level_lines(xs, ys, values, level)


def joined(lines: Iterable[Floats]) -> Floats:
    """Several polylines as one array, with a row of NaN between them."""
    pieces = [piece for line in lines if len(line) for piece in (PEN_UP, line)]
    return np.vstack(pieces[1:]) if pieces else NO_LINE


def boundary(model: Model, box: Box, signal: Floats, X: Floats, at_X: Floats) -> Floats:
    """The line h = 0, traced so that no point of X falls on the wrong side merely because of the grid.

    `signal` is the model on the grid, and `at_X` is the model at X.
    """
    drawn = between_lines(*grid(box), signal, X)[0]
    return trace(*_refined(model, box, signal, X[np.sign(drawn) * np.sign(at_X) < 0]))


def borders(model: Classifier[Model], box: Box, signals: Floats, X: Floats, winners: Ints) -> Floats:
    """As `boundary`, between many classes. `winners` are the places in `model.classes` of X's answers."""
    weakest = model.weakest(signals)
    drawn = np.array([between_lines(*grid(box), each, X)[0] for each in weakest])
    xs, ys, signals = _refined(
        model, box, signals, X[np.isfinite(drawn[0]) & (drawn.argmax(axis=0) != winners)]
    )
    on_grid, weakest = model.scores(signals).argmax(axis=0), model.weakest(signals)
    lines = []
    for n in range(len(weakest) - 1):  # Each class against the later ones, so no line is traced twice.
        lead = np.abs(weakest[n] - weakest[n + 1 :].max(axis=0))
        lines.append(trace(xs, ys, np.select([on_grid == n, on_grid > n], [lead, -lead], np.nan)))
    return joined(lines)


def margins(svm: SVM, box: Box, signal: Floats, *sides: int) -> Floats:
    """The lines h = ±1, or those of some `sides`, traced so that they meet the support vectors on them."""
    free = svm.alpha[svm.support] < svm.C
    X, y = svm.support_vectors[free], np.sign(svm.weights[free])
    drawn, corners = between_lines(*grid(box), signal, X)
    missed = X[(np.abs(drawn - y) > MISS * np.ptp(corners, axis=0)) | ((y * corners).max(axis=0) < 1)]
    # A lone bump only touches its margin, so the level is a little lower, where it has a ring to trace.
    refined = _refined(svm, box, signal, missed)
    return joined(trace(*refined, side * (1 - ON_MARGIN_TOLERANCE)) for side in sides or (-1, 1))


def _refined(
    model: Model | Classifier[Model], box: Box, signal: Floats, missed: Floats
) -> tuple[Floats, Floats, Floats]:
    """The grid with more lines through the `missed` points, since a narrow bump can slip between its own."""
    xs, ys = grid(box)
    if not len(missed):
        return xs, ys, signal
    xs, ys = np.union1d(xs, missed[:MAX_EXTRA_LINES, 0]), np.union1d(ys, missed[:MAX_EXTRA_LINES, 1])
    return xs, ys, model.on_grid(xs, ys)
