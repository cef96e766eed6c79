"""Where each point stands in a soft-margin SVM: its α, its place against the margin, and its slack."""

from dataclasses import replace
from functools import partial

import numpy as np

from core import SVM, Linear
from core.checks import Floats, Ints
from core.margins import Status, statuses, svm_line
from core.separators import is_flat, nearest_on
from explorer.datasets.plane import Plane
from explorer.fitting import contours
from explorer.fitting.fits import Fit
from explorer.frame import Layer, Lines, Marks
from explorer.views.parts import layers, separators

OUTLINE = partial(Marks, xy=np.empty((0, 2)), hollow=True)
LOOKS = {
    Status.ON_MARGIN: OUTLINE("on-margin", colors=("svm",), legend="on the margin"),
    Status.INSIDE: OUTLINE("inside-margin", shapes=("pentagon",), colors=("truth",), legend="inside it"),
    Status.MISCLASSIFIED: OUTLINE(
        "misclassified", shapes=("square",), colors=("warning",), legend="misclassified"
    ),
}
# With more points than these, in all or with slack, the marks of each kind run together.
MAX_POINTS, MAX_SLACK = 300, 50
# Then these are hidden until a table's row or a symbol lights them up, and so is any kind with many marks.
ON_REQUEST = ("support-vectors", "slack", "inside-margin")
MAX_OF_A_KIND = 25


def of(plane: Plane, svm: SVM) -> Ints:
    return statuses(svm, plane.X, plane.y)


def drawn(plane: Plane, fit: Fit[SVM] | None) -> list[Layer]:
    """The SVM and its points, each marked by its status."""
    if fit is None:
        return [layers.points(plane)]
    svm, size = fit.model, layers.point_size(plane)
    found = np.full(len(plane.y), Status.OUTSIDE) if is_flat(svm) else of(plane, svm)
    support, radii = svm.support_vectors, size * (2.1 + 2 * np.sqrt(svm.alpha[svm.support] / svm.alpha.max()))
    marks: list[Marks | Lines] = [
        Marks("support-vectors", support, colors=("muted",), size=radii, opacity=0.3, legend="α, by size"),
        Lines("slack", _slack(plane, fit), "network", 0.4 * size, legend="slack, ξ"),
        *(replace(look, xy=plane.X[found == status], size=1.5 * size + 2) for status, look in LOOKS.items()),
    ]
    for n, layer in enumerate(marks if is_crowded(svm) else ()):
        if layer.name in ON_REQUEST or len(layer.xy) > MAX_OF_A_KIND:
            marks[n] = replace(layer, opacity=0, legend="")
    return [*separators.svm_layers(plane, fit), *marks, layers.points(plane)]


def is_crowded(svm: SVM) -> bool:
    return len(svm.slack) > MAX_POINTS or int(np.count_nonzero(svm.slack)) > MAX_SLACK


def _slack(plane: Plane, fit: Fit[SVM]) -> Floats:
    """A line from each point with slack to its own class's margin."""
    svm = fit.model
    X, y = plane.X[svm.slack > 0], plane.y[svm.slack > 0]
    if is_flat(svm):
        return X[:0]
    if isinstance(svm.kernel, Linear):
        return layers.segments(X, svm_line(svm).project(X, y))
    ends = np.empty_like(X)
    for label in (-1, 1):
        ends[y == label] = nearest_on(contours.margins(svm, plane.box, fit.signal, label), X[y == label])
    return layers.segments(X, ends)
