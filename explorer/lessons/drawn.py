"""The very fits that the tabs draw, for tasks to measure. One that cannot be trusted raises InputError."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

from core import InputError
from core.margins import Line
from explorer.fitting.fits import Fit
from explorer.scene import DEFAULT, Scene
from explorer.views import VIEWS, tab_name
from explorer.views.centers import placing
from explorer.views.compare.curves import regressions
from explorer.views.parts.remarks import doubt

T = TypeVar("T")


def place_of(scene: Scene) -> str:
    """Such as "margins/soft", or "compare" for the tab that is named after its view."""
    return scene.view if (tab := tab_name(scene)) == scene.view else f"{scene.view}/{tab}"


@dataclass(frozen=True)
class Drawn(Generic[T]):
    """One kind of result, which a Tab lists under `key` among its `models` or its `measured`."""

    key: str
    name: str

    @cached_property
    def places(self) -> dict[str, Callable[[Scene], Any]]:
        return {
            place_of(DEFAULT.replaced(view=view, tab=name)): find
            for view, tabs in VIEWS.items()
            for name, tab in tabs.items()
            if (find := {**tab.models, **tab.measured}.get(self.key))
        }

    def __call__(self, scene: Scene) -> T:
        find = self.places.get(place_of(scene))
        found: T | None = find(scene) if find else None
        if found is None:
            raise InputError(f"The picture shows no {self.name}.")
        if reason := doubt(getattr(found, "model", found)):
            raise InputError(reason)
        return found


network: Drawn[Fit[Any]] = Drawn("network", "RBF network")
svm: Drawn[Fit[Any]] = Drawn("svm", "SVM")
curve_network: Drawn[regressions.Fit[Any]] = Drawn("curve_network", "network's curve")
svr: Drawn[regressions.Fit[Any]] = Drawn("svr", "support vector regression")
lloyd: Drawn[placing.Outcome] = Drawn("lloyd", "run of Lloyd's algorithm")
own_line: Drawn[Line] = Drawn("own_line", "line of your own")
