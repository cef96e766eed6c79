"""A table's first two principal components."""

from dataclasses import dataclass

import numpy as np

from core import InputError
from core.checks import Floats
from explorer.datasets.spreads import deviations, varies

DIGITS = 7  # finer than a pixel, and short enough for a link
TIE = 1e-9  # two loadings this close count as equally large


@dataclass(frozen=True, eq=False)
class Components:
    means: Floats
    scales: Floats
    directions: Floats  # (columns, 2)
    decimals: int
    axes: tuple[str, str]

    def project(self, values: Floats) -> Floats:
        return ((values - self.means) / self.scales @ self.directions).round(self.decimals)


def principal_components(values: Floats, *, standardise: bool) -> Components:
    """The two directions in which the rows vary most. In each, the first largest loading is positive."""
    values = values[np.lexsort(values.T)]  # Between equal variances rounding decides, so fix the sums' order.
    means = values.mean(axis=0)
    scales = deviations(values) if standardise else np.where(varies(values), 1, np.inf)
    centered = (values - means) / scales
    variances, directions = np.linalg.eigh(centered.T @ centered)
    if variances[-1] <= 0:
        raise InputError("These rows are all the same, so they have no principal components.")
    directions, shares = directions[:, :-3:-1], variances[:-3:-1].clip(0) / variances.sum()
    largest = (np.abs(directions) >= np.abs(directions).max(axis=0) - TIE).argmax(axis=0)
    directions = directions * np.sign(directions[largest, [0, 1]])
    decimals = DIGITS - int(np.ceil(np.log10(np.abs(centered @ directions).max())))
    first, second = (f"PC {n} ({share:.1%} of the variance)" for n, share in enumerate(shares, 1))
    return Components(means, scales, directions, min(decimals, 22), (first, second))
