"""The soft margin: C sets the price of slack, and so which points may enter the margin."""

import numpy as np

from core import SVM, Linear
from core.checks import Ints
from core.margins import Status
from core.separators import is_flat
from explorer.fitting.fits import Fit
from explorer.frame import Table
from explorer.views.margins import solution, statuses
from explorer.views.parts import scores, svms
from explorer.views.parts.words import counted, number
from explorer.views.tab import FrameBuilder

# What the optimality conditions leave for α and ξ.
RULES = {
    Status.OUTSIDE: ("0", "0"),
    Status.ON_MARGIN: ("0 to C", "0"),
    Status.INSIDE: ("C", "0 to 1"),
    Status.MISCLASSIFIED: ("C", "1 or more"),
}
EXAMPLE = {"data": "line", "N": 50}  # separable, but only just: C matters all the way to the hard margin
FORMULAS = [
    ("Minimise", r"\tfrac12 \lVert w \rVert^2 + C \sum_n \xi_n"),
    ("Slack", r"\xi_n = \max(0,\ 1 - y_n h(x_n))"),
]


def draw(frame: FrameBuilder) -> None:
    scene, plane = frame.scene, frame.plane
    fit = frame.attempt(solution.chosen, scene)
    frame.add_plane(statuses.drawn(plane, fit))
    frame.controls = [*svms.c_controls(scene), *solution.kernel_controls(scene, plane)]
    frame.formulas = FORMULAS
    if fit and not is_flat(fit.model):  # With w = 0 there is no margin to stand on.
        counts = np.bincount(statuses.of(plane, fit.model), minlength=len(Status))
        frame.tables.append(_statuses(counts, statuses.is_crowded(fit.model)))
        frame.caption = _caption(fit.model, counts) if fit.model.converged else ""
    if fit:
        frame.tables.append(_scores(frame, fit))


def _statuses(counts: Ints, crowded: bool) -> Table:
    looks = statuses.LOOKS.values()
    titles = ["Outside the margin", *(look.legend.capitalize() for look in looks)]
    rows = [[titles[status], f"{counts[status]:,}", *RULES[status]] for status in Status]
    colors, lights = ["muted", *(look.colors[0] for look in looks)], [[], *([look.name] for look in looks)]
    foot = "Point at a row to mark its points, or at ξ for their slack." if crowded else ""
    return Table("standings", ["", "points", "α", "ξ"], rows, colors, foot, lights=lights)


def _scores(frame: FrameBuilder, fit: Fit[SVM]) -> Table:
    plane, svm, errors = frame.plane, fit.model, scores.cells(fit, frame, solution.chosen, frame.scene)
    row = ["SVM", solution.width(svm), number(svm.slack.sum()), *errors]
    space = scores.units(plane) if isinstance(svm.kernel, Linear) else "The width is in the kernel's space."
    head = ["", "width, 2/‖w‖", "Σξ", *scores.head(plane)]
    return Table("scores", head, [row], foot=f"{scores.e_out_source(plane)} {space}")


def _caption(svm: SVM, counts: Ints) -> str:
    wrong = int(counts[Status.MISCLASSIFIED])
    slack = wrong + int(counts[Status.INSIDE])
    if not slack:
        return "No point has slack, so this is the hard margin. A small enough C would let points in."
    on_margin, support = int(counts[Status.ON_MARGIN]), counted(len(svm.support), "support vector")
    verb = "is" if wrong < 2 else "are"
    with_slack = f"{slack:,} with slack, of which {wrong or 'none'} {verb} misclassified"
    if on_margin + slack == len(svm.support):
        return f"{support}: {on_margin:,} on the margin and {with_slack}."
    return f"{counted(on_margin, 'point')} on the margin, some with α = 0, and {with_slack}: {support}."


TAB = solution.tab(
    "Soft margin", draw, EXAMPLE, "What if some points may enter the margin?", error_curves=True
)
