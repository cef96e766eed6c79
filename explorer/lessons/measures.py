"""The numbers that a task can require: each is computed by the solver, from the student's Scene."""

from collections.abc import Callable
from dataclasses import dataclass

from explorer.scene import Scene
from explorer.views.parts.words import number


@dataclass(frozen=True)
class Measure:
    of: Callable[[Scene, Scene], float]  # of the Scene now, and the Scene that the step opened on
    written: Callable[[float], str] = number


MEASURES: dict[str, Measure] = {
    "K": Measure(lambda now, _: now.K),
}
