"""The very fits that the tabs draw, for tasks to measure. One that cannot be trusted raises InputError."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from core import Clustering, InputError
from core.margins import Line
from explorer.compute.jobs import Pending
from explorer.fitting.fits import Fit
from explorer.scene import Scene
from explorer.scene.experiments import ModelName
from explorer.views import tab_name
from explorer.views.centers import placing
from explorer.views.compare.models import models_of
from explorer.views.experiments.picked import picked
from explorer.views.margins import solution, support, widest
from explorer.views.network import model
from explorer.views.parts.remarks import Remarks, doubt

T = TypeVar("T")


def place_of(scene: Scene) -> str:
    """Such as "margins/soft"."""
    return "compare" if scene.view == "compare" else f"{scene.view}/{tab_name(scene)}"


@dataclass(frozen=True)
class Drawn(Generic[T]):
    """One kind of result, and how each tab that draws it comes by it."""

    name: str
    places: Mapping[str, Callable[[Scene], T | None]]

    def __call__(self, scene: Scene) -> T:
        find = self.places.get(place_of(scene))
        found = find(scene) if find else None
        if found is None:
            raise InputError(f"The picture shows no {self.name}.")
        if reason := _doubt(found):
            raise InputError(reason)
        return found


def _doubt(found: object) -> str:
    match found:
        case Fit():
            return doubt(found.model)
        case placing.Outcome(run=Clustering(converged=False)):
            return "Lloyd's algorithm was cut short before its centers settled."
    return ""


def _compared(name: ModelName, scene: Scene) -> Fit[Any] | None:
    remarks = Remarks()
    models = models_of(scene, remarks)
    return _once_known(models.svm if name == "svm" else models.network, remarks)


def _mapped(name: ModelName, scene: Scene) -> Fit[Any] | None:
    remarks = Remarks()
    return _once_known(picked(scene, [name], remarks).fitted.get(name), remarks)


def _once_known(fit: Fit[Any] | None, remarks: Remarks) -> Fit[Any] | None:
    if fit is None and remarks.pending:
        raise Pending
    return fit


network: Drawn[Fit[Any]] = Drawn(
    "RBF network",
    {
        "compare": lambda scene: _compared("network", scene),
        "network/weights": model.fit_of,
        "network/matrix": model.fit_of,
        "network/diagram": model.fit_of,
        "experiments/network-map": lambda scene: _mapped("network", scene),
    },
)
svm: Drawn[Fit[Any]] = Drawn(
    "SVM",
    {
        "compare": lambda scene: _compared("svm", scene),
        "margins/soft": solution.chosen,
        "margins/support": lambda scene: support.refit_of(scene).fit,
        "margins/dual": solution.linear,
        "margins/losses": solution.linear,
        "experiments/svm-map": lambda scene: _mapped("svm", scene),
    },
)
lloyd: Drawn[placing.Outcome] = Drawn("run of Lloyd's algorithm", {"centers/starts": placing.outcome_of})
own_line: Drawn[Line] = Drawn("line of your own", {"margins/widest": widest.own_line})
