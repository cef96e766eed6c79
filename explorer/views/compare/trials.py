"""How Compare's two models fare with one of γ, K and C changed. No test row is ever looked at."""

import math
from dataclasses import dataclass
from itertools import product

from core.experiments.maps import Cell
from explorer.compute import jobs
from explorer.datasets.plane import Plane
from explorer.scene import Scene
from explorer.scene.experiments import ModelName
from explorer.views.parts import controls, svms
from explorer.views.parts.cells import cells_at, method_of, usual_validation

GAMMAS = (0.3, 1, 3, 10, 30)  # on the lecture's square
KS = (4, 6, 9, 14, 20, 30, controls.SLIDER_MAX_K)  # up to half the points
CS = (0.1, 1, 10, 100, 1000)
MAX_INLINE_POINTS = 120  # On a larger board the picture does not wait for the trials.


@dataclass(frozen=True)
class Trial:
    model: ModelName
    setting: str  # its flat name
    value: float
    up: bool  # whether the value is above the Scene's
    before: Cell
    after: Cell

    @property
    def gain(self) -> float:
        """How far the test error falls, or else the validation error. NaN if either fit failed."""
        return self.before.e_out - self.after.e_out


def trials_of(scene: Scene, plane: Plane) -> list[Trial]:
    """Raises `jobs.Pending`, or InputError where there are too few points to validate."""
    kernel = svms.kernel_name(scene)
    width = svms.KERNELS[kernel].setting
    now = {"gamma": scene.models.gamma, "K": scene.models.K, "C": scene.models.C or math.inf}
    tried: dict[str, list[float]] = {
        "gamma": [float(f"{gamma * controls.gamma_scale(plane):.1g}") for gamma in GAMMAS],
        "K": [K for K in KS if len(plane.y) >= 2 * K],
        "C": list(CS),
    }
    driven: dict[ModelName, tuple[str, str]] = {"network": ("gamma", "K"), "svm": (width, "C")}
    lines = [(model, setting) for model, names in driven.items() for setting in names if setting in tried]

    def values(name: str, swept: str) -> list[float]:
        """The Scene's own comes last."""
        own = now.get(name) or (scene[name] if name else 1)
        return [*tried[name], own] if name == swept else [own]

    validation = usual_validation(plane)
    calls = []
    for model, setting in lines:
        settings = tuple(product(*(values(name, setting) for name in driven[model])))
        calls.append((cells_at, method_of(scene, model, kernel, validation), plane, settings))
    found = jobs.results(calls, inline=len(plane.points) <= MAX_INLINE_POINTS, background=True)
    if len(found) < len(calls):
        raise jobs.Pending
    return [
        Trial(model, setting, value, value > now[setting], before, after)
        for (model, setting), (*cells, before) in zip(lines, found, strict=True)
        for value, after in zip(tried[setting], cells, strict=True)
    ]
