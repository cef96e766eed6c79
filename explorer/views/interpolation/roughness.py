"""The roughness wᵀΦw as an area: h's squared derivatives, stacked by their order."""

import numpy as np

from core import InputError, Interpolant
from core.interpolation.roughness import roughness_terms
from explorer.frame import Lines, Panel
from explorer.views.parts import charts
from explorer.views.parts.line import BOX, Line
from explorer.views.parts.words import number

ORDERS = 80
REACH = 3  # beyond a point, in units of 1/√γ: there its bump's square has fallen to 10⁻⁸
SAMPLES = 500
AGREE = 0.01  # the area drawn is within this share of wᵀΦw
LEAST_HEIGHT = 6  # times the largest y², so that a smooth curve's area looks small
BANDS = [
    (slice(0, 1), "height", "a₀ h²", "muted"),
    (slice(1, 2), "slope", "a₁ (h′)²", "plus"),
    (slice(2, 3), "bend", "a₂ (h″)²", "truth"),
    (slice(3, None), "higher", "higher derivatives", "cluster-1"),
]
NOT_DRAWN = "The squared derivatives cannot be drawn accurately at this γ and λ."


def panel(line: Line, model: Interpolant) -> Panel:
    """Raises InputError where the bumps are too narrow for the samples, or their weights cancel too much."""
    x, total = model.centers[:, 0], model.objective.roughness
    reach = REACH / np.sqrt(model.gamma)
    xs = np.linspace(x.min() - reach, x.max() + reach, SAMPLES)
    with np.errstate(all="ignore"):
        terms = roughness_terms(xs, x, model.weights, model.gamma, ORDERS)
        if not abs(terms.sum() * (xs[1] - xs[0]) - total) <= AGREE * total < np.inf:
            raise InputError(NOT_DRAWN)
    floor, bands = np.zeros(SAMPLES), []
    for orders, name, legend, color in BANDS:
        top = floor + terms[orders].sum(axis=0)
        outline = np.column_stack([np.r_[xs, xs[::-1]], np.r_[top, floor[::-1]]])
        bands.append(Lines(f"roughness-{name}", outline, color, 1.5, fill=0.45, legend=legend))
        floor = top
    height = max(1.1 * float(floor.max()), LEAST_HEIGHT * float((line.xy[:, 1] ** 2).max())) or 1.0
    box = (min(BOX[0], xs[0]), max(BOX[1], xs[-1]), 0.0, height)
    x0, _, sx, _ = line.units
    title, axes = f"The whole area is wᵀΦw = {number(total)}", (line.axes[0], "roughness at x")
    return charts.plot("roughness", box, bands, title, axes, (x0, 0, sx, 1))
