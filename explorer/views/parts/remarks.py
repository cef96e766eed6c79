"""What the page must say about its fits, so that no wrong picture is shown silently."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, ParamSpec, TypeVar

from core import (
    SVM,
    SVR,
    Classifier,
    Clustering,
    Gaussian,
    InputError,
    Interpolant,
    Linear,
    Network,
    Polynomial,
)
from core.separators import is_flat
from explorer.compute.jobs import Pending
from explorer.fitting.fits import Fit
from explorer.frame import Note
from explorer.views.parts.words import counted

P = ParamSpec("P")
T = TypeVar("T")

BOUNDARIES: dict[type, str] = {
    Linear: "line",
    Polynomial: "curve of this degree",
    Gaussian: "curve at this γ",
}
NOT_UNIQUE = "α is not unique here: other α, with more or fewer support vectors, give the same boundary."


@dataclass
class Remarks:
    """Collects the notes of one Frame."""

    notes: list[Note] = field(default_factory=list)
    pending: bool = False

    def attempt(self, fit: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T | None:
        """The fit, with any doubt about it noted; or None, with the reason noted."""
        try:
            result = fit(*args, **kwargs)
        except Pending:
            self.pending = True
            self.say("Computing…")
        except InputError as error:
            self.say(str(error), warning=True)
        else:
            self.say(doubt(getattr(result, "model", result)), warning=True)
            self.say(remark(result) if isinstance(result, Fit) else "")
            return result
        return None

    def say(self, text: str, *, warning: bool = False) -> None:
        if text and Note(text, warning) not in self.notes:
            self.notes.append(Note(text, warning))


def remark(fit: Fit[Any]) -> str:
    """What a correct fit's picture does not tell, or nothing."""
    model = fit.model
    if not trusted(model):
        return ""
    if isinstance(model, SVM) and is_flat(model):
        shape = BOUNDARIES.get(type(model.kernel), "curve")
        flat = f"No {shape} helps here, so the SVM has chosen w = 0: it has no boundary."
        return f"{flat} It calls every point “{fit.all_as[0]}”. {fit.advice}".strip() if fit.all_as else flat
    if fit.all_as:
        name = "SVM" if isinstance(model, SVM) else "network"
        return f"The {name} calls every point “{fit.all_as[0]}”. {fit.advice}".strip()
    return NOT_UNIQUE if fit.other_multipliers else ""


def trusted(model: object) -> bool:
    if isinstance(model, Classifier):
        return all(map(trusted, model.models))
    return getattr(model, "converged", True) and getattr(model, "trusted", True)


def doubt(model: object) -> str:
    """Why this model's picture may mislead, or nothing."""
    match model:
        case SVR(converged=False):
            return f"Do not trust this curve. {model.advice}"
        case Classifier():
            return next(filter(None, map(doubt, model.models)), "")
        case SVM(converged=False):
            return f"Do not trust this boundary. {model.advice}"
        case Interpolant(trusted=False):
            return "Do not trust this interpolation: so small a γ needs more digits than there was time for."
        case Interpolant(fragile=True):
            return "At so small a γ, the rounding of the points' coordinates decides the picture."
        case Clustering(converged=False):
            return "Lloyd's algorithm was cut short before its centers settled."
        case Network() if not model.full_rank and model.rank < len(model.centers):
            return (
                f"At this γ the network cannot tell its {counted(len(model.centers), 'center')} apart: "
                f"the matrix Φ has rank {model.rank}."
            )
    return ""
