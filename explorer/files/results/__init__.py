"""Points and the models fitted to them, to be written as CSV or as a script."""

from collections.abc import Mapping
from dataclasses import dataclass

from core import SVM, Classifier, Clustering, Interpolant, Network
from core.checks import Floats
from explorer.frame import Box

Single = Network | SVM | Interpolant
Fitted = Single | Classifier[Single]


@dataclass(frozen=True, eq=False)
class Points:
    """In the user's units. Without `classes` they lie on a curve: x is the input, and y the target."""

    xy: Floats
    labels: Floats  # 0 where a point has none
    test_xy: Floats
    test_labels: Floats
    axes: tuple[str, str]
    classes: tuple[str, ...] | None  # their names, in the order of `CLASS_CODES`
    units: Box  # (x₀, y₀, sx, sy): the user's x is x₀ + sx · x
    held_out_as: str = "test"  # or "validation"

    @property
    def dimension(self) -> int:
        """How many of the two coordinates are inputs."""
        return 2 if self.classes else 1

    @property
    def level(self) -> float:
        """What a curve's bumps stand on."""
        return 0.0 if self.classes else self.units[1]

    @property
    def origin(self) -> tuple[float, ...]:
        return self.units[:2][: self.dimension]

    @property
    def scale(self) -> tuple[float, ...]:
        return self.units[2:][: self.dimension]

    @property
    def rescaled(self) -> bool:
        return any(self.origin) or any(each != 1 for each in self.scale)

    def inputs(self, xy: Floats) -> Floats:
        """As the models see them."""
        return (xy[:, : self.dimension] - self.origin) / self.scale


@dataclass(frozen=True, eq=False)
class Clusters:
    """A run of Lloyd's algorithm, as far as `step`."""

    run: Clustering
    step: int

    @property
    def centers(self) -> Floats:
        return self.run.steps[self.step].centers

    @property
    def moves(self) -> int:
        return self.step // 2

    @property
    def settled(self) -> bool:
        return self.run.converged and self.step == len(self.run.steps) - 1


@dataclass(frozen=True, eq=False)
class Results:
    points: Points
    models: Mapping[str, Fitted]  # each name serves in a column's heading, and for a Python function
    clusters: Clusters | None = None
    remarks: tuple[str, ...] = ()  # what is missing or doubtful
    scope: tuple[str, ...] = ()  # which rows are left out on purpose
