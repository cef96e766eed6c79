"""The settings of the Experiments view."""

from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from explorer.scene.fields import (
    MAX_DEGREE,
    MAX_K,
    MAX_POINTS,
    CenterCount,
    Fields,
    Gamma,
    Name,
    Penalty,
    titled,
)
from explorer.scene.lists import checked

MAX_RUNS = 2000
MAX_FOLDS = 20
MIN_SHARE, MAX_SHARE = 0.05, 0.5
JOB_CONTROL = frozenset({"cell_limit", "run_limit", "limit_of"})

ModelName = Literal["network", "svm"]
Measure = Literal["e_out", "e_in", "size"]
Varied = Literal["gamma", "K", "C", "N", "degree"]
Criterion = Literal["test", "folds", "share"]
RunCount = Annotated[int, Field(ge=1, le=MAX_RUNS)]


class ExperimentsFields(Fields):
    map_of: Measure = titled("Map of", "e_out")  # "size" counts support vectors
    against: Varied = titled("Against", "gamma")
    # How many of the user's own points the curve against N shows a model of. A recipe has its N for that.
    subset: Annotated[int, Field(ge=1, le=MAX_POINTS)] | None = titled("N", None)

    # The values that maps and curves try, as typed. Empty for the usual ones.
    grid_in: Literal["gamma", "sigma"] = titled("Widths as", "gamma")  # γ = 1/(2σ²)
    grid_widths: Annotated[Name, checked(1e-17, 1e17)] = titled("The list of γ or σ", "")
    grid_C: Annotated[Name, checked(1e-12, 1e12, infinite=True)] = titled("The list of C", "")
    grid_K: Annotated[Name, checked(1, MAX_K, whole=True)] = titled("The list of K", "")
    grid_degree: Annotated[Name, checked(1, MAX_DEGREE, whole=True)] = titled("The list of degrees", "")

    # Only a generator's own E_out may choose. On any other points, "test" stands for "folds".
    choose_by: Criterion = titled("Choose by", "test")
    folds: Annotated[int, Field(ge=2, le=MAX_FOLDS)] = titled("Folds", 5)
    validation_share: Annotated[float, Field(ge=MIN_SHARE, le=MAX_SHARE)] = titled("Share", 0.25)
    reveal_test: bool = titled("Test the best", False)
    test_of: Name = titled("The tested choice", "")  # a digest of the one that is revealed; empty for any

    # The two contestants.
    a_model: ModelName = titled("A", "svm")
    a_gamma: Gamma = titled("A's γ", 1.5)
    a_K: CenterCount = titled("A's K", 9)
    a_C: Penalty = titled("A's C", 100.0)
    a_hard: bool = titled("A's hard margin", True)
    b_model: ModelName = titled("B", "network")
    b_gamma: Gamma = titled("B's γ", 1.5)
    b_K: CenterCount = titled("B's K", 9)
    b_C: Penalty = titled("B's C", 100.0)
    b_hard: bool = titled("B's hard margin", True)
    contest_starts: Literal["uniform", "points"] = titled("The contest's starts", "uniform")
    runs: RunCount = titled("Runs", 500)
    run: RunCount = titled("Show run", 1)  # the one on show

    @model_validator(mode="before")
    @classmethod
    def _without_job_control(cls, document: Any) -> Any:
        """Stored scenes may still say how far long work had got."""
        if isinstance(document, dict) and not JOB_CONTROL.isdisjoint(document):
            return {name: value for name, value in document.items() if name not in JOB_CONTROL}
        return document
