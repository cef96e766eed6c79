"""Why each model answers as it does at one spot: the pulls each way, the bias, and their sum."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from core import Gaussian, Kernel
from core.checks import Floats
from explorer.fitting.fits import Fit
from explorer.frame import Layer, Lines, Table
from explorer.views.compare.models import Models
from explorer.views.parts import layers
from explorer.views.parts.words import signed

# A pull is drawn at the width beside the first share of the strongest pull that it exceeds.
WIDTHS = ((0.6, 6.0), (0.25, 3.5), (0.04, 1.5))
MAX_PULLS = 30  # drawn for each model; the totals count all


@dataclass(frozen=True)
class Pulls:
    sources: Floats
    terms: Floats  # each source's weight times its kernel at the probe
    bias: float
    signal: float


def _pulls(fit: Fit[Any], kernel: Kernel, spot: Floats) -> Pulls:
    terms = fit.model.weights * kernel.matrix(spot, fit.sources)[0]
    return Pulls(
        fit.sources, terms, getattr(fit.model, "bias", 0.0), float(fit.model.decision_function(spot)[0])
    )


def probed(models: Models, gamma: float, spot: Floats) -> tuple[list[Layer], list[Table]]:
    drawn: list[Layer] = []
    found: dict[str, tuple[str, Pulls]] = {}
    if isinstance(models.network, Fit):
        pulls = _pulls(models.network, Gaussian(gamma), spot)
        found["network"] = ("RBF network", pulls)
        drawn += _lines("network", pulls, spot, layers.NETWORK_DASH, models.plane.colors)
    if isinstance(models.svm, Fit):
        pulls = _pulls(models.svm, models.svm.model.kernel, spot)
        found["svm"] = ("SVM", pulls)
        drawn += _lines("svm", pulls, spot, (), models.plane.colors)
    minus, plus = models.plane.classes
    table = Table(
        "probe",
        ["At the probe", f"pull to {plus}", f"pull to {minus}", "bias", "sum"],
        [[name, *_cells(pulls)] for name, pulls in found.values()],
        list(found),
        "Thicker lines pull harder: dashed from centers, solid from support vectors.",
    )
    return drawn, [table] if found else []


def _cells(pulls: Pulls) -> list[str]:
    terms = pulls.terms
    return [
        signed(value) for value in (terms[terms > 0].sum(), terms[terms < 0].sum(), pulls.bias, pulls.signal)
    ]


def _lines(
    name: str, pulls: Pulls, spot: Floats, dash: tuple[float, ...], colors: tuple[str, str]
) -> list[Layer]:
    strongest = np.argsort(-np.abs(pulls.terms))[:MAX_PULLS]
    terms, sources = pulls.terms[strongest], pulls.sources[strongest]
    if not np.isfinite(terms).all() or not terms.any():
        return []
    lines: list[Layer] = []
    for sign, side, color in ((1, "plus", colors[1]), (-1, "minus", colors[0])):
        shares, above = sign * terms / abs(terms[0]), np.inf
        for least, width in WIDTHS:
            xy = layers.segments(spot, sources[(least < shares) & (shares <= above)])
            lines.append(Lines(f"{name}-pulls-{side}-{width:g}", xy, color, width, dash, 0.85))
            above = least
    return lines
