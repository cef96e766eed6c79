"""Why each model answers as it does at one spot: the pulls each way, the bias, and their sum."""

from typing import Any

import numpy as np

from core import SVM, Classifier, Gaussian
from core.checks import Floats
from explorer.datasets.class_names import REST, Pair
from explorer.datasets.plane import Plane
from explorer.frame import Layer, Lines, Table
from explorer.views.compare.fitted import Models
from explorer.views.parts import layers, pairs
from explorer.views.parts.words import signed

# A pull is drawn at the width beside the first share of the strongest pull that it exceeds.
WIDTHS = ((0.6, 6.0), (0.25, 3.5), (0.04, 1.5))
MAX_PULLS = 30  # drawn for each model; the totals count all
TITLES = {"network": "RBF network", "svm": "SVM"}
KEY = "Thicker lines pull harder: dashed from centers, solid from support vectors."


def probed(models: Models, spot: Floats) -> tuple[list[Layer], list[Table]]:
    plane, drawn, rows, problems = models.plane, [], [], []
    for name, fit in models.fitted.items():
        model, pair = _deciding(fit.model, spot)
        if isinstance(model, SVM):
            sources, kernel = model.support_vectors, model.kernel
        else:
            sources, kernel = model.centers, Gaussian(model.gamma)
        pulls = model.weights * kernel.matrix(spot, sources)[0]
        bias, signal = getattr(model, "bias", 0.0), model.decision_function(spot)[0]
        totals = pulls[pulls > 0].sum(), pulls[pulls < 0].sum(), bias, signal
        rows.append([TITLES[name], *map(signed, totals)])
        problems.append(f"{TITLES[name]}: {pairs.title(plane.classes, pair)}.")
        drawn += _lines(name, plane, pair, spot, sources, pulls)
    ways, foot = [f"pull to {each}" for each in plane.classes[::-1]], KEY
    if plane.many:
        ways, foot = ["pull for", "pull against"], " ".join([*problems, KEY])
    table = Table("probe", ["At the probe", *ways, "bias", "sum"], rows, list(models.fitted), foot)
    return drawn, [table] if rows else []


def _deciding(model: Any, spot: Floats) -> tuple[Any, Pair]:
    """The two-class model that decides at the spot, and its classes: the winning class's closest contest."""
    if not isinstance(model, Classifier):
        return model, (-1, 1)
    signals = np.array([each.decision_function(spot)[0] for each in model.models])
    winner = model.scores(signals).argmax()
    leads = {
        n: signals[n] if plus == winner else -signals[n]
        for n, (minus, plus) in enumerate(model.problems)
        if winner in (minus, plus)
    }
    closest = min(leads, key=lambda n: leads[n])
    minus, plus = (REST if each is None else int(model.classes[each]) for each in model.problems[closest])
    return model.models[closest], (minus, plus)


def _lines(name: str, plane: Plane, pair: Pair, spot: Floats, sources: Floats, pulls: Floats) -> list[Layer]:
    strongest = np.argsort(-np.abs(pulls))[:MAX_PULLS]
    pulls, sources = pulls[strongest], sources[strongest]
    if not np.isfinite(pulls).all() or not pulls.any():
        return []
    dash = layers.NETWORK_DASH if name == "network" else ()
    lines: list[Layer] = []
    for sign, side, label in ((1, "plus", pair[1]), (-1, "minus", pair[0])):
        shares, above = sign * pulls / abs(pulls[0]), np.inf
        for least, width in WIDTHS:
            xy = layers.segments(spot, sources[(least < shares) & (shares <= above)])
            lines.append(Lines(f"{name}-pulls-{side}-{width:g}", xy, plane.look(label)[1], width, dash, 0.85))
            above = least
    return lines
